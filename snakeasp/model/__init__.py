"""Plain, frozen data that the other rooms pass around: puzzles, rules, solutions, results, errors.

This room imports no other, and touches no file.
"""
