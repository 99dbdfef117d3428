"""The `snakeasp` command, and `python -m snakeasp`."""

import gc
import os
import sys
from contextlib import suppress

_INTERRUPTED = 130


def main() -> None:
    # Start-up makes many objects and no garbage, so collecting then is wasted time.
    gc.set_threshold(100_000)
    try:
        from snakeasp.solver.engine import process

        process.warm_up()

        from snakeasp.cli.main import run

        status = run()
        process.kill_all()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    for stream in sys.stdout, sys.stderr:
        with suppress(AttributeError, OSError):
            stream.flush()
    os._exit(status)  # taking the interpreter apart would cost a tenth of a quick solve


if __name__ == "__main__":
    main()
