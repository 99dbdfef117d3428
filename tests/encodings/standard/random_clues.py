"""Well-formed clues of the standard rules, at random."""

from math import prod

from tests.referee import standard, sudoku
from tests.referee.standard import STEPS
from tests.referee.sudoku import name, names


def random_clue(rule, filled, chance):
    """A clue as a puzzle file has it. Its numbers are often those of this filled board."""
    size, board = filled.size, sorted(filled.cells)
    rows, columns = map(max, zip(*board, strict=True))

    def walk(length, neighbours=sudoku.around, start=None):
        path = [start or chance.choice(board)]
        while len(path) < length:
            onward = [cell for cell in neighbours(path[-1]) if cell in board and cell not in path]
            if not onward:
                return walk(length, neighbours, start)
            path.append(chance.choice(onward))
        return path

    def line(least=2, most=5):
        """It may start outside the grid, if a digit stands there."""
        return names(walk(chance.randint(least, most), start=chance.choice(sorted(filled.held))))

    def digits(count):
        return " ".join(str(chance.choice(filled.digits)) for _ in range(count))

    def maybe(**fields):
        return {key: value for key, value in fields.items() if chance.random() < 0.5}

    def square():
        return {"cells": names(chance.choice(filled.squares()))}

    def magic_square():
        squares = [
            [(top + down, left + right) for down in range(side) for right in range(side)]
            for top, left in board
            for side in (3, 4)
        ]
        return {"cells": names(chance.choice([*filter(filled.cells.issuperset, squares)]))}

    def product():
        cells = walk(chance.randint(1, 4))
        ways = [{"cell": cell}, {"product": prod(filled[cells])}, {"product": total}]
        return {"cells": names(cells), **chance.choice(ways)}

    def look_and_say():
        said = [f"{chance.randint(0, 2)} {digits(1)}" for _ in range(chance.randint(1, 2))]
        return {"cells": line(3, 6), "says": " ".join(said)}

    def sandwich():
        crusts = " ".join(map(str, chance.sample(filled.digits, chance.randint(1, 2))))
        return {"cell": outside, "sum": total, **maybe(crusts=crusts)}

    def pill_arrow():
        pill = walk(2, sudoku.beside)
        return {"pill": names(pill), "cells": names(walk(chance.randint(4, 8), start=pill[1]))}

    def little_killer():
        direction = f"{chance.choice(['up', 'down'])}_{chance.choice(['left', 'right'])}"
        down, right = map(sum, zip(*map(STEPS.get, direction.split("_")), strict=True))
        place = chance.choice(board)
        while 0 < place[0] <= rows and 0 < place[1] <= columns:
            place = place[0] - down, place[1] - right
        return {"cell": name(place), "direction": direction, "sum": total}

    def region_run():
        start, *onward = walk(5)
        ways = [
            {},
            {"directions": " ".join(chance.sample([*STEPS, "up_left", "down_right"], 2))},
            {"arms": [names([start, *onward[:2]]), names([start, *onward[2:]])]},
        ]
        return {"cell": cell, **chance.choice(ways), **maybe(offset=1)}

    cell, small = name(chance.choice(board)), size // 2
    total = sum(filled[chance.sample(board, chance.randint(0, size))])
    row, column = chance.choice(board)
    outside = name(chance.choice([(0, column), (rows + 1, column), (row, 0), (row, columns + 1)]))
    dot = {"cells": names(walk(2, sudoku.beside))}
    special = {
        "allowed_digits": lambda: {"cells": line(1, 2), "digits": digits(size)},
        "quadruples": lambda: square() | {"digits": digits(chance.randint(1, 4))},
        "battenburgs": square,
        "magic_squares": magic_square,
        "products": product,
        "pair_tables": lambda: {
            "cells": line(2, 3),
            "firsts": digits(size * size),
            "seconds": digits(size * size),
            **maybe(all_pairs=True, closed=True),
        },
        "look_and_say_cages": look_and_say,
        "unshared_digits": lambda: {"groups": [line(1, 2) for _ in range(chance.randint(2, 3))]},
        "parity_lines": lambda: {"cells": line(), **maybe(same=True, closed=True)},
        "same_difference_lines": lambda: {"cells": line(3, 4), **maybe(closed=True)},
        "peaks_or_valleys": lambda: {"cell": cell},
        "white_dots": lambda: dot | maybe(difference=chance.randint(1, 3)),
        "black_dots": lambda: dot | maybe(ratio=chance.randint(2, 4)),
        **dict.fromkeys(("x_pairs", "v_pairs", "inequalities"), lambda: dot),
        "killer_cages": lambda: {"cells": line(2, size), "sum": total},
        "sums": lambda: {
            "cells": f"{line(3, 3)} {cell}",
            "sum": total,
            **maybe(weights=" ".join(str(chance.randint(-2, 3)) for _ in range(4))),
        },
        "equal_sums": lambda: {"groups": [line(1, 4) for _ in range(chance.randint(2, 3))]},
        "clones": lambda: {"groups": [line(2, 2), line(2, 2)]},
        "same_digits": lambda: {"groups": [line(3, 3), line(3, 3)]},
        "contained_digits": lambda: {"cells": line(3, 6), "digits": digits(2), **maybe(exact=True)},
        "distinct_counts": lambda: {
            "cells": line(),
            **chance.choice([{"cell": cell}, {"count": chance.randint(1, size)}]),
        },
        "pill_arrows": pill_arrow,
        "whispers": lambda: {"cells": line(), **maybe(difference=small - 1, closed=True)},
        "lockout_lines": lambda: {"cells": line(), **maybe(difference=chance.randint(0, small))},
        "region_sum_lines": lambda: {
            "cells": names(walk(chance.randint(3, 6))),
            **maybe(closed=True),
        },
        "sum_lines": lambda: {"cells": line(3, 6), **maybe(sum=max(total, 1), closed=True)},
        "entropic_lines": lambda: {"cells": line(), **maybe(closed=True)},
        "modular_lines": lambda: {"cells": line(), **maybe(modulus=small + 1, closed=True)},
        "little_killers": little_killer,
        "sandwiches": sandwich,
        "x_sums": lambda: {"cell": outside, "sum": total},
        "skyscrapers": lambda: {"cell": outside, "count": chance.randint(1, size)},
        "numbered_rooms": lambda: {"cell": outside, "digit": chance.choice(filled.digits)},
        "region_runs": region_run,
        "region_counts": lambda: {"cell": cell, **maybe(cells=line(3, 7), offset=1)},
    }
    if rule in special:
        return special[rule]()
    return {"cell": cell} if rule.endswith(("_cells", "_indexers")) else {"cells": line(3)}


def telling_clue(rule, boards, chance):
    """A clue that some of the boards obey and others do not, if one turns up."""
    for _ in range(2000):
        some = chance.sample(boards, 4)
        clue = random_clue(rule, some[0], chance)
        if len({standard.obeys(board, {rule: clue}) for board in some}) == 2:
            break
    return clue
