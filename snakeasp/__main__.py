"""The `snakeasp` command, and `python -m snakeasp`."""

import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        from snakeasp.engine.process import warm_up

        warm_up()

        from snakeasp.cli.program import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
