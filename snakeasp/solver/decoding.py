"""What the atoms of an answer mean: a Solution with its routes, and messages in words."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from typing import cast

from snakeasp.model.errors import refusal, suggestion
from snakeasp.model.geometry import Cell, Layout, components, lettered
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import PLACEHOLDER, Declaration
from snakeasp.model.solution import Event, Parts, Route, Solution, filled, in_order
from snakeasp.model.terms import Function, Signature, Term, as_cell, term_order, term_text
from snakeasp.rules.linking import linker
from snakeasp.rules.linking.facts import BORDERS, PART_LINK, PART_MEMBER, library_named
from snakeasp.rules.linking.program import Program
from snakeasp.rules.linking.scopes import EVENT, Predicate
from snakeasp.rules.parsing.statements import SHOWN_TERM
from snakeasp.solver.engine.session import Answer, Session

Rows = list[tuple[Term, ...]]
"""The arguments of one predicate's atoms, sorted."""

_Cells = tuple[Cell, ...]


class Decoder:
    """`wanted` is what must be derived and read besides the answer, such as for drawings."""

    def __init__(
        self, puzzle: Puzzle, program: Program, *, trace: bool = False, show: Collection[str] = ()
    ) -> None:
        self._puzzle = puzzle
        self._program = program
        self._fault = partial(refusal, puzzle.name, None)
        self._narrator = Narrator(puzzle)
        self._predicates = {signature: each for each, signature in program.names.items()}
        narrating = {Predicate(rule.name, EVENT): rule for rule in puzzle.rules if rule.events}
        self._narrating = {p: rule for p, rule in narrating.items() if trace and p in program.names}
        self._shown = [predicate for name in show for predicate in self._named(name)]
        self.wanted = [*self._shown, *program.drawn.values(), linker.ROUTE_HEADING]
        inputs = program.inputs_of(self._narrating)
        self.signatures = {program.names[each] for each in (*self.wanted, *inputs)}

    def with_events(self, answer: Answer, session: Session) -> Answer:
        """The answer and its story, if one is asked for. This replaces the session's program."""
        if not self._narrating:
            return answer
        session.ground(self._program.for_continuing(self._narrating, answer.read))
        session.solve(1, [self._program.names[predicate] for predicate in self._narrating])
        return Answer(answer.atoms, tuple({*answer.read, *session.answers[0].read}))

    def solution(self, answer: Answer) -> Solution:
        rows, extra = self._by_predicate(answer.atoms), self._by_predicate(answer.read)
        digits = self._digits(rows.pop(linker.VALUE, []))
        regions = None
        if self._puzzle.regions == "chaos":
            provider = next(rule for rule in self._puzzle.rules if rule.kind == "provider")
            regions = self._regions(rows.pop(Predicate(provider.name, linker.JOINED), []))
        snakes = self._snakes(rows.pop(linker.SNAKE_START, []), rows.pop(linker.SNAKE_STEP, []))
        routes = in_order(self._routes(rows, extra[linker.ROUTE_HEADING]))
        parts, events = self._partitions(rows), list(self._events(extra))
        return replace(
            self._with_own_answers(digits, rows),
            regions=regions,
            snakes=snakes,
            routes=routes,
            parts=parts,
            events=tuple(event for event in events if event.text),
            asides=tuple(event for event in events if not event.text),
            shown=tuple(
                str(Function(predicate.signature.name, row))
                for predicate in self._shown
                for row in extra[predicate]
            ),
            drawn={
                key: tuple(cell for row in extra[predicate] if (cell := as_cell(row[0])))
                for key, predicate in self._program.drawn.items()
            },
        )

    def _named(self, name: str) -> list[Predicate]:
        known = self._program.names
        found = [each for each in known if name in (each.signature.name, str(each.signature))]
        if not found:
            names = {each.signature.name for each in known}
            advice = suggestion(name, names, otherwise="name one that the puzzle's rules use")
            raise self._fault(f"there is no predicate {quoted(name)} to show; {advice}")
        return found

    def _by_predicate(self, atoms: Sequence[Function]) -> defaultdict[Predicate, Rows]:
        rows: defaultdict[Predicate, Rows] = defaultdict(list)
        for atom in sorted(atoms, key=term_order):
            rows[self._predicates[atom.signature]].append(atom.arguments)
        return rows

    def _digits(self, values: Rows) -> Solution:
        board = self._puzzle.board
        held: dict[Cell, tuple[int, ...]] = dict.fromkeys(board.places, ())
        for term, digit in values:
            if (cell := self._cell(term)) and isinstance(digit, int):
                held[cell] += (digit,)
        counts = [len(digits) for digits in held.values()]
        least, most = int(board.empty_cells == "none"), 1 + board.double_cells
        if sum(counts) != len(values) or not least <= min(counts) <= max(counts) <= most:
            wanted = "exactly one digit" if least == most else f"{least} to {most} digits"
            raise self._fault(f"the rules do not give each cell {wanted} in value/2")
        return filled(board, held)

    def _regions(self, joined: Rows) -> Layout:
        board = self._puzzle.board
        regions = components(board.cells, cast(list[tuple[Cell, Cell]], joined))
        if any(len(region) != board.size for region in regions):
            raise self._fault(f"the rules do not make regions of {board.size} cells in joined/2")
        first = {cell: region[0] for region in regions for cell in region}
        return lettered([first.get(cell) for cell in row] for row in board.positions)

    def _partitions(self, rows: dict[Predicate, Rows]) -> dict[str, Parts]:
        """This takes the partitions' atoms out of the rows."""
        library = library_named(self._puzzle, BORDERS)
        members, links = (
            self._cells_by_name(rows.pop(Predicate(library, signature), []))
            for signature in (PART_MEMBER, PART_LINK)
        )
        partitions = {}
        for name, cells in members.items():
            pairs = {(one, other) for one, other in links[name]}
            parts = components((row[0] for row in cells), pairs)
            home = {cell: part[0] for part in parts for cell in part}
            # Otherwise one partition could be found twice, and pass for two solutions.
            for cell, other in set(self._puzzle.board.edges) - pairs:
                if home.get(cell, cell) == home.get(other, other):
                    fault = f"{cell} and {other} lie in one part of {name}"
                    raise self._fault(f"{fault}; derive together/3 for every such edge")
            partitions[name] = tuple(parts)
        return partitions

    def _snakes(self, starts: Rows, steps: Rows) -> dict[str, tuple[Cell, ...]]:
        following = {(name, cell): step for name, cell, step in steps}
        snakes = {}
        # In the order of the puzzle file, where that names them.
        order = [clue.values.get("name") for clue in self._puzzle.clues]
        for name, start in sorted(starts, key=lambda row: [*order, row[0]].index(row[0])):
            body = [start]
            while (name, body[-1]) in following:
                body.append(following.pop((name, body[-1])))
            snakes[name_text(name)] = tuple(cell for cell in map(self._cell, body) if cell)
        if sum(map(len, snakes.values())) != len(starts) + len(steps):
            raise self._fault("snake_start/2 and snake_step/3 do not make one path for each name")
        return snakes

    def _routes(self, rows: dict[Predicate, Rows], headings: Rows) -> Iterator[Route]:
        """This takes the routes' atoms out of the rows."""
        cells, links, directions = (
            self._cells_by_name(rows.pop(predicate, []))
            for predicate in (linker.ROUTE_CELL, linker.ROUTE_LINK, linker.ROUTE_DIRECTION)
        )
        ways = self._cells_by_name(headings)
        for name in {**cells, **links}:
            neighbours: dict[Cell, set[Cell]] = {row[0]: set() for row in cells[name]}
            for cell, other in links[name]:
                neighbours.setdefault(cell, set()).add(other)
                neighbours.setdefault(other, set()).add(cell)
            for cell, others in neighbours.items():
                if len(others) > 2 or cell in others:
                    raise self._fault(f"route_link/3 makes the route {name} branch at {cell}")
            for route in _chained(name, neighbours):
                directed = _turned(route, directions[name], directed=True)
                yield directed or _turned(route, ways[name]) or route

    def _cells_by_name(self, rows: Rows) -> defaultdict[str, list[_Cells]]:
        found = defaultdict(list)
        for name, *terms in rows:
            cells = tuple(filter(None, map(self._cell, terms)))
            if len(cells) != len(terms):
                raise self._fault(f"the rules lead the route {name_text(name)} off the grid")
            found[name_text(name)].append(cells)
        return found

    def _with_own_answers(self, solution: Solution, rows: Mapping[Predicate, Rows]) -> Solution:
        """Add what rule files choose or show: sets of cells as marks, the rest as text."""
        marks: dict[str, tuple[Cell, ...]] = {}
        atoms = []
        for predicate, arguments in rows.items():
            name = self._program.names[predicate].name
            cells = [cell for row in arguments if row and (cell := self._cell(row[-1]))]
            are_cells = len(cells) == len(arguments)
            if predicate.signature == SHOWN_TERM:
                atoms += [term_text(row[0]) for row in arguments]
            elif are_cells and (predicate == linker.MARK or predicate.signature.arity == 1):
                for row, cell in zip(arguments, cells, strict=True):
                    key = name_text(row[0]) if predicate == linker.MARK else name
                    marks[key] = (*marks.get(key, ()), cell)
            else:
                atoms += [str(Function(name, row)) for row in arguments]
        return replace(solution, marks=marks, atoms=tuple(atoms))

    def _events(self, rows: Mapping[Predicate, Rows]) -> Iterator[Event]:
        """By step, then by first argument (who acts), then in the order of the header."""
        told = []
        for predicate, rule in self._narrating.items():
            kinds = [template.name for template in rule.events]
            for step, what in rows[predicate]:
                if not isinstance(step, int) or not isinstance(what, Function):
                    wanted = "event(Step,what(...)), Step a number"
                    raise self._fault(f"{rule.name} must derive {wanted}")
                rank = [*kinds, what.name].index(what.name)
                event = Event(step, what.name, *self._narrator.tell(what, rule.events))
                told.append(((step, term_order(what.arguments[:1]), rank), event))
        return (event for _, event in sorted(told, key=lambda pair: pair[0]))

    def _cell(self, term: Term) -> Cell | None:
        cell = as_cell(term)
        return cell if cell and self._puzzle.board.holds(cell) else None


