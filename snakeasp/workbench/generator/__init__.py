"""New puzzles from a template."""
