"""What each reason of a step says, and a brute force for whether a claim follows from some.

A condition is a function of `get`, which gives the value of an unknown. The search gives a value
to an unknown only when a condition asks for it.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations, count, pairwise, repeat
from random import Random

from tests.referee import chaos, feeding, sudoku


class Unknown(Exception):
    pass


def can_hold(conditions, options):
    values, read, failures = {}, set(), Counter()

    def get(key):
        if key not in values:
            raise Unknown(key)
        read.add(key)
        return values[key]

    def blame(waiting):
        """The unknowns whose values make it impossible, or None if it is possible."""
        left, wanted = [], None
        for condition in sorted(waiting, key=lambda each: -failures[each]):
            read.clear()
            try:
                if not condition(get):
                    failures[condition] += 1
                    return set(read)
            except Unknown as unknown:
                left.append(condition)
                wanted = wanted or unknown.args[0]
        if not left:
            return None
        blamed, choices = set(), options(wanted)
        if not next(patience, None):
            raise TimeoutError
        for value in random.sample(choices, len(choices)):
            values[wanted] = value
            culprits = blame(left)
            del values[wanted]
            if culprits is None or wanted not in culprits:
                return culprits
            blamed |= culprits - {wanted}
        return blamed

    random = Random(0)
    rounds = count()
    while True:  # an early choice can be a bad one, so start again with more patience
        patience = repeat(True, 100 << next(rounds))
        values.clear()
        with suppress(TimeoutError):
            return blame(conditions) is None


def distinct(cells):
    return [lambda get, a=a, b=b: get(a) != get(b) for a, b in combinations(cells, 2)]


class World:
    """Digits, houses and the customary clues. An unknown is a cell, or starts with a name."""

    def __init__(self, puzzle):
        self.puzzle, self.size = puzzle, puzzle.size
        self.cells = sudoku.cells(puzzle.size)
        self.stated = self.topics = ()

    def follows(self, claim, reasons, earlier, whole=False):
        """With `whole`, a reason without an index stands for all that its rule says."""
        self.stated = {reason.rule for reason in reasons if reason.index is None}
        self.topics = {*(r.rule for r in reasons), *(fact.kind for fact in (claim, *earlier))}
        facts = [self.fact(each) for each in (claim.opposite, *earlier)]
        near = sorted(reasons, key=lambda reason: (reason.rule in HOUSES, len(reason.cells)))
        said = [each for reason in near for each in self.meaning(reason, whole)]
        return not can_hold([*facts, *said, *self.background()], self.options)

    def options(self, key):
        return range(1, self.size + 1) if isinstance(key[0], int) else (False, True)

    def background(self):
        return []

    def fact(self, fact):
        if fact.kind == "said":
            return lambda get: fact.test(get) == fact.holds
        return lambda get: self.truth(fact, get) == fact.holds

    def truth(self, fact, get):
        if fact.kind == "digit":
            return get(fact.cells[0]) == fact.digit
        return get((fact.name, *fact.cells))

    def values(self, reason):
        return self.puzzle.clues_of(reason.rule)[reason.index - 1].values

    def meaning(self, reason, whole):
        cells = reason.cells
        if reason.rule in ("row", "column"):
            return distinct([c for c in self.cells if c[reason.rule == "column"] == reason.index])
        if reason.rule == "box":
            return distinct(sorted(sorted(sudoku.boxes(self.size), key=min)[reason.index - 1]))
        values = self.values(reason)
        if reason.rule == "anti_knight":
            (a, b), (c, d) = cells
            assert abs((a - c) * (b - d)) == 2
            return distinct(cells)
        line = values["cells"]
        if reason.rule == "killer_cages":
            return [*distinct(line), lambda get: sum(map(get, line)) == values["sum"]]
        if reason.rule == "arrows":
            return [lambda get: get(line[0]) == sum(map(get, line[1:]))]
        fits = {"thermos": lambda a, b: a < b, "whispers": lambda a, b: abs(a - b) >= 2}[
            reason.rule
        ]
        pairs = [pair for pair in pairwise(line) if set(pair) <= set(cells)]
        return [lambda get, a=a, b=b: fits(get(a), get(b)) for a, b in pairs]


WAYS = (0, 1), (1, 0)
HOUSES = ("row", "column", "box")
SHAPES = ("regions", "snake_regions")


@cache
def layouts_of(size, snakes_only):
    def cover(free):
        if not free:
            yield ()
        for shape in chaos.shapes(size, snakes_only) if free else ():
            if min(free) in shape and shape <= free:
                yield from ((shape, *rest) for rest in cover(free - shape))

    layouts = cover(frozenset(sudoku.cells(size)))
    return [{cell: shape for shape in layout for cell in shape} for layout in layouts]


class ChaosWorld(World):
    """Unless the regions are a reason, each edge is a border or not, as it likes."""

    def __init__(self, puzzle, variant=chaos.PUBLISHED):
        super().__init__(puzzle)
        self.variant = variant

    def follows(self, claim, reasons, earlier, whole=False):
        """The shape of the regions is taken as one reason."""
        merged = [
            replace(r, rule="regions", index=None) if r.rule in SHAPES else r for r in reasons
        ]
        return super().follows(claim, merged, earlier, whole)

    def options(self, key):
        if key != ("layout",):
            return super().options(key)
        return layouts_of(self.size, bool(self.puzzle.clues_of("snake_regions")))

    def joined(self, get, one, other):
        if other not in self.cells:
            return False
        if "regions" in self.stated:
            return other in get(("layout",))[one]
        return get(("joined", min(one, other), max(one, other)))

    def whispers(self, get, cell):
        return get(("whispers", cell))

    def has_a_diamond(self, get, cell):
        diamonds, found = {c.values["cell"] for c in self.puzzle.clues_of("diamonds")}, [cell]
        undecided = None
        for here in found:
            for there in sudoku.beside(here):
                is_open = there in self.cells
                for test, cells in (self.joined, (here, there)), (self.whispers, (there,)):
                    try:
                        is_open = is_open and test(get, *cells)
                    except Unknown as unknown:
                        undecided = undecided or unknown
                found += [there] * (is_open and there not in found)
        if undecided and diamonds.intersection(found):
            raise undecided
        return bool(diamonds.intersection(found))

    def truth(self, fact, get):
        if fact.kind == "joined":
            return self.joined(get, *fact.cells)
        return self.whispers(get, *fact.cells) if fact.kind == "mark" else super().truth(fact, get)

    def run(self, get, cell, down, right):
        found = [cell]
        for sign in 1, -1:
            here = cell
            while self.joined(get, here, there := (here[0] + sign * down, here[1] + sign * right)):
                found.append(here := there)
        return found

    def background(self):
        """A whisper snake is all that is joined to a diamond."""
        whispers, joined = self.whispers, self.joined
        pairs = combinations(self.cells, 2) if "regions" in self.stated else ()
        cells = self.cells if self.topics & {"mark", "whisper_snakes"} else ()
        return [
            *(
                lambda get, a=a, b=b: not joined(get, a, b) or whispers(get, a) == whispers(get, b)
                for a, b in self.puzzle.board.edges
                if cells
            ),
            *(
                lambda get, a=a, b=b: b not in get(("layout",))[a] or get(a) != get(b)
                for a, b in pairs
            ),
            *(lambda get, c=c: not whispers(get, c) or self.has_a_diamond(get, c) for c in cells),
        ]

    def meaning(self, reason, whole):
        if reason.rule == "regions":
            return []
        if reason.rule == "region_counts":
            return [lambda get: self.counts_its_region(get, self.values(reason)["cell"])]
        if reason.rule == "diamonds":
            values = self.values(reason)
            parts = (
                lambda get, way=way: self.repeats_nothing(get, values["cell"], way) for way in WAYS
            )
            # The diamonds' speed knows that a run repeats no digit, and only a ban keeps it.
            has_speed = replace(self.variant, corners_only_at_bends=False) == chaos.PUBLISHED
            return [lambda get: self.diamond(get, **values), *(parts if has_speed else ())]
        if reason.rule == "whisper_snakes":
            holds = self.whisper if reason.words.startswith("the whisper") else self.gap
            return [lambda get: holds(get, *reason.cells, self.values(reason)["difference"])]
        return super().meaning(reason, whole)

    def counts_its_region(self, get, cell):
        def is_mate(other):
            if "regions" in self.stated or other in sudoku.beside(cell):
                return self.joined(get, cell, other)
            return get(("mates", cell, other))

        return get(cell) == 1 + sum(is_mate(c) for c in sudoku.around(cell) if c in self.cells)

    def diamond(self, get, cell, **number):
        if not self.whispers(get, cell):
            return False
        runs = [self.run(get, cell, *way) for way in WAYS]
        return chaos.diamond_holds(get, runs, cell, number["sum"], self.variant)

    def summed_runs(self, get, cell):
        across, down = (self.run(get, cell, *way) for way in WAYS)
        return [sorted({*across, *down})] if self.variant.sees_both_ways else [across, down]

    def repeats_nothing(self, get, cell, way):
        run = self.run(get, cell, *way)
        return len(set(map(get, run))) == len(run)

    def whisper(self, get, one, other, difference):
        is_bound = self.joined(get, one, other) and self.whispers(get, one)
        return not is_bound or abs(get(one) - get(other)) >= difference

    def gap(self, get, one, other, _):
        """Whisper cells that touch follow each other, or are the two sides of a bend."""
        if not (self.whispers(get, one) and self.whispers(get, other)):
            return True
        if other in sudoku.beside(one):
            return self.joined(get, one, other)
        assert not self.variant.whispers_touch_at_corners
        bends = (one[0], other[1]), (other[0], one[1])
        return any(self.joined(get, one, c) and self.joined(get, other, c) for c in bends)


def is_about_a_move(reason):
    """Such a reason is the feeding's own, though it has a snake's index if there is one snake."""
    return reason.words.startswith(("what is edible", "the snake's choice"))


class FeedingWorld(World):
    """With no reason at all, the snakes take paths of their own, and stop anywhere."""

    def __init__(self, puzzle, variant=feeding.PUBLISHED):
        super().__init__(puzzle)
        self.variant = variant
        self.snakes = {c.values["name"]: c.values for c in puzzle.clues_of("hungry_snakes")}
        taken = {cell for snake in self.snakes.values() for cell in snake["body"]}
        self.food = set(self.cells) - taken - {c.values["cell"] for c in puzzle.clues_of("stones")}
        self.doors = {
            name: next(c for c in sudoku.beside(snake["hideout"]) if c in self.cells)
            for name, snake in self.snakes.items()
        }
        self.paths = [{}]
        for name, snake in self.snakes.items():
            self.paths = [
                others | {name: path}
                for others in self.paths
                for path in self.grown(name, snake["body"], self.food.difference(*others.values()))
            ]

    def grown(self, name, path, free):
        yield path
        for cell in feeding.reach(path[-1], self.variant) if path[-1] != self.doors[name] else ():
            if cell in free:
                yield from self.grown(name, (*path, cell), free - {cell})

    def options(self, key):
        return self.paths if key == ("paths",) else super().options(key)

    def truth(self, fact, get):
        if fact.kind == "move":
            return fact.cells in pairwise(get(("paths",))[fact.name])
        return super().truth(fact, get)

    def meaning(self, reason, whole):
        if reason.rule != "hungry_snakes":
            return super().meaning(reason, whole)
        if is_about_a_move(reason):
            rules = [self.edible] if "edible" in reason.words else [self.choice]
            cells = reason.cells
            if whole and reason.index is None:
                rules, cells = [self.edible, self.choice], self.cells
            return [lambda get, rule=rule, c=c: rule(get, c) for rule in rules for c in cells]
        name = self.values(reason)["name"]
        if "final total" in reason.words:
            size = self.values(reason)["size"]
            return [lambda get: sum(map(get, get(("paths",))[name])) == size]
        return [lambda get: get(("paths",))[name][-1] == self.doors[name]]

    def arrival(self, get, cell):
        """The step in which a snake gets to a cell, that snake up to there, and the rest of it."""
        for name, path in get(("paths",)).items():
            if cell in path:
                length = path.index(cell) + 1
                return length - len(self.snakes[name]["body"]), path[:length], path[length:]
        return None, (), ()

    def wish(self, get, step, body, cell):
        """The rank of a cell for a snake that has grown so far, or None if it cannot get it."""
        then, rival, _ = self.arrival(get, cell)
        if cell not in self.food or (then is not None and then <= step):
            return None
        is_lost = then == step + 1 and sum(map(get, rival[:-1])) < sum(map(get, body))
        if is_lost or not feeding.is_edible(get, body, cell, self.variant):
            return None
        return feeding.rank(get, body, cell, self.variant)

    def edible(self, get, head):
        step, body, rest = self.arrival(get, head)
        return not rest or step < 0 or feeding.is_edible(get, body, rest[0], self.variant)

    def choice(self, get, head):
        step, body, rest = self.arrival(get, head)
        if not rest or step < 0:
            return True
        others = sorted(self.food.intersection(feeding.reach(head, self.variant)) - {rest[0]})
        wishes = filter(None, (self.wish(get, step, body, cell) for cell in others))
        return all(wish >= feeding.rank(get, body, rest[0], self.variant) for wish in wishes)