def name_text(name: Term) -> str:
    return name if isinstance(name, str) else term_text(name)


class Narrator:
    """Puts the events and complaints that rule files derive in the words of their headers."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.clues: dict[Term, Clue] = {clue.term: clue for clue in puzzle.clues}

    def tell(
        self, term: Term, templates: Sequence[Declaration]
    ) -> tuple[dict[str, int | str], str]:
        """A message's arguments by name, and its text. Without a template it is told as it is."""
        by_signature = {template.signature: template for template in templates}
        if not isinstance(term, Function) or not (template := by_signature.get(term.signature)):
            return {}, term_text(term)
        words = dict(zip(template.parameters, map(self._word, term.arguments), strict=True))
        text = PLACEHOLDER.sub(lambda match: str(words[match[1]]), template.text)
        return {name.lower(): word for name, word in words.items()}, text

    def _word(self, term: Term) -> int | str:
        if clue := self.clues.get(term):
            return str(clue.values.get("name", f"{clue.rule} {clue.index}"))
        if cell := as_cell(term):
            return str(cell)
        return term if isinstance(term, int | str) else term_text(term)


def _chained(name: str, neighbours: Mapping[Cell, set[Cell]]) -> Iterator[Route]:
    # Ends come first, so that what is left afterwards is loops.
    left = dict.fromkeys(sorted(neighbours, key=lambda cell: (len(neighbours[cell]) == 2, cell)))
    while left:
        path = [next(iter(left))]
        del left[path[0]]
        while onward := neighbours[path[-1]] & left.keys():
            path.append(min(onward))
            del left[path[-1]]
        yield Route(name, tuple(path), closed=len(neighbours[path[0]]) == 2)


