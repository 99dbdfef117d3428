"""A new rule file, from the template."""

from contextlib import suppress
from pathlib import Path

from snakeasp.model.errors import refusal
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import GIVEN
from snakeasp.model.rule import INLINE
from snakeasp.rules.loading.lookup import Folders, Rulebook
from snakeasp.rules.parsing.header import NAME
from snakeasp.text.files import Location, check_target

_TEMPLATE = Path(__file__).with_name("template.lp")
_TEMPLATE_NAME = "my_rule"


def new_rule(name: str, folder: Location = ".", *, encodings: Folders = ()) -> Path:
    """Write a small rule that works and passes its examples, under a name that is still free."""
    name = name.removesuffix(".lp")
    if not NAME.fullmatch(name) or name in (INLINE, GIVEN, "not", "broken"):
        advice = f"choose another of small letters, digits and _, such as {_TEMPLATE_NAME}"
        raise refusal("rules", None, f"{quoted(name)} cannot name a rule; {advice}")
    if name in Rulebook(None, encodings).names:
        message = f"the rule {name} exists; choose another name, or edit a copy of it (--copy)"
        raise refusal("rules", None, message)
    text = _TEMPLATE.read_text(encoding="utf-8").replace(_TEMPLATE_NAME, name)
    return create_file(Path(folder, f"{name}.lp"), text.encode())


def create_file(path: Path, content: bytes) -> Path:
    check_target(path)
    try:
        with path.open("xb") as stream:
            stream.write(content)
    except FileExistsError:
        message = "this file exists, and is left as it is; edit it, or move it away first"
        raise refusal(path, None, message) from None
    except OSError as error:
        with suppress(OSError):
            path.unlink()
        raise refusal(path, None, f"cannot be written: {error.strerror}") from None
    return path
