"""A mistake in a rule is an error at its own file and line."""

import pytest

from tests.support import errors, write

HEADER = "%*\nformat: 1\nsummary: A test.\n*%\n"
FINE = ":- value(r1c1,1)."

CODE = {
    "syntax": (":- value(r1c1,1) value(r1c2,2).", "syntax error"),
    "no full stop": (":- value(r1c1,1)", "add a full stop"),
    "unsafe": (":- not value(Cell,1).", "unsafe variable Cell"),
    "unsafe and unneeded": ("big(X) :- X > 2.", "unsafe variable X"),
    "undefined": (":- valeu(r1c1,1).", "did you mean 'value/2'"),
    "undefined under not": (":- cell(Cell), not shaded(Cell).", "nothing defines shaded/1"),
    "arity in a body": (":- value(1,1,1).", "'value/2', with 2 arguments"),
    "misspelt head": ("brokn(1) :- value(r1c1,2).", "did you mean 'broken/1'"),
    "arity in a head": ("broken(1,2) :- value(r1c1,2).", "'broken/1', with 1 argument"),
    "unused loop": ("a :- value(r1c1,2). a :- b. b :- a.", "nothing uses"),
    "another file's head": ("value(r1c2,2).", "belongs to sudoku_core"),
    "another file's helper": (":- ruled_out(r1c1,1).", "nothing defines ruled_out/2"),
    "small variable": (":- value(c,4).", "nothing produces the constant c"),
    "constant as a number": (":- value(r1c2,Digit), Digit > n.", "compared as a number"),
    "cell off the grid": (":- value(r1c5,1).", "outside the grid"),
    "pair off the grid": (":- value((1,5),1).", "(1,5) is no cell of this grid"),
    "triple for a cell": (":- value((1,1,1),1).", "is no cell"),
    "string for a cell": (':- value("r1c2",1).', "is no cell"),
    "arithmetic on a cell": (":- value(Cell,1), Cell * Cell = 2.", "operation undefined"),
    "arguments swapped": (":- value(2,r1c2).", "is written value(Cell,Digit)"),
    "global in an aggregate": (":- cell(C), #count { C : value(C,1) } > 1.", "global variable"),
    "large number": (":- value(r1c2,4294967297).", "too large for clingo"),
    "accent": (":- café.", "'é' cannot stand outside a string"),
    "open string": (':- mark("a,r1c1).', "string does not end"),
    "open comment": ("%* :- value(r1c2,1).", "never ends"),
    "hash comment": ("# a comment", "use %"),
    "classical negation": ("-value(r1c2,1).", "write 'not value'"),
    "mixed pool": (":- value(r1c2,1;2).", "several arities"),
    "show of nothing": ("#show shaded/1.", "nothing defines shaded/1"),
    "script": ("#script (python)\nimport os\n#end.", "may not run code"),
    "call": (":- value(r1c2,@f()).", "may not call code"),
    "include": ('#include "other.lp".', "may not open other files"),
    "include after a comment": ("%* %* *% *% #include <incmode>.", "may not open other files"),
    "project": ("#project value/2.", "what counts as a solution"),
    "minimize": ("#minimize { D : value(r1c2,D) }.", "hide solutions"),
    "weak constraint": (":~ value(r1c2,D). [D]", "hide solutions"),
    "program": ("#program later.", "would be left out"),
    "const": ("#const n = 4.", "use a fact"),
    "external": ("#external switch.", "always be false"),
    "edge": ("#edge (1,2).", "is not allowed"),
}


def has(found, place, cause):
    return any(each.startswith(f"{place}: ") and cause in each for each in found)


def rule_errors(tmp_path, text, clues="true", regions="boxes"):
    write(tmp_path / "mine.lp", text)
    return errors(
        write(tmp_path / "p.yaml", f"size: 4\nregions: {regions}\nrules: {{mine: {clues}}}")
    )


@pytest.mark.parametrize("kind", CODE)
def test_in_a_rule_file(tmp_path, kind):
    code, cause = CODE[kind]
    found = rule_errors(tmp_path, f"{HEADER}{FINE}\n\n{code}\n")
    assert has(found, f"{tmp_path / 'mine.lp'}:7", cause), found


