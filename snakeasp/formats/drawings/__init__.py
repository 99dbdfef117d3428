"""Reading a drawing's marks and rules text as clues, whichever program they come from.

`lines` and `shapes` sort `marks` into `families`, `guessing` finds a rule for each in the text,
`placing` makes its clues, and `matching` says which guesses are sure. `interpreting` runs these
steps on a `sketch`, and `choosing` takes the user's word. This folder never imports `links`.
"""
