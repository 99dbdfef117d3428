"""The generators of the manual's reference pages. `make docs` runs them."""
