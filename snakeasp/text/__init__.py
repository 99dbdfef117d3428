"""Files to text to a YAML tree with line numbers, and back, for puzzles and rule headers alike.

This room may import `model`. It knows nothing of rules or of a puzzle's keys.
"""
