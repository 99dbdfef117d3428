"""Our own puzzle files, read and written. This folder may import `grids`, and never `links`."""
