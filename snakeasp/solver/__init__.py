"""The questions that can be asked of a puzzle, written on the engine's operations."""
