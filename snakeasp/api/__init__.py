"""The typed functions that the command line and the page call, and that `import snakeasp` offers.

They read what a user passes and hand it on. They may import every room but `cli` and `web`.
"""
