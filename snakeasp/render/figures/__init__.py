"""What the headers' `draw` entries mean in one puzzle: places, colours and words."""
