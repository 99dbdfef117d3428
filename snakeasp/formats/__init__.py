"""Puzzles as text: our own files, bare grids, and the links of other programs."""
