"""From rule files and a puzzle to one program for clingo, in three stages.

`parsing` reads one file, `loading` chooses a puzzle's files, and `linking` joins them. This room
may import `text` and `model`. It reads rule files, and never runs clingo.
"""
