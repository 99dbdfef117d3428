"""What it takes to run other solvers. Each prints the JSON of `snakeasp solve`."""
