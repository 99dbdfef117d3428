"""In the worker: many small questions about one ground program, as steps ask them."""
