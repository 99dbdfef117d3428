"""The names that `import snakeasp` offers. They keep working in every later release."""
