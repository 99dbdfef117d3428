"""The typed functions that the command line calls, and that `import snakeasp` offers."""
