"""clingo, in a child process that can be stopped. It imports nothing else of `solver`."""
