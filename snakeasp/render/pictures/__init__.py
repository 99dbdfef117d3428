"""Puzzles and solutions as pictures: a scene of plain shapes, and SVG, PNG and HTML of it.

Within `render`, it may import `words` and `figures`.
"""
