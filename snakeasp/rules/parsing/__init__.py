"""Reading one rule file, its header and its statements, and the clues that it declares."""
