"""The command line. It parses and prints, and leaves the work to `api`. It may import any room."""
