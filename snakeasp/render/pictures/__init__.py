"""Puzzles and solutions as pictures: a scene of plain shapes, and SVG, PNG and HTML of it."""