@pytest.mark.parametrize("kind", CODE)
def test_in_an_asp_block(kind):
    code, cause = CODE[kind]
    found = errors(
        f"size: 4\nasp: |\n  {FINE}\n" + "".join(f"  {row}\n" for row in code.split("\n"))
    )
    assert has(found, "p.yaml:4", cause), found


HEADERS = {
    "sumary: x": "did you mean 'summary'",
    "summary: again": "repeated",
    "fields: {cell: sell}": "did you mean 'cell'",
    "fields: {Cell: cell}": "cannot be a name",
    "fields: {sum: {type: number, steps: edge}}": "has no 'steps'",
    "fields: {sum: {type: number, default: many}}": "not a whole number",
    "fields: {side: choice}": "list its 'options",
    "fields: {sum: {type: number, optional: true}}": "nothing uses the field sum",
    "uses: [nonesuch]": "unknown rule 'nonesuch'",
    "uses: [chaos_regions]": "is a provider",
    "needs: [sudoku_core]": "name it under 'uses'",
    "helpers: [pick]": "write name/arity",
    "helpers: [pick/1]": "which no rule here derives",
    "exports: {'lit(Cell)': x}": "which no rule here derives",
    "events: {'lit(Cell)': '{Digit}'}": "no argument of lit",
    "draw: {shape: blob, at: cell}": "choose from",
    "draw: {shape: circle, at: cell}": "no field of this rule",
    "draw: {shape: circle, where: lit}": "nothing defines lit/1",
    "fields: {a: [": "not valid YAML",
}


@pytest.mark.parametrize("entry", HEADERS)
def test_in_a_header(tmp_path, entry):
    found = rule_errors(tmp_path, HEADER.replace("*%", f"{entry} *%") + FINE)
    assert has(found, f"{tmp_path / 'mine.lp'}:4", HEADERS[entry]), found


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (FINE, 1, "starts with a header"),
        ("%*\nformat: 3\nlater: key\n*%", 2, "upgrade"),
        ("%*\nformat: 1\n*%\n" + FINE, 2, "has no summary"),
        (HEADER + "% to do", 4, "does nothing"),
        (HEADER + ":- joined(r1c1,r1c2).", 5, "add 'regions: any'"),
        (HEADER + "event(1,x) :- value(r1c1,1).\n" + FINE, 5, "under 'events'"),
        (
            HEADER.replace("*%", "invalid: {bad: x} *%")
            + "invalid(C,bad) :- mine(C), value(r1c1,1).",
            5,
            "on the clues alone",
        ),
    ],
)
def test_in_the_file_as_a_whole(tmp_path, text, line, cause):
    found = rule_errors(tmp_path, text)
    assert has(found, f"{tmp_path / 'mine.lp'}:{line}", cause), found


@pytest.mark.parametrize(
    ("wants", "regions", "cause"),
    [("given", "chaos", "still to be found"), ("chaos", "boxes", "add 'regions: chaos'")],
)
def test_a_rule_refuses_regions_that_it_cannot_work_with(tmp_path, wants, regions, cause):
    found = rule_errors(
        tmp_path, HEADER.replace("*%", f"regions: {wants} *%") + FINE, regions=regions
    )
    assert has(found, f"{tmp_path / 'p.yaml'}:3", cause), found


def test_a_digit_out_of_range_in_an_asp_block():
    assert has(
        errors("size: 4\nasp: ':- value(r1c1,5).'"), "p.yaml:2", "5 is no digit of this grid"
    )


def test_an_asp_block_of_comments_does_nothing():
    assert has(errors("size: 4\nasp: '% :- value(r1c1,1).'"), "p.yaml:2", "does nothing")


@pytest.mark.parametrize("name", ['"rde"', "red"])
def test_a_name_that_no_clue_has(name):
    found = errors(f"""
        size: 4
        rules:
          hungry_snakes: {{name: red, body: r2c2 r2c3, hideout: r3c5, size: 12}}
        asp: ':- on_snake({name},r1c2).'
    """)
    assert has(found, "p.yaml:4", f'never has {name} there; choose from: "red"'), found
