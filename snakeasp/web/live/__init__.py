"""A puzzle that is being edited, with answers that follow each edit.

It may import `api` and the rooms below that, and knows nothing of HTTP or of the page.
"""
