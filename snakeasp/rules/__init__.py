"""From rule files and a puzzle to one program for clingo."""
