"""Puzzles as text: our own files, bare grids, and the links of other programs.

`sources` opens an argument, `collection` cuts its text into puzzles, `documents` parses each into a
tree, and `yaml` makes that a Puzzle. A link goes to `links` instead. This room may import `render`,
`solver`, `rules`, `text` and `model`.
"""
