"""OR-Tools CP-SAT models of both founding rule sets and some published routes.

They trust their input, and share no code with snakeasp.
"""
