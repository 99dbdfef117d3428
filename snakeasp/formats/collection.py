"""A text with any number of puzzles, cut into one for each, as it is read."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby, islice
from typing import NamedTuple

from snakeasp.formats.documents import is_bare, is_own_key, keyed, numbered
from snakeasp.formats.grids import cut_grid, is_grid, sound_size
from snakeasp.formats.grids.borders import labelled_regions
from snakeasp.formats.grids.lines import (
    MAX_LINES,
    cleaned,
    could_divide,
    has_hashes_for_blanks,
    is_empty,
    is_row,
    is_text,
    may_be_text,
    node_of,
    widths_of,
    with_dots_for_hashes,
    words_in,
)
from snakeasp.formats.grids.trimming import holds_puzzle, longest_cells
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import SIZES, Layout
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import Line, List, Map, Node, Scalar, is_null
from snakeasp.text.characters import MAX_BYTES, check_length
from snakeasp.text.values import squashed

_LINES_TO_JUDGE_BY = MAX_LINES + 1
_DOCUMENT_MARK = r"(?:---|\.\.\.)(?:\s|$)"
_OWN_LINE = r"""\s*(?:<?https?://\S+|\{".*\})\s*"""
_DIVIDER = r"\s*(?:%+|~+|/{2,}|</\w+>|={3,}|---)\s*"
_OF_SOLUTION = r"(?i)\W*(?:solution|solved|answer)s?\W*"
_OF_PROGRESS = r"(?i)\s*\[(?:state|pencil ?marks|candidates|colou?rs?)\]\s*"
_NUMBER = r"\s*[0-9]{1,8}\s*"

# What other programs call the keys of a puzzle file, in a table's header or in JSON.
_KEYS = {
    "grid": r"(?:puzzle|quiz(?:ze)?|question|grid|sudoku|given|board|mission|problem)s?(?:string)?",
    "solution": r"(?:solution|answer|solved)s?(?:string)?",
    "solution_count": r"solutioncount|numsolutions|numberofsolutions",
    "title": r"title|name|id",
    "author": r"author|setter",
    "source": r"source",
    "regions": r"regions|layout",
}


class Document(NamedTuple):
    """One puzzle: its `text` from the `line` on, or the `tree` that a bare grid stands for."""

    line: int
    text: str = ""
    tree: Node | None = None
    notes: tuple[str, ...] = ()

    @property
    def start(self) -> int:
        """The first line that is no comment or mark."""
        lead = None if self.tree else re.match(r"(?:(?:---|%.*)?[ \t]*(?:#.*)?\n)*", self.text)
        return self.line + (lead[0].count("\n") if lead else 0)


def documents_in(lines: Iterable[Line]) -> Iterator[Document]:
    """The first lines show what kind of text it is. There is always at least one document."""
    lines = iter(lines)
    head = _within_limit(islice(lines, _LINES_TO_JUDGE_BY))
    if has_hashes_for_blanks(head) and is_bare(node_of([*with_dots_for_hashes(head)]).text):
        head, lines = list(with_dots_for_hashes(head)), with_dots_for_hashes(lines)
    text = node_of(head).text
    if _may_hold_records(text):
        head += _within_limit(lines)
        if records := _json_documents(node_of(head).text, head[0].number):
            yield from records
            return
    documents = _cut(head, chain(head, lines))
    yield next(documents, Document(1, text))
    yield from documents


def _cut(head: list[Line], lines: Iterable[Line]) -> Iterator[Document]:
    """All the `lines`, in the way that their `head` calls for."""
    said = [line for line in map(cleaned, head) if not is_empty(line.text)]
    if len(said) > 1 and all(re.fullmatch(_OWN_LINE, line.text) for line in said):
        return _texts_by_line(lines)
    if not is_bare(node_of(head).text):
        return _yaml_documents(lines)
    if columns := _columns(said):
        return _table_rows(*columns, lines)
    rows = [text for _, text in said if holds_puzzle(text) or not is_text(text)]
    rows = list(filter(_has_cells, rows))[: SIZES[-1] + 4]
    whole = sum(bool(sound_size([Line(0, text)])) for text in rows)
    if len(said) == 1 or (len(head) < _LINES_TO_JUDGE_BY and _is_one_grid(said, whole)):
        return iter([_bare(list(lines))])
    if 2 * whole >= max(len(rows), 1):
        return _with_sections(_titled_lines(lines))
    return _with_sections(part for block in _blocks(lines) for part in _cut_evenly(block))


def _within_limit(lines: Iterable[Line]) -> list[Line]:
    """As many as one puzzle may have, and then one."""
    taken, length = [], 0
    for line in lines:
        taken.append(line)
        if (length := length + len(line.text) + 1) > MAX_BYTES:
            break
    return taken


def _is_one_grid(lines: list[Line], whole: int) -> bool:
    if whole > SIZES[-1]:
        return False
    if whole == len(lines):
        # Sixteen small puzzles make a square too, in which their few digits repeat.
        rows = (re.findall("[1-9A-Pa-p]", text) for _, text in lines)
        if any(len(set(row)) < len(row) for row in rows):
            return False
    return is_grid(node_of(lines))


def _bare(lines: list[Line], notes: tuple[str, ...] = (), **others: Node) -> Document:
    """Its text is its comments, which a file that is written from it keeps."""
    start = next((line for line in lines if not is_empty(cleaned(line).text)), lines[0])
    comments = "\n".join(text for _, text in lines if text.startswith("#"))
    tree = keyed(start.number, grid=node_of(lines), **others)
    return Document(start.number, comments, tree, notes)


def _texts_by_line(lines: Iterable[Line]) -> Iterator[Document]:
    for number, text in lines:
        if not is_empty(cleaned(Line(number, text)).text):
            yield from _json_documents(text, number) or [Document(number, text)]


def _yaml_documents(lines: Iterable[Line]) -> Iterator[Document]:
    """Comments and marks go with the document below them; the last one keeps those after it."""
    held: list[Line] = []
    length, has_keys, end = 0, False, None
    for line in lines:
        is_mark = re.match(_DOCUMENT_MARK, line.text)
        if is_mark and has_keys and end is None:
            end = len(held)
        if not re.match(r"\s*(?:#|$)|%", line.text[3:] if is_mark else line.text):
            if end is not None:
                yield _as_text(held[:end])
                held, length, end = held[end:], 0, None
            has_keys = True
        held.append(line)
        check_length(length := length + len(line.text) + 1)
    if held:
        yield _as_text(held)


def _as_text(lines: list[Line]) -> Document:
    # Where the mark ends the document above, YAML wants something before it.
    return Document(lines[0].number, re.sub(r"\A\.\.\.(?=\s)", "", node_of(lines).text))


def _columns(lines: list[Line]) -> tuple[Line, str] | None:
    """The header of a table with a column of puzzles, and its separator."""
    for line in lines[: min(len(lines) - 1, 5)]:
        for separator in () if holds_puzzle(line.text) else ",;\t|":
            keys = list(map(_key_for, _fields(line.text, separator)))
            below = [each.text for each in lines if each.number > line.number]
            if len(keys) > 1 and "grid" in keys and any(map(holds_puzzle, below[:5])):
                return line, separator
    return None


def _fields(text: str, separator: str) -> list[str]:
    import csv

    with suppress(csv.Error):
        return [field.strip() for field in next(csv.reader([text], delimiter=separator), [])]
    return [text]


def _table_rows(header: Line, separator: str, lines: Iterable[Line]) -> Iterator[Document]:
    names = _fields(header.text, separator)
    keys = list(map(_key_for, names))
    notes = _unread("columns", [name for name in names if name and not _key_for(name)])
    for number, text in _table_records(line for line in lines if line.number > header.number):
        fields = _fields(text, separator)
        is_comment = text.startswith("#") and len(fields) != len(names)
        if is_comment or fields == names or not any(f.strip("-:") for f in fields):
            continue
        # Of several columns for one key, such as the givens and their number, the longest counts.
        cells = sorted(zip(keys, fields, strict=False), key=lambda pair: len(pair[1]))
        found = {key: cell for key, cell in cells if key and cell}
        if re.fullmatch("[0-9]{1,9}", found.get("solution", "")):
            found.setdefault("solution_count", found.pop("solution"))
        nodes = {
            key: node_of([Line(number, row) for row in cell.split("\n")])
            for key, cell in {"grid": "", **found}.items()
        }
        if "solution" in nodes and not _is_grid_like(found["solution"], found.get("grid", "")):
            del nodes["solution"]
            notes += (f"the solution {quoted(found['solution'])} is no grid, and was not read",)
        yield Document(number, tree=keyed(number, **nodes), notes=notes)
        notes = ()


def _is_grid_like(solution: str, grid: str) -> bool:
    """Spreadsheets turn a long row of digits into 1.23E+80. That should stop only `test`."""
    if len(solution) == len(grid) == 81 and re.fullmatch("[0-9]+", solution):
        return True  # the usual case, without the cost of reading both twice
    return sound_size(list(numbered(solution))) == sound_size(list(numbered(grid))) > 0


def _table_records(lines: Iterable[Line]) -> Iterator[Line]:
    """A field in quotes may run over several lines. One that is never closed costs only its own."""
    held: list[Line] = []
    for line in lines:
        held.append(line)
        if sum(text.count('"') for _, text in held) % 2 == 0:
            yield Line(held[0].number, node_of(held).text)
            held = []
        elif len(held) > 2 * SIZES[-1]:
            yield from held
            held = []
    yield from held


def _titled_lines(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Text above the first puzzle shows that puzzles have titles. Any other is a bad puzzle."""
    titles: list[Line] = []
    most_titles = None
    for line in lines:
        text = cleaned(line).text
        if is_empty(text) or re.fullmatch(_DIVIDER, text):
            continue
        if not holds_puzzle(text) and (may_be_text(text) or re.fullmatch(_NUMBER, text)):
            titles.append(line)
            if len(titles) > (MAX_LINES if most_titles is None else max(most_titles, 1)):
                yield [titles.pop(0)]
            continue
        if most_titles is None:
            most_titles = len(titles)
        elif not most_titles and titles and not re.fullmatch(_OF_SOLUTION, titles[0].text):
            yield [titles.pop()]
        yield [*titles, line]
        titles = []
    yield from ([line] for line in titles)


def _blocks(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """A title starts a block. A gap ends one, unless it lies between the rows of a grid."""
    block: list[Line] = []
    rows: list[Line] = []
    run = length = 0
    ended: list[Line] = []
    for line in lines:
        text = cleaned(line).text
        is_gap = not line.text.strip(" ") or re.fullmatch(_DIVIDER, text)
        is_title = is_text(text) and not _is_among(text, rows)
        if rows and (is_title or (is_gap and run and _is_complete(block, rows, run))):
            yield from [ended] if ended else []
            ended, block, rows, length = block, [], [], 0
        if not (is_gap and not rows):
            block.append(line)
            check_length(length := length + len(line.text) + 1)
        if is_gap or is_title:
            run = 0
        elif _has_cells(text):
            rows.append(Line(line.number, text))
            run += 1
    # Text after the last grid belongs to it.
    yield from filter(None, (ended, block) if rows else (ended + block,))


def _is_among(text: str, rows: list[Line]) -> bool:
    """Whether it is a row with a remark beside it."""
    width = len(rows[-1].text.rstrip()) if rows else 0
    return is_row(text[:width]) and text[width : width + 1].isspace()


def _is_complete(block: list[Line], rows: list[Line], run: int) -> bool:
    """Whether a grid ends here, sound or not. No band has more than half of the rows."""
    if len(rows) == 1:
        return bool(sound_size(rows))
    if len(rows) < SIZES[0] - 1:
        return False
    widths = Counter(
        width
        for _, text in rows[: SIZES[-1]]
        for width in widths_of(text).union(text.count(gap) + 1 for gap in ",;\t")
    )
    size = max(SIZES, key=lambda size: (widths[size], size))
    return 2 * run > size or len(rows) >= size or bool(sound_size(block))


def _cut_evenly(block: list[Line]) -> Iterator[list[Line]]:
    """Grids that follow each other without a gap, if no row is left over."""
    rows = [number for number, text in map(cleaned, block) if _has_cells(text) and is_row(text)]
    for size in SIZES:
        if len(rows) > size and len(rows) % size == 0:
            ends = rows[size - 1 : -1 : size]
            parts = groupby(block, lambda line: bisect_left(ends, line.number))  # noqa: B023
            first = list(next(parts)[1])
            if sound_size(first) == size:
                yield from chain([first], (list(part) for _, part in parts))
                return
    yield block


def _has_cells(text: str) -> bool:
    """A row of spaces between bars has; a box line has not."""
    return not is_empty(text) and not (could_divide(text) and re.search("[-=─]{2}|-[|+!*]-", text))


def _with_sections(blocks: Iterable[list[Line]]) -> Iterator[Document]:
    """A solution, a layout of regions or a player's progress is part of the puzzle above."""
    held: list[Line] = []
    others: dict[str, Node] = {}
    notes: tuple[str, ...] = ()
    for block in blocks:
        number, title = block[0]
        if held and "solution" not in others and (solution := _solution_in(block)):
            others["solution"] = node_of(solution)
        elif held and "solution" not in others and _completes(block, held):
            others["solution"] = node_of(block)
            notes += (f"the full grid from line {number} on was read as the solution",)
        elif held and "regions" not in others and (layout := _layout_in(block)):
            others["regions"] = node_of([Line(number, row) for row in layout])
            notes += (f"the labels from line {number} on were read as the regions",)
        elif held and re.fullmatch(_OF_PROGRESS, title):
            notes += (f"{title.strip()} on line {number} is a player's progress, and was not read",)
        else:
            yield from [_bare(held, notes, **others)] if held else []
            held, others, notes = block, {}, ()
    yield from [_bare(held, notes, **others)] if held else []


def _solution_in(block: list[Line]) -> list[Line]:
    """Its rows, if the word stands above them or before their one line."""
    (number, title), *below = block
    if below or not re.search("(?i)sol|answer", title):
        return below if re.fullmatch(_OF_SOLUTION, title) else []
    cells = longest_cells(title)
    is_named = cells and re.fullmatch(_OF_SOLUTION, title.replace(cells, ""))
    return [Line(number, cells)] if is_named else []


def _completes(block: list[Line], above: list[Line]) -> bool:
    """Whether it has no title, and is the grid above with all of its blanks filled in."""
    if any(re.search(r"[.a-z]|\b0\b|00", text) for _, text in block):
        return False
    size = sound_size(block)
    if not size or sound_size(above) != size:
        return False
    full, given = (
        [word for row in cut_grid(node_of(lines), size, Problems("")).rows for word in row.words]
        for lines in (block, above)
    )
    kept = [mine == theirs for mine, theirs in zip(full, given, strict=True) if theirs in full]
    return len(set(full)) == size and 0 < len(kept) < len(full) and all(kept)


def _layout_in(block: list[Line]) -> Layout | None:
    words = words_in(" ".join(text for _, text in map(cleaned, block) if not is_text(text)))
    return labelled_regions("".join(words)) or labelled_regions(words)


def _key_for(name: str) -> str | None:
    """The key of a puzzle file that a column's or a field's name stands for."""
    return next((key for key, known in _KEYS.items() if re.fullmatch(known, squashed(name))), None)


def _may_hold_records(start: str) -> bool:
    """Whether a text starts like JSON that is no puzzle file, and no mere list of numbers."""
    opening = re.match(r"""\s*(?:(\{)\s*"|\[\s*["{])""", start)
    return bool(opening and (not opening[1] or is_bare(start)))


def _json_documents(text: str, first_line: int) -> list[Document]:
    """Empty, unless the text is JSON of an object with a grid, or of a list of whole puzzles."""
    if not _may_hold_records(text):
        return []

    import json

    from snakeasp.text.yaml_tree import parse_yaml

    try:
        json.loads(text)
        tree = parse_yaml(text, first_line)
    except (ValueError, RecursionError, Mistake):
        return []
    records = list(_records(tree))
    # A puzzle is named after its line.
    if len({each.line for each in records}) < len(records):
        raise Mistake(first_line, "these puzzles share a line; give each a line of its own")
    return records


def _records(node: Node | None) -> Iterator[Document]:
    if isinstance(node, List) and _is_of_puzzles(node):
        for item in node.items:
            bare = Document(item.line, tree=keyed(item.line, grid=item))
            yield _record(item) if isinstance(item, Map) else bare
    elif isinstance(node, Map):
        lists = [value for _, value in node.pairs if not isinstance(value, Scalar)]
        if len(lists) == 1 and isinstance(lists[0], List) and _is_of_puzzles(lists[0]):
            unread = _unread("fields", [key.text for key, its in node.pairs if its is not lists[0]])
            yield from (each._replace(notes=unread + each.notes) for each in _records(lists[0]))
        elif any(_key_for(key.text) == "grid" for key, _ in node.pairs):
            yield _record(node)


def _is_of_puzzles(node: List) -> bool:
    """Rather than of rows. A row of sixteen may pass for a small puzzle, but never for more."""
    texts = [item for item in node.items if isinstance(item, Scalar)]
    sizes = [sound_size(list(item.lines)) for item in texts if item.lines]
    if len(texts) == len(node.items):
        return any(size > 4 or (size and len(texts) != 16) for size in sizes)
    return all(isinstance(item, Map) for item in node.items)


def _record(node: Map) -> Document:
    """A rating is left out. A list or a switch may be a rule, and stays, to be refused by name."""
    if any(is_own_key(key.text) for key, _ in node.pairs):
        return Document(node.line, tree=node)
    pairs: dict[str, tuple[Scalar, Node]] = {}
    unread = []
    # Of several names for one key, such as the givens and their number, the longest value counts.
    for name, value in sorted(node.pairs, key=lambda pair: -_length(pair[1])):
        key = _key_for(name.text) or name.text
        is_remark = isinstance(value, Scalar) and value.text != "true" and _length(value) < 80
        if is_null(value) or key in pairs or (is_remark and key not in _KEYS):
            unread.append(name.text)
        else:
            pairs[key] = name._replace(text=key), value
    return Document(node.line, "", Map(node.line, tuple(pairs.values())), _unread("fields", unread))


def _length(node: Node) -> float:
    return len(node.text) if isinstance(node, Scalar) else float("inf")


def _unread(noun: str, names: list[str]) -> tuple[str, ...]:
    return (f"{noun} that are not read: {', '.join(map(quoted, names))}",) * bool(names)
