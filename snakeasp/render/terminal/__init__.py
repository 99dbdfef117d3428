"""Grids drawn in characters."""
