"""From a puzzle and its rule files to one vetted program, without running clingo."""
