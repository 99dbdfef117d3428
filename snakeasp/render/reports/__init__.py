"""Results and rule headers as text. Within `render`, it may import `terminal` and `figures`."""
