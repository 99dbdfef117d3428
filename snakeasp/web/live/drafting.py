"""The choices that finish a draft of a link, as edits of its text.

The text lists its choices in comments, so an undo takes one back. The link is drafted with and
without a new choice, and only the difference is carried over, so the user's own edits stay.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from snakeasp.api import converting
from snakeasp.formats.drawings.choosing import DECORATION, TEXT
from snakeasp.formats.drawings.marks import Mark, Shape
from snakeasp.formats.links.reading import Reading
from snakeasp.formats.sources import Source
from snakeasp.model.errors import PuzzleError
from snakeasp.model.puzzle import GIVEN, Puzzle, value_text
from snakeasp.web.live.edits import edited_text
from snakeasp.web.live.folder import Folder

_COMMENT = re.compile(r"#.*\n(?:#   .*\n)*")
_STRUCK, _NOTES = r"(?m)(?:(?<=^rules:\n)|^# rules:\n)(?:#   .*\n)*", r"(?m)^notes:\n(?:  .*\n)*"


class Draft:
    def __init__(self, link: str, folder: Folder) -> None:
        reading = converting.read_source(Source("link", link, folder.root), folder.encodings)
        self._after = lru_cache(8)(partial(converting.after_choices, reading))

    def rows(self, text: str, has_caveats: bool) -> Iterator[dict[str, Any]]:
        """What was chosen, and what is still in doubt."""
        _, chooser = self._after(_choices(text))
        found, sketch, left = chooser.found, chooser.sketch, {*chooser.found.unread_marks}
        doubts = {*found.unmatched, *found.doubts, *sketch.caveats, *sketch.remarks}
        for topic in chooser.topics:
            chosen = [meaning for each, meaning in chooser.choices if each == topic]
            readings, unread = chooser.readings(topic), topic.subjects & left
            is_unsure = {*readings} & {*found.unsure, *found.by_look}
            is_open = has_caveats and bool(unread or is_unsure or topic.subjects & doubts)
            doubts -= {topic.sentence} if is_open and not chosen else set()
            left -= topic.marks if unread else set()
            if is_open or (chosen and topic.name != TEXT):
                yield {
                    "name": topic.name,
                    "sentence": topic.sentence,
                    "cells": sorted({cell for mark in topic.marks for cell in _cells(mark)}),
                    "unread": [c for x in topic.marks if x in unread for c in _cells(x)[-1:]],
                    "guessed": list(dict.fromkeys(each.rule for each in readings)),
                    "chosen": chosen,
                    "isOpen": is_open,
                }

    def options(self, text: str, name: str, meaning: str) -> dict[str, Any]:
        """The meanings on offer, or what speaks against one of them."""
        _, chooser = self._after(_choices(text))
        for topic in (each for each in chooser.topics if each.name == name):
            if meaning:
                return {"fault": chooser.fault(topic, meaning)}
            return {"options": chooser.options(topic)}
        return {}

    def chosen(self, text: str, puzzle: Puzzle, name: str = TEXT, meaning: str = "") -> str:
        """The text with this choice, or without it if it was made before in the same words.

        Where the user has added rules that change what clues mean, the guesses are checked anew.
        """
        old, new = self._after(before := _choices(text))[0], f"{name}={meaning}"
        gone = {TEXT, f"{name}={DECORATION}", new.partition(",")[0], name * (meaning == DECORATION)}
        after = [x for x in before if gone.isdisjoint([x.partition(",")[0], x.partition("=")[0]])]
        after += [new] * (name != TEXT and new not in before)
        own = {x.name for x in puzzle.rules if x.kind == "rule" and not x.independent} - {GIVEN}
        own -= {x.rule for x in old.puzzle.clues if f"{TEXT}={x.rule}" not in " ".join(before)}
        for clue in (each for each in puzzle.clues if each.rule in own):
            fields = (f"{key}: {value_text(x)}" for key, x in clue.values.items())
            with suppress(PuzzleError):  # such as a clue that names others
                self._after(more := (*after, ", ".join([f"{TEXT}={clue.rule}", *fields])))
                after = list(more)
        if {*after} == {*before}:
            return text
        return _carried_over(text, puzzle, old, self._after(tuple(after))[0], own)


def _cells(mark: Mark) -> list[str]:
    return list(map(str, mark.centre.cells if isinstance(mark, Shape) else mark.cells))


def _choices(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"(?m)^# --read '(.*)'$", text))


def _carried_over(text: str, puzzle: Puzzle, old: Reading, new: Reading, own: set[str]) -> str:
    """The clues of the rules in `own` are the user's."""
    before, after = converting.draft_text(old), converting.draft_text(new)
    if text == before:
        return after
    three = puzzle, converting.as_a_file(old), converting.as_a_file(new)
    clues = [[x for x in each.clues if each is puzzle or x.rule not in own] for each in three]
    cosmetics = _merged([each.publishing.cosmetics for each in three])
    merged = replace(
        puzzle,
        clues=_merged(clues, lambda clue: (clue.rule, clue.values)),
        rules=_merged([puzzle.rules, (), new.puzzle.rules], lambda rule: rule.name),
        caveats=_merged([each.caveats for each in three]),
        publishing=replace(puzzle.publishing, cosmetics=cosmetics),
    )
    text = edited_text(text, puzzle, lambda _: merged)
    for block in _STRUCK, _NOTES:
        was, now = ("".join(re.findall(block, each)) for each in (before, after))
        text = text.replace(was, now, bool(was))
    heads = [re.findall(r"(?:#.*\n)*", each)[0] for each in (text, before, after)]
    return "".join(_merged(list(map(_COMMENT.findall, heads)))) + text.removeprefix(heads[0])


def _merged(lists: Sequence[Sequence[Any]], key: Callable[[Any], object] = lambda x: x) -> Any:
    """The first list, less what went between the second and the third, and with what came."""
    mine, old, new = ([key(item) for item in each] for each in lists)
    kept = (x for x in lists[0] if key(x) in new or key(x) not in old)
    return *kept, *(x for x in lists[2] if key(x) not in old and key(x) not in mine)
