"""OR-Tools CP-SAT models of both snake rule sets and some published routes.

They trust their input, and share no code with snakeasp.
"""