def _turned(route: Route, steps: Collection[_Cells], *, directed: bool = False) -> Route | None:
    """The route running the way of one of the steps, if it has any of them."""
    backwards = (route.cells[0], *route.cells[:0:-1]) if route.closed else route.cells[::-1]
    for cells in route.cells, backwards:
        turned = Route(route.name, cells, route.closed, directed)
        if any(step in steps for step in turned.steps):
            return turned
    return None


def is_digit(atom: Function) -> bool:
    return (atom.name, len(atom.arguments)) == linker.VALUE.signature


def placements(atoms: Iterable[Function]) -> list[tuple[Cell, int]]:
    pairs = (atom.arguments for atom in atoms if is_digit(atom))
    return sorted(
        (cell, digit) for term, digit in pairs if (cell := as_cell(term)) and isinstance(digit, int)
    )


def structure_of(atoms: Iterable[Function]) -> dict[Function, bool]:
    """A solution's hidden structure (all but its digits), as assumptions."""
    return dict.fromkeys(sorted(filterfalse(is_digit, atoms), key=term_order), True)


def less_one_snake(structure: Collection[Function]) -> list[dict[Function, bool]]:
    """The structure without each of its named snakes or routes in turn, if it has several."""
    names = {a.arguments[0] for a in structure if a.arguments and isinstance(a.arguments[0], str)}
    rests = ({a: True for a in structure if name not in a.arguments} for name in sorted(names))
    return list(filter(None, rests))


def derived(
    session: Session, program: Program, predicates: Collection[Predicate], answer: Answer
) -> dict[Predicate, Rows]:
    """Derive predicates from an answer with their inputs. This replaces the session's program."""
    session.ground(program.for_continuing(predicates, answer.read))
    return rows_of(session, program, predicates)


def rows_of(
    session: Session, program: Program, predicates: Collection[Predicate]
) -> dict[Predicate, Rows]:
    """The arguments of each predicate's atoms in one answer of the session's program, if any."""
    session.solve(1, [program.names[predicate] for predicate in predicates])
    return by_predicate(program, predicates, (a for each in session.answers for a in each.read))


def by_predicate(
    program: Program, predicates: Collection[Predicate], atoms: Iterable[Function]
) -> dict[Predicate, Rows]:
    rows: dict[Signature, Rows] = {}
    for atom in atoms:
        rows.setdefault(atom.signature, []).append(atom.arguments)
    return {predicate: rows.get(program.names[predicate], []) for predicate in predicates}
