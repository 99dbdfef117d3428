"""The way a person would solve it: each step a deduction with a smallest set of reasons."""
