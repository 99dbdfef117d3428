"""A puzzle's rules in words."""
