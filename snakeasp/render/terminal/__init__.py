"""Grids drawn in characters. Within `render`, it may import `figures`."""
