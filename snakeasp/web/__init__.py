"""The live page. Like the command line, it only parses and prints; the work is in `api/live`."""
