"""The headers of the rules that the standard referee knows."""

import yaml

from snakeasp.rulebook.lookup import BUILT_IN


def _headers(paths):
    texts = {path.stem: path.read_text("utf-8") for path in sorted(paths)}
    return {name: yaml.safe_load(text.split("*%")[0][2:]) for name, text in texts.items()}


STANDARD = _headers((BUILT_IN / "standard").rglob("*.lp"))
HEADERS = STANDARD | _headers(BUILT_IN / "regions" / f"region_{x}.lp" for x in ("runs", "counts"))

ON_WHOLE_GRID = [path.stem for path in sorted((BUILT_IN / "standard" / "whole_grid").glob("*.lp"))]
ON_WHOLE_GRID += [r for r in STANDARD if r.startswith("negative_") and r != "negative_lines"]
WITH_CLUES = [rule for rule in HEADERS if rule not in (*ON_WHOLE_GRID, "negative_lines")]
