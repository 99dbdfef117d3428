"""snakeasp beside its peers, as whole processes: `python -m benchmarks --help`."""
