"""Demystify's path through a classic, given as 81 digits and dots. Run it in that Python."""

import json
import os
import sys
from importlib import import_module


def main(line: str) -> None:
    base, rules, internal, explain = (
        import_module(f"demystify.{name}") for name in ("base", "buildpuz", "internal", "explain")
    )
    cells = base.VarMatrix(lambda at: (at[0] + 1, at[1] + 1), (9, 9), range(1, 10))
    explainer = explain.Explainer()
    explainer.config["cores"] = os.cpu_count()
    explainer.name, explainer.puzzle = "classic", base.Puzzle([cells])
    explainer.puzzle.addConstraints(rules.basicSudoku(cells))
    explainer.solver = internal.Solver(explainer.puzzle)
    digits = [None if symbol == "." else int(symbol) for symbol in line]
    rows = [digits[start : start + 9] for start in range(0, 81, 9)]
    for given in explainer.puzzle.assignmentToModel([rows]):
        explainer.solver.addLit(given)
    explainer.unexplained = explainer.solution = explainer._get_puzzle_solution()
    explainer._set_mus_finder()
    explainer.explain_steps()
    print(json.dumps({"complete": not explainer.unexplained}))


if __name__ == "__main__":
    main(sys.argv[1])
