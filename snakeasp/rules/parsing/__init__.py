"""Rule files: finding them, and reading their headers and the clues that those declare."""
