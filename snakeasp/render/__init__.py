"""Puzzles and results as words, pictures, terminal grids and JSON."""
