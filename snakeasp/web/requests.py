"""The page's requests, as calls of the API. Each is a JSON object with its verb under "do"."""

import json
import re
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from snakeasp.formats.sources import Source
from snakeasp.model.geometry import Cell
from snakeasp.model.rule import Value
from snakeasp.text.values import CELL_PATTERN
from snakeasp.web.live import edits, starts
from snakeasp.web.live.document import Document
from snakeasp.web.live.edits import Edit
from snakeasp.web.live.folder import Refused
from snakeasp.web.live.searches import Kind, Question
from snakeasp.web.live.tab import Tab
from snakeasp.web.live.workspace import Workspace
from snakeasp.web.printing import listing, side_effects

_UNREADABLE = "This request cannot be read; reload the page."


def perform(workspace: Workspace, tab: Tab, text: str) -> dict[str, Any]:
    try:
        request = json.loads(text)
        json.dumps(request, ensure_ascii=False).encode()  # half a character cannot be saved
    except (ValueError, RecursionError):
        raise Refused(_UNREADABLE) from None
    match request:
        case {"do": "edit", "edit": edit, "version": str(version)}:
            before, after = tab.edit(_edit(edit, tab), version, request.get("since"))
            if rule := edit.get("put") or edit.get("delete"):
                return {"remark": side_effects(before, after, rule)}
        case {"do": "type", "text": str(typed), "version": str(version)}:
            tab.type(typed, version)
        case {
            "do": "switch",
            "rule": str(rule),
            "index": int(index),
            "on": bool(is_on),
            "version": str(version),
        }:
            tab.switch(rule, index, is_on, version)
        case {"do": "choose", "name": str(name), "meaning": str(meaning), "version": str(version)}:
            tab.choose(name, meaning, version)
        case {"do": "options", "name": str(name)}:
            return tab.draft.options(tab.document.text, name, str(request.get("meaning", "")))
        case {"do": "store_solution", "version": str(version)}:
            tab.store_solution(version)
        case {"do": "undo"}:
            tab.change(Document.undo)
        case {"do": "redo"}:
            tab.change(Document.redo)
        case {"do": "save", "name": str() | None as name}:
            tab.save(name)
        case {"do": "overwrite"}:
            tab.change(partial(Document.overwrite, folder=workspace.folder))
        case {"do": "take_file"}:
            tab.change(Document.take_file)
        case {"do": "ask", "kind": "why_not", "cell": str(cell), "digit": int(digit)}:
            tab.ask(Question("why_not", {_cell(cell): digit}, "isPatient" in request))
        case {"do": "ask", "kind": kind} if kind in get_args(Kind):
            tab.ask(Question(kind, is_patient="isPatient" in request))
        case {"do": "stop_searching"}:
            tab.verdicts.stop()
        case {"do": "stop_asking"}:
            tab.replies.stop()
        case {"do": "search_on"}:
            tab.search_on()
        case {"do": "list"}:
            return {"listing": listing(workspace)}
        case {"do": "open"}:
            tab.open(_document(workspace, request))
        case {"do": "restore", "key": str(key)}:
            tab.restore(key)
        case {"do": "discard", "key": str(key)}:
            tab.discard(key)
        case {"do": "set_aside", "text": str(typed)}:
            tab.set_aside(typed)
        case _:
            raise Refused(_UNREADABLE)
    return {}


def _document(workspace: Workspace, request: dict[str, Any]) -> Document:
    match request:
        case {"size": int(size)}:
            return starts.blank(size)
        case {"template": str(name)}:
            return starts.from_template(name, workspace.folder)
        case {"name": str(name)}:
            return starts.from_file(name, workspace.folder, workspace.options)
        case {"text": str(text)}:
            source = Source("pasted", text, workspace.folder.root)
            return starts.from_text(source, workspace.folder, workspace.options)
    raise Refused(_UNREADABLE)


def _edit(edit: object, tab: Tab) -> Edit:
    match edit:
        case {"given": str(cell), "digit": int() | None as digit}:
            return partial(edits.with_given, cell=_cell(cell), digit=digit)
        case {"put": str(rule), "index": int() | None as index, "fields": list(fields)}:
            values, rulebook = dict(map(_field, fields)), tab.rulebook
            return partial(
                edits.with_clue, name=rule, values=values, rulebook=rulebook, index=index
            )
        case {"delete": str(rule), "index": int(index)}:
            before = tab.document.before_rule
            return partial(edits.without_clue, rule=rule, index=index, before_rule=before)
        case {"title": str(text)}:
            return partial(replace, title=text.strip())
        case {"author": str(text)}:
            return partial(replace, author=text.strip())
        case {"regions": "boxes" | "chaos" | "none" as regions}:
            return partial(edits.with_regions, regions=regions)
        case {"layout": str(text)}:
            return partial(edits.with_layout, regions=list(map(_cells, text.split(","))))
        case {"holes": str(text)} if text.split():
            return partial(edits.with_holes, cells=_cells(text))
    raise Refused(_UNREADABLE)


def _field(field: object) -> tuple[str, Value]:
    """A value is as a file would have it, and loading that file checks it."""
    match field:
        case [str(name), "flag", bool(value)] | [str(name), "name", str(value)]:
            return name, value
        case [str(name), "groups", str(text)]:
            return name, tuple(_words(group) for group in text.split(",") if group.strip())
        case [str(name), "cells" | "numbers" | "digits" | "directions" | "clues", str(text)]:
            return name, _words(text)
        case [str(name), str(), str(text)]:
            return name, _word(text.strip())
    raise Refused(_UNREADABLE)


def _words(text: str) -> Value:
    return tuple(map(_word, text.replace(",", " ").split()))


def _word(text: str) -> Value:
    if CELL_PATTERN.fullmatch(text):
        return _cell(text)
    return int(text) if re.fullmatch("-?[0-9]{1,18}", text) else text


def _cells(text: str) -> list[Cell]:
    return list(map(_cell, text.split()))


def _cell(text: str) -> Cell:
    if not (match := CELL_PATTERN.fullmatch(text)):
        raise Refused(_UNREADABLE)
    return Cell(int(match[1]), int(match[2]))
