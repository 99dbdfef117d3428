"""Writers of grids in the forms that people and programs use. None shares code with the reader."""

import json
from string import ascii_uppercase

USUAL_BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}


def full_grid(chance, box):
    height, width = box
    size = height * width
    digits = chance.sample(range(1, size + 1), size)
    return [
        [digits[(row % height * width + row // height + column) % size] for column in range(size)]
        for row in range(size)
    ]


def thinned(chance, grid, share=0.45):
    """The highest digit stays somewhere, as without it a 0 may be a digit."""
    return [
        [
            digit if chance.random() < share or row == 0 < digit - len(grid) + 1 else 0
            for digit in digits
        ]
        for row, digits in enumerate(grid)
    ]


def symbols(grid, blank, letters=True):
    names = [blank, *"123456789", *(ascii_uppercase if letters else map(str, range(10, 17)))]
    return [[names[digit] for digit in row] for row in grid]


def line(chance, grid, box):
    return "".join(map("".join, symbols(grid, chance.choice(".0_*"))))


def line_with_asides(chance, grid, box):
    before = chance.choice(["", "", "17 ", "ab12cd34ef56 ", "Puzzle 3: ", "7,", "easy\t"])
    after = chance.choice(
        [" ED=7.2/1.2/1.2", "  2.5", " # hard", ",3.4", "\tNYT 2024-01-05", ";easy"]
    )
    return before + line(chance, grid, box) + after


def block(chance, grid, box):
    gap = chance.choice(["", " ", ",", ", ", ";", "\t", "  "])
    rows = symbols(grid, chance.choice(".0_xX*?-"), letters=not gap)
    return "\n".join(map(gap.join, rows))


def sheet(chance, grid, box):
    gap, quote = chance.choice([(",", ""), ("\t", ""), (";", ""), (",", '"')])
    rows = symbols(grid, "", letters=False)
    return "\n".join(gap.join(quote + cell + quote for cell in row) for row in rows)


def framed(chance, grid, box, rows=None):
    height, width = box
    bar, dash, cross = chance.choice(["|-+", "!-!", "|-*", "│─┼", "║═╬", "|=+", "|-|", ":-+"])
    rows = rows or symbols(grid, chance.choice(".0_"))
    wide = max(len(cell) for row in rows for cell in row)
    has_spaces = any(" " in row for row in rows)
    gap = " " if wide > 1 or has_spaces else chance.choice(["", " "])
    pad, has_sides = chance.choice(["", " "]), has_spaces or chance.random() < 0.6
    lines = []
    for number, row in enumerate(rows):
        cells = [cell.ljust(wide) for cell in row]
        parts = [pad + gap.join(cells[at : at + width]) + pad for at in range(0, len(row), width)]
        rule = (
            cross * has_sides + cross.join(dash * len(part) for part in parts) + cross * has_sides
        )
        lines += [rule] * (number % height == 0 and (number > 0 or has_sides))
        lines.append(bar * has_sides + bar.join(parts) + bar * has_sides)
    return "\n".join(lines + [rule] * has_sides)


def spaces_for_blanks(chance, grid, box):
    return framed(chance, grid, box, symbols(grid, " "))


def bands(chance, grid, box):
    height, width = box
    rows = [
        "  ".join(" ".join(row[at : at + width]) for at in range(0, len(row), width))
        for row in symbols(grid, ".")
    ]
    return "\n\n".join("\n".join(rows[at : at + height]) for at in range(0, len(rows), height))


def table(chance, grid, box):
    """Markdown, with an empty head or with the numbers of its rows and columns."""
    blank, pad = chance.choice([(" ", " "), ("", ""), (".", " ")])
    rows, head = symbols(grid, blank, letters=False), [" "] * len(grid)
    if chance.random() < 0.5:
        rows = [[str(at), *row] for at, row in enumerate(rows, 1)]
        head = [" ", *(row[0] for row in rows)]
    rows = [head, ["---"] * len(head), *rows]
    return "\n".join("|" + "".join(f"{pad}{cell}{pad}|" for cell in row) for row in rows)


def nested(chance, grid, box):
    return chance.choice(
        [
            str(grid),
            json.dumps(grid, indent=2),
            "board = " + str(grid).replace("], ", "],\n         "),
            str(grid).replace("[", "{").replace("]", "}").replace("}, ", "},\n") + ";",
            json.dumps(symbols(grid, ".", letters=False)),
            str([[digit or None for digit in row] for row in grid]),
            "[" + "\n ".join(f"[{' '.join(map(str, row))}]" for row in grid) + "]",
        ]
    )


def link(chance, grid, box):
    digits = "".join(map("".join, symbols(grid, chance.choice(".0"))))
    return chance.choice(
        [
            "https://example.org/play?bd={}",
            "http://example.org/#{}",
            "https://example.org/s/{}/?l=en",
        ]
    ).format(digits)


def titled(chance, text):
    title = chance.choice(
        ["Grid 01", "[Puzzle]", "#A Someone\n#D Made on 2024-05-01", "Daily Sudoku: 3 May", "No. 5"]
    )
    return f"{title}\n" + "\n" * (chance.random() < 0.3) + text


BLOCKS = [block, sheet, framed, spaces_for_blanks, bands]
FORMS = [*BLOCKS, line, line_with_asides, table, nested, link]
