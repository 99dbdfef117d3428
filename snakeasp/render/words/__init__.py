"""A puzzle's rules in words. Within `render`, it may import `figures`."""
