"""Puzzles and results as words, pictures and terminal grids. It never searches.

It may import `solver` (for its result types), `rules`, `text` and `model`.
"""
