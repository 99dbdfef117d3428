"""From what a user hands in to a Puzzle."""
