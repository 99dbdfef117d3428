"""clingo, in a child process that can be stopped at any moment."""
