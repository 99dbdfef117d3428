"""The choices that finish a draft of a link, as edits of its text.

The text lists its choices in comments, so an undo takes one back. The link is drafted with and
without a new choice, and only the difference is carried over, so the user's own edits stay.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeVar

from snakeasp.api import converting
from snakeasp.formats.drawings.choosing import TEXT
from snakeasp.formats.drawings.marks import Mark, Point, Shape, Stroke, centre_of
from snakeasp.formats.links.reading import Reading
from snakeasp.formats.sources import Source
from snakeasp.model.puzzle import GIVEN, Puzzle, value_text
from snakeasp.web.live.edits import edited_text
from snakeasp.web.live.folder import Folder, Refused

_Item = TypeVar("_Item")

_CHOICE = re.compile(r"(?m)^# --read '?(.*?)'?$")
_HEAD = re.compile(r"(?:#.*\n)*")
_COMMENT = re.compile(r"#.*\n(?:#   .*\n)*")
_STRUCK = re.compile(r"(?m)(?<=^rules:\n)(?:#   .*\n)*|^# rules:\n(?:#   .*\n)*")
_NOTES = re.compile(r"(?m)^notes:\n(?:  .*\n)*")


class Draft:
    def __init__(self, link: str, folder: Folder) -> None:
        source = Source("the link", link, folder.root)
        self._reading = converting.read_source(source, folder.encodings)
        self._after = lru_cache(8)(partial(converting.after_choices, self._reading, source.name))

    def rows(self, text: str, puzzle: Puzzle | None) -> Iterator[dict[str, Any]]:
        """What was chosen, and what is in doubt unless the user has deleted the caveats."""
        if not (chooser := self._after(_choices(text)).chooser):
            return
        found, shown = chooser.found, set()
        for topic in chooser.topics:
            chosen = [meaning for each, meaning in chooser.choices if each == topic]
            guessed, unread = chooser.guessed(topic), topic.marks.intersection(found.unread_marks)
            is_open = bool(not puzzle or puzzle.caveats) and bool(
                unread
                or any(each in (*found.unsure, *found.by_look) for each in guessed)
                or (topic.sentence in {*found.unmatched} - shown and not topic.marks)
                or topic.name in (*chooser.sketch.caveats, *chooser.sketch.remarks, *found.doubts)
            )
            shown |= {topic.sentence} if is_open and not chosen else set()
            if is_open or (chosen and topic.name != TEXT):
                places = {
                    x: x.centre.cells if isinstance(x, Shape) else x.cells for x in topic.marks
                }
                yield {
                    "name": topic.name,
                    "sentence": topic.sentence,
                    "cells": sorted({str(cell) for cells in places.values() for cell in cells}),
                    "unread": sorted({_spot(x) for x in unread if x in topic.subjects}),
                    "guessed": list(dict.fromkeys(each.rule for each in guessed)),
                    "chosen": chosen,
                    "isOpen": is_open,
                }

    def options(self, text: str, name: str, meaning: str) -> dict[str, Any]:
        """The meanings on offer, or what speaks against one of them."""
        chooser = self._after(_choices(text)).chooser
        if not (chooser and (named := [each for each in chooser.topics if each.name == name])):
            raise Refused("The link has no such marks.")
        if meaning:
            return {"fault": chooser.fault(named[0], meaning)}
        options = sorted(chooser.options(named[0]), key=lambda option: not option[1])
        return {"options": [{"meaning": each, "isUsual": is_usual} for each, is_usual in options]}

    def chosen(self, text: str, puzzle: Puzzle, name: str = TEXT, meaning: str = "") -> str:
        """The text with this choice in place of an earlier one.

        Where the user has added rules that change what clues mean, the guesses are checked anew.
        """
        before = _choices(text)
        kept = [each for each in before if each.rpartition("=")[0] not in (name, TEXT)]
        old = self._after(before)
        after = (*kept, *[f"{name}={meaning}"] * bool(meaning))
        added = {x.name for x in puzzle.rules if x.kind == "rule" and not x.independent} - {GIVEN}
        added -= {x.rule for x in old.puzzle.clues if f"{TEXT}={x.rule}" not in "\n".join(before)}
        if self._reading.struck and any(rule.brings for rule in puzzle.rules):
            for clue in (each for each in puzzle.clues if each.rule in added):
                fields = (f"{key}: {value_text(x)}" for key, x in clue.values.items())
                after += (", ".join([f"{TEXT}={clue.rule}", *fields]),)
        return (
            text if after == before else _carried_over(text, puzzle, old, self._after(after), added)
        )


def _spot(mark: Mark) -> Point:
    if isinstance(mark, Stroke):
        return mark.points[len(mark.points) // 2]
    return mark.centre if isinstance(mark, Shape) else centre_of(mark.cells[-1])


def _choices(text: str) -> tuple[str, ...]:
    return tuple(each.replace("'\"'\"'", "'") for each in _CHOICE.findall(text))


def _carried_over(text: str, puzzle: Puzzle, old: Reading, new: Reading, own: set[str]) -> str:
    """The clues of the rules in `own` are the user's."""
    before, after = (converting.draft_text(each) for each in (old, new))
    if text == before:
        return after
    three = puzzle, converting.as_a_file(old), converting.as_a_file(new)
    clues = [[x for x in each.clues if each is puzzle or x.rule not in own] for each in three]
    cosmetics = _merged(*(each.publishing.cosmetics for each in three))
    merged = replace(
        puzzle,
        clues=_merged(*clues, key=lambda clue: (clue.rule, clue.values)),
        rules=_merged(puzzle.rules, (), new.puzzle.rules, key=lambda rule: rule.name),
        caveats=_merged(*(each.caveats for each in three)),
        publishing=replace(puzzle.publishing, cosmetics=cosmetics),
    )
    text = edited_text(text, puzzle, lambda _: merged)
    for block in _STRUCK, _NOTES:
        was, now = ("".join(block.findall(each)) for each in (before, after))
        text = text.replace(was, now, 1) if was else text
    heads = [_HEAD.findall(each)[0] for each in (text, before, after)]
    return "".join(_merged(*map(_COMMENT.findall, heads))) + text.removeprefix(heads[0])


def _merged(
    *lists: Sequence[_Item], key: Callable[[_Item], object] = lambda x: x
) -> tuple[_Item, ...]:
    """The first list, less what went between the second and the third, and with what came."""
    mine, old, new = ([key(item) for item in each] for each in lists)
    kept = (x for x in lists[0] if key(x) in new or key(x) not in old)
    return *kept, *(x for x in lists[2] if key(x) not in old and key(x) not in mine)
