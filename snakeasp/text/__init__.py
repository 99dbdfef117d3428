"""Bytes to text to a YAML tree with line numbers, for puzzle files and rule headers alike."""
