"""Where the built-in rule files are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the encodings inside the package, and a checkout has them beside it.
BUILT_IN = (PACKAGE if (PACKAGE / "encodings").is_dir() else PACKAGE.parent) / "encodings"


def is_built_in_file(file: str) -> bool:
    folder = f"{BUILT_IN}{os.sep}"
    return file.startswith(folder) or os.path.realpath(file).startswith(folder)
