"""The setter's questions: why a puzzle is broken, what is open, and which clues are spare.

It may import `solver`, `formats`, `render`, `rules`, `text` and `model`.
"""
