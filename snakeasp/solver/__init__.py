"""From a puzzle to its verdict. It may import `rules`, `text` and `model`.

`validation` links and checks the program, `search` solves it, and `decoding` reads the answers.
"""
