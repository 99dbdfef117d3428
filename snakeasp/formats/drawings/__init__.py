"""Links that hold a drawing rather than rules."""
