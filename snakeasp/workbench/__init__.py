"""The setter's questions: why it is broken, what is open, what is spare, and new puzzles."""
