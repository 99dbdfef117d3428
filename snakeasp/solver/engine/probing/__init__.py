"""In the worker: the many small questions that `steps` asks. It imports only clingo."""
