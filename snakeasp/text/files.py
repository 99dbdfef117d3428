"""Writing a file whole or not at all, and never over the input unless that is asked for."""

import os
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from snakeasp.model.errors import refusal

Location = str | os.PathLike[str]

PICTURE_FORMATS = ("svg", "png", "html")


def check_target(path: Location, *, inputs: Iterable[Location] = (), force: bool = False) -> None:
    """Refuse a target that cannot or should not be written, before the work to fill it is done."""
    target = Path(path)
    if os.path.isdir(target):
        raise refusal(path, None, "this is a folder; name a file")
    if not os.path.isdir(target.parent):
        raise refusal(path, None, "cannot be written: its folder does not exist")
    if os.path.isfile(target) and not (target.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        fault = "this file is read-only, and is left as it is"
        raise refusal(path, None, f"{fault}; make it writable first")
    if not force and any(_is_same_file(source, target) for source in inputs):
        advice = "name another file (a puzzle is replaced with --force)"
        raise refusal(path, None, f"this is the input; {advice}")


def check_puzzle_target(path: Location, *, inputs: Iterable[Location], force: bool) -> None:
    """The same for a puzzle or a link, which must not pass for a picture."""
    if Path(path).suffix.lower()[1:] in PICTURE_FORMATS:
        raise refusal(path, None, "this command writes no picture; 'snakeasp draw' does")
    check_target(path, inputs=inputs, force=force)


def write_whole(
    path: Location, content: str | bytes, *, inputs: Iterable[Location] = (), force: bool = False
) -> None:
    check_target(path, inputs=inputs, force=force)
    data = content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{os.urandom(8).hex()}.part")
    try:
        if os.path.exists(path) and not stat.S_ISREG(os.stat(path).st_mode):
            Path(path).write_bytes(data)  # a device or a pipe must not be replaced
            return
        with temporary.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists() and target.stat().st_nlink > 1:
            temporary.unlink()  # it has shown that there is room
            target.write_bytes(data)  # replaced, it would part from its other names
            return
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise refusal(path, None, f"cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def _is_same_file(source: Location, target: Path) -> bool:
    try:
        return os.path.samefile(source, target)
    except (OSError, ValueError):  # the input is a link, or the target is new
        return False
