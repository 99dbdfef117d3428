"""Our own YAML files and bare grids, read and written."""
