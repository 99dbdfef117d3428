"""Patterns that count the cells of regions which are to be found. The rules prove each."""

from collections.abc import Collection, Iterator
from functools import cache

from snakeasp.model.geometry import Cell
from snakeasp.model.messages import plural
from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.patterns import Pattern


def region_counts(known: Knowledge, size: int) -> Iterator[Pattern]:
    """In order of difficulty. A piece is the cells that are known to share a region."""
    joins = {edge for edge in known.stated if edge > 0}
    borders = {edge for edge in known.stated if edge < 0}

    def around(cells: Collection[Cell], among: Collection[int]) -> list[int]:
        edges = (edge for cell in sorted(cells) for edge in known.edges[cell] if edge in among)
        return list(dict.fromkeys(edges))

    def fence(cells: Collection[Cell]) -> list[int]:
        return [edge for edge in around(cells, borders) if {*known.cells(edge)}.difference(cells)]

    def reach(start: Cell, closed: Collection[int]) -> frozenset[Cell]:
        """It stops at a region's size."""
        found = [start]
        for cell in found:
            sides = known.edges[cell].items() if len(found) < size else ()
            found += [other for edge, other in sides if edge not in closed and other not in found]
        return frozenset(found)

    not_joins = borders | known.open.keys()
    piece = cache(lambda cell: reach(cell, not_joins))
    unfinished = [cell for cell in known.edges if around([cell], known.open)]
    for cell in unfinished:
        if len(cells := piece(cell)) == size:
            remark = f"the region of {cell} has {size} cells"
            goals, facts = around(cells, known.open), around(cells, joins)
            yield Pattern("full region", 1.2, goals, (), remark, facts)
    for cell in unfinished:
        cells, goals = piece(cell), list[int]()
        while len(cells) < size and len(ways := around(cells, known.open.keys() - goals)) == 1:
            goals += ways
            behind, cells = cells, cells.union(*map(piece, known.cells(ways[0])))
        if goals:
            so_far = plural(len(piece(cell)), "cell")
            remark = f"the region of {cell} has only {so_far}, and one way on"
            facts = [*around(behind, joins), *fence(behind)]
            yield Pattern("dead end", 1.4, goals, (), remark, facts)
    for cells in dict.fromkeys(map(piece, known.edges)):
        placed = known.placed(cells)
        marks = [mark for cell in sorted(cells) for mark in known.marks[cell].items()]
        if taken := {-literal: digit for digit, literal in marks if digit in placed.values()}:
            used = [literal for literal, digit in placed.items() if digit in taken.values()]
            remark = f"the region of {min(cells)} has each digit once"
            yield Pattern("taken digit", 1.5, [*taken], (), remark, [*used, *around(cells, joins)])
    for edge in around(unfinished, {each for each in known.open if each < 0}):
        one, other = map(piece, known.cells(edge))
        facts, (here, there) = around(one | other, joins), known.cells(edge)
        if len(one | other) > size:
            remark = f"{here} and {there} would join {plural(len(one), 'cell')} to {len(other)}"
            yield Pattern("too many cells", 1.6, [edge], (), remark, facts)
        twins = {digit: literal for literal, digit in known.placed(one).items()}
        for twin, digit in known.placed(other).items():
            if digit in twins:
                remark = f"{here} and {there} would bring two {digit}s into a region"
                yield Pattern("repeat", 1.8, [edge], (), remark, [twins[digit], twin, *facts])
    for edge in around(unfinished, {each for each in known.open if each > 0}):
        for cell in known.cells(edge):
            cells = reach(cell, borders | {edge})
            if len(cells) < size and not cells.issuperset(known.cells(edge)):
                room = plural(len(cells), "cell")
                remark = f"a border there would shut {cell} in, with room for {room}"
                yield Pattern("pocket", 2.4, [edge], (), remark, fence(cells))
