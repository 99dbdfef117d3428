"""Results as the JSON of the command line. It may import `render` and the rooms below that."""
