"""What the headers' `draw` entries mean in one puzzle: places, colours and phrases.

The rest of `render` builds on it, and it imports none of that.
"""
