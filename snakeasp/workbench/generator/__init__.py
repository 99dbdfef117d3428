"""`generate` and `suggest`: new clues from what rules offer. It may import all of `workbench`."""
