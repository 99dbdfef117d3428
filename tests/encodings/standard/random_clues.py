"""Well-formed clues of the standard rules, at random."""

from tests.referee import sudoku
from tests.referee.standard import STEPS
from tests.referee.sudoku import name, names


def random_clue(rule, size, chance):
    """A clue as a puzzle file has it."""
    board = sudoku.cells(size)

    def walk(length, neighbours=sudoku.around, start=None):
        path = [start or chance.choice(board)]
        while len(path) < length:
            onward = [cell for cell in neighbours(path[-1]) if cell in board and cell not in path]
            if not onward:
                return walk(length, neighbours, start)
            path.append(chance.choice(onward))
        return path

    def line(least=2, most=5):
        return names(walk(chance.randint(least, most)))

    def digits(count):
        return " ".join(str(chance.randint(1, size)) for _ in range(count))

    def maybe(**fields):
        return {key: value for key, value in fields.items() if chance.random() < 0.5}

    def quadruple():
        row, column = chance.randrange(1, size), chance.randrange(1, size)
        square = [(row + down, column + right) for down in (0, 1) for right in (0, 1)]
        return {"cells": names(square), "digits": digits(chance.randint(1, 4))}

    def pill_arrow():
        pill = walk(2, sudoku.beside)
        return {"pill": names(pill), "cells": names(walk(chance.randint(4, 8), start=pill[1]))}

    def little_killer():
        direction = f"{chance.choice(['up', 'down'])}_{chance.choice(['left', 'right'])}"
        down, right = map(sum, zip(*map(STEPS.get, direction.split("_")), strict=True))
        place = chance.choice(board)
        while place in board:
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

    cell, total, small = name(chance.choice(board)), chance.randint(1, 4 * size), size // 2
    outside = name(chance.sample([chance.choice([0, size + 1]), chance.randint(1, size)], 2))
    dot = {"cells": names(walk(2, sudoku.beside))}
    special = {
        "allowed_digits": lambda: {"cells": line(1, 2), "digits": digits(size)},
        "quadruples": quadruple,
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
        "distinct_counts": lambda: {"cell": cell, "cells": line()},
        "pill_arrows": pill_arrow,
        "whispers": lambda: {"cells": line(), **maybe(difference=small - 1, closed=True)},
        "lockout_lines": lambda: {"cells": line(), **maybe(difference=chance.randint(0, small))},
        "region_sum_lines": lambda: {"cells": line(3, 6), **maybe(closed=True)},
        "sum_lines": lambda: {"cells": line(3, 6), **maybe(sum=total, closed=True)},
        "entropic_lines": lambda: {"cells": line(), **maybe(closed=True)},
        "modular_lines": lambda: {"cells": line(), **maybe(modulus=small + 1, closed=True)},
        "little_killers": little_killer,
        "sandwiches": lambda: {"cell": outside, "sum": total - 1},
        "x_sums": lambda: {"cell": outside, "sum": total},
        "skyscrapers": lambda: {"cell": outside, "count": chance.randint(1, size)},
        "numbered_rooms": lambda: {"cell": outside, "digit": chance.randint(1, size)},
        "region_runs": region_run,
        "region_counts": lambda: {"cell": cell, **maybe(cells=line(3, 7), offset=1)},
    }
    if rule in special:
        return special[rule]()
    return {"cell": cell} if rule.endswith(("_cells", "_indexers")) else {"cells": line(3)}
