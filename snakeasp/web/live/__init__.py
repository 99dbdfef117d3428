"""A puzzle that is being edited, with answers that follow each edit. The live page shows it."""
