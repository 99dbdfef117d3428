"""The headers of the rules that the standard referee knows."""

from tests.support import RULE_FILES, header_of

STANDARD = {path.stem: header_of(path) for path in RULE_FILES if "standard" in path.parts[-3:]}
_OF_REGIONS = ("region_runs", "region_counts")
HEADERS = STANDARD | {path.stem: header_of(path) for path in RULE_FILES if path.stem in _OF_REGIONS}

ON_WHOLE_GRID = [path.stem for path in RULE_FILES if path.parent.name == "whole_grid"]
ON_WHOLE_GRID += [r for r in STANDARD if r.startswith("negative_") and r != "negative_lines"]
WITH_CLUES = [rule for rule in HEADERS if rule not in (*ON_WHOLE_GRID, "negative_lines")]
