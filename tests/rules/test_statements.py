"""Our reading of ASP text, against clingo's own parser."""

import pytest
from clingo import ast

from snakeasp.rules.built_in import BUILT_IN
from snakeasp.rules.parsing.statements import read_statements

AWKWARD = r"""
a. b(1;2). c(1,2;3,4) :- a, not b(1), not not d().
p(X) | q(X) ; r :- s(X), X = f(y), g(X) = X, |X| < 2, X != h, n < X.
p(X) : q(X), t | u :- v.
not p(1) :- q(1).
1 { p(X) : q(X), not r ; s(X) : t } n :- u(n).
1 <= #sum { f(X),k : p(X) : q(X) ; 2 : r } <= 3 :- s.
:- #count { f(X),k : p(X), not q(X) ; g } > 1, 2 { r(Y) : s(Y) ; not t }, u.
:- not #sum+ { -X : p(X) } = m, q(X) : r(X), s; t.
:- p((1,2),"a.b:-c(%"), q(1..2), X = #max { Y : r(Y) }, #false : s. % t(1).
%* u(1). %* v(2). *% w(3). *% x'(_), _y(-1) :- z(-a).
#heuristic p(X) : q(X), not r. [f(X),level]
"""


class Atoms(ast.Transformer):
    def __init__(self):
        self.found = set()

    def visit_SymbolicAtom(self, node):
        term = node.symbol
        for each in term.arguments if term.ast_type == ast.ASTType.Pool else [term]:
            self.found.add((each.name, len(each.arguments)))
        return node


def atoms(*nodes):
    visitor = Atoms()
    for node in nodes:
        visitor(node)
    return visitor.found


def head_literals(head):
    if head.ast_type == ast.ASTType.Literal:
        return [head]
    if head.ast_type == ast.ASTType.HeadAggregate:
        return [element.condition.literal for element in head.elements]
    return [element.literal for element in head.elements]


def according_to_clingo(code):
    statements = []
    ast.parse_string(code, statements.append)
    for each in statements:
        if each.ast_type == ast.ASTType.Rule:
            heads = [
                literal for literal in head_literals(each.head) if literal.sign == ast.Sign.NoSign
            ]
            yield atoms(*heads), atoms(each)
        elif each.ast_type == ast.ASTType.Heuristic:
            yield set(), atoms(each)


@pytest.mark.parametrize(
    "code",
    [
        pytest.param(AWKWARD, id="awkward"),
        *(
            pytest.param(path.read_text("utf-8"), id=path.stem)
            for path in sorted(BUILT_IN.rglob("*.lp"))
        ),
    ],
)
def test_heads_and_atoms_are_those_that_clingo_sees(code):
    ours = [
        ({use.signature for use in each.uses if use.is_head}, {use.signature for use in each.uses})
        for each in read_statements("test", code, 1)
        if each.kind not in ("show", "defined")
    ]
    assert ours == list(according_to_clingo(code))
