"""What the reasons of a step say in puzzles with shading, a loop, parts, doublers or liars."""

from itertools import accumulate, islice, pairwise

from tests.referee import hidden, sudoku
from tests.referee.reasons import World, distinct


class ShadingWorld(World):
    """Yin-yang, with digits that count what they see of their own colour."""

    def meaning(self, reason, whole):
        def is_dark(get, cell):
            return get(("shaded", cell))

        def sees_its_digit(get, cell):
            rays = (hidden.ray(self.size, cell, way) for way in hidden.ORTHOGONAL)
            seen = 1
            for ray in rays:
                others = (i for i, c in enumerate(ray) if is_dark(get, c) != is_dark(get, cell))
                seen += next(others, len(ray))
            return get(cell) == seen

        def is_connected(get, dark):
            return hidden.in_one_piece(frozenset(c for c in self.cells if is_dark(get, c) == dark))

        if reason.rule == "shaded_cells":
            return [lambda get: is_dark(get, *reason.cells)]
        if reason.rule == "hidden_sight":
            return [lambda get: sees_its_digit(get, *reason.cells)]
        if reason.rule != "shading":
            return super().meaning(reason, whole)
        if "connected" in reason.words:
            return [lambda get: is_connected(get, dark="unshaded" not in reason.words)]
        return [lambda get: len({is_dark(get, cell) for cell in reason.cells}) == 2]


class LoopWorld(World):
    """Unless the loop's shape is a reason, each cell and edge is on it or not, as it likes."""

    def options(self, key):
        if key != ("ring",):
            return super().options(key)
        return list({hidden.shape(ring, closed=True) for ring in hidden.rings(self.size)})

    def has(self, get, *cells):
        if "hidden_loops" not in self.stated:
            return get(("loop", *sorted(cells)))
        visited, links = get(("ring",))
        return cells[0] in visited if len(cells) == 1 else frozenset(cells) in links

    def truth(self, fact, get):
        return super().truth(fact, get) if fact.kind == "digit" else self.has(get, *fact.cells)

    def meaning(self, reason, whole):
        cells = reason.cells
        if reason.rule == "on_route":
            return [lambda get: self.has(get, *cells)]
        if reason.rule == "along_routes":
            return [lambda get: not self.has(get, *cells) or sum(map(get, cells)) % 2 == 1]
        return [] if reason.rule == "hidden_loops" else super().meaning(reason, whole)


class PartsWorld(World):
    """Parts of one size or a greatest, and circles. With no reason, any edge may be a border."""

    def is_joined(self, get, *cells):
        return get(("parts", *sorted(cells)))

    def part(self, get, cell):
        """One cell at a time, so that a condition can stop when it knows enough."""
        found = [cell]
        yield cell
        for here in found:
            for there in sudoku.beside(here):
                if there in self.cells and there not in found and self.is_joined(get, here, there):
                    found.append(there)
                    yield there

    def count(self, get, cell, most):
        return len(list(islice(self.part(get, cell), most + 1)))

    def adds_up(self, get, cell, total):
        for so_far in accumulate(map(get, self.part(get, cell))):
            if so_far > total:
                return False
        return so_far == total

    def truth(self, fact, get):
        return (
            self.is_joined(get, *fact.cells) if fact.kind == "joined" else super().truth(fact, get)
        )

    def meaning(self, reason, whole):
        if reason.rule not in ("hidden_parts", "part_sizes"):
            return super().meaning(reason, whole)
        values, cells = self.values(reason), reason.cells
        if reason.rule == "part_sizes" and values.get("sum"):
            return [lambda get: self.adds_up(get, *cells, values["sum"])]
        if reason.rule == "part_sizes":
            return [lambda get: self.count(get, *cells, get(*cells)) == get(*cells)]
        if "border within" in reason.words:
            return [
                lambda get: self.is_joined(get, *cells) or cells[0] not in self.part(get, cells[1])
            ]
        least, most = values.get("size") or 1, values.get("size") or values["max_size"]
        return [lambda get, c=c: least <= self.count(get, c, most) <= most for c in self.cells]


class DoublerWorld(World):
    """Killer cages, in which a doubler counts twice."""

    def meaning(self, reason, whole):
        def doubled(get, cells):
            return [cell for cell in cells if get(("doublers", cell))]

        if reason.rule == "killer_cages":
            cage, total = reason.cells, self.values(reason)["sum"]
            return [
                *distinct(cage),
                lambda get: sum(map(get, (*cage, *doubled(get, cage)))) == total,
            ]
        if reason.rule != "doublers":
            return super().meaning(reason, whole)
        sides = range(1, self.size + 1)
        lines = [[c for c in self.cells if c[way] == n] for way in (0, 1) for n in sides]
        return [
            *(
                lambda get, house=house: len(doubled(get, sorted(house))) == 1
                for house in (*lines, *sudoku.boxes(self.size))
            ),
            lambda get: sorted(map(get, doubled(get, self.cells))) == list(sides),
        ]


class LiarWorld(World):
    """Thermos, none of which rises all the way."""

    def meaning(self, reason, whole):
        if reason.rule != "liars":
            return super().meaning(reason, whole)
        lines = (clue.values["cells"] for clue in self.puzzle.clues_of("thermos"))
        (line,) = (each for each in lines if reason.words.endswith(str(each[0])))
        return [lambda get: any(get(a) >= get(b) for a, b in pairwise(line))]
