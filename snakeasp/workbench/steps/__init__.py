"""The way a person would solve it. It imports nothing else of `workbench`.

For each step in `stepping`, `finder` picks the easiest deduction, `arguments` minimizes its
reasons, and `sentences` words it. All proofs come from the `oracle`.
"""
