"""A puzzle's facts and rule files, checked and joined into one program."""
