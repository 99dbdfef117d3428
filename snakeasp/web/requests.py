"""The page's requests, as calls of the API. Each is a JSON object with its verb under "do"."""

import json
import re
from typing import Any, get_args

from snakeasp.formats.sources import Source
from snakeasp.model.geometry import Cell
from snakeasp.model.rule import Value
from snakeasp.text.values import CELL_PATTERN
from snakeasp.web.live import starts
from snakeasp.web.live.document import Document
from snakeasp.web.live.edits import DeleteClue, Edit, PutClue, SetGiven, SetRegions, SetText
from snakeasp.web.live.folder import Refused
from snakeasp.web.live.questions import Kind, Question
from snakeasp.web.live.tab import Tab
from snakeasp.web.live.workspace import Workspace
from snakeasp.web.printing import shelf_data

_UNREADABLE = "This request cannot be read; reload the page."


def perform(desk: Workspace, sitting: Tab, text: str) -> dict[str, Any]:
    try:
        request = json.loads(text)
        json.dumps(request, ensure_ascii=False).encode()  # half a character cannot be saved
    except (ValueError, RecursionError):
        raise Refused(_UNREADABLE) from None
    match request:
        case {"do": "edit", "edit": edit, "version": str(version)}:
            sitting.edit(_edit(edit), version)
        case {"do": "type", "text": str(typed), "version": str(version)}:
            sitting.type(typed, version)
        case {
            "do": "switch",
            "rule": str(rule),
            "index": int(index),
            "on": bool(is_on),
            "version": str(version),
        }:
            sitting.switch(rule, index, is_on, version)
        case {"do": "store_solution", "version": str(version)}:
            sitting.store_solution(version)
        case {"do": "undo"}:
            sitting.undo()
        case {"do": "redo"}:
            sitting.redo()
        case {"do": "save", "name": str() | None as name}:
            sitting.save(name)
        case {"do": "overwrite"}:
            sitting.overwrite()
        case {"do": "take_file"}:
            sitting.take_file()
        case {"do": "ask", "kind": "why_not", "cell": str(cell), "digit": int(digit)}:
            sitting.ask(Question("why_not", {_cell(cell): digit}, "isPatient" in request))
        case {"do": "ask", "kind": kind} if kind in get_args(Kind):
            sitting.ask(Question(kind, is_patient="isPatient" in request))
        case {"do": "stop_searching"}:
            sitting.stop_searching()
        case {"do": "stop_asking"}:
            sitting.stop_asking()
        case {"do": "search_on"}:
            sitting.search_on()
        case {"do": "list"}:
            return {"shelf": shelf_data(desk)}
        case {"do": "open"}:
            sitting.open(_document(desk, request))
        case {"do": "restore", "key": str(key)}:
            sitting.restore(key)
        case {"do": "discard", "key": str(key)}:
            sitting.discard(key)
        case _:
            raise Refused(_UNREADABLE)
    return {}


def _document(desk: Workspace, request: dict[str, Any]) -> Document:
    match request:
        case {"size": int(size)}:
            return starts.blank(size)
        case {"template": str(name)}:
            return starts.from_template(name, desk.folder)
        case {"name": str(name)}:
            return starts.from_file(name, desk.folder, desk.options)
        case {"text": str(text)}:
            source = Source("pasted", text, desk.folder.root)
            return starts.from_text(source, desk.folder, desk.options)
    raise Refused(_UNREADABLE)


def _edit(edit: object) -> Edit:
    match edit:
        case {"given": str(cell), "digit": int() | None as digit}:
            return SetGiven(_cell(cell), digit)
        case {"put": str(rule), "index": int() | None as index, "fields": list(fields)}:
            return PutClue(rule, dict(map(_field, fields)), index)
        case {"delete": str(rule), "index": int(index)}:
            return DeleteClue(rule, index)
        case {"title": str(text)}:
            return SetText("title", text)
        case {"author": str(text)}:
            return SetText("author", text)
        case {"regions": "boxes" | "chaos" | "none" as regions}:
            return SetRegions(regions)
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


def _cell(text: str) -> Cell:
    if not (match := CELL_PATTERN.fullmatch(text)):
        raise Refused(_UNREADABLE)
    return Cell(int(match[1]), int(match[2]))
