"""The setter's questions: why it is broken, what is open, and what is spare."""
