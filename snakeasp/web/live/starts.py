"""What a puzzle can start from: a blank board, a template, a file, or pasted text."""

import re
from dataclasses import replace

from snakeasp.api import converting, loading, workbench
from snakeasp.formats.sources import Source, is_link, text_of
from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import SIZES
from snakeasp.model.puzzle import GIVEN
from snakeasp.rules.built_in import BUILT_IN
from snakeasp.solver.engine.session import SearchOptions
from snakeasp.web.live.document import Document
from snakeasp.web.live.folder import Folder, Refused

_TEMPLATES = BUILT_IN.with_name("templates")


def template_names() -> list[str]:
    return sorted(path.stem for path in _TEMPLATES.glob("*.yaml"))


def blank(size: int = 9, name: str | None = None) -> Document:
    text = f"size: {size}\n"
    loading.loads(text)
    return Document(text, name, is_touched=False)


def from_template(name: str, folder: Folder) -> Document:
    if name not in template_names():
        raise Refused(f"There is no template {name}.")
    text = (_TEMPLATES / f"{name}.yaml").read_text(encoding="utf-8")
    return _unfilled(Source(name, text, folder.root), folder)


def from_file(name: str, folder: Folder, options: SearchOptions) -> Document:
    """A template or a link is only copied from, so that saving cannot replace it."""
    name = folder.usual_name(name)
    text = folder.read(name)
    if text is None:
        return blank(name=name)
    source = Source(name, text, folder.beside(name))
    if re.search("(?m)^(place|want):", text):
        return _unfilled(source, folder)
    if is_link(text):
        return from_text(source, folder, options)
    return Document(text, name, base=text, on_disk=text)


def from_text(source: Source, folder: Folder, options: SearchOptions) -> Document:
    """A link or a line of digits is converted. YAML stays as it is, mistakes and all."""
    try:
        text = text_of(source)
    except Mistake as mistake:
        raise Refused(f"That text is {mistake.message}.") from None
    if is_link(text) or not re.search(r"(?m)^\W*(size|grid|rules|regions)\W*:", source.text):
        source = source._replace(text=_link_among_words(text) or source.text)
        text = converting.convert(source, encodings=folder.encodings, **options).text
        if "\ncaveats:" in text and is_link(source.text):
            return Document(text, link=source.text)
        text = text.removeprefix(converting.DRAFT)
    return Document(text)


def _link_among_words(text: str) -> str | None:
    """The links in a sentence. A short address beside a grid only says where that is from."""
    links = re.findall(r"https?://\S*[^\s.,;:!?)>\"'”’]", text)
    if not links or is_link(text):
        return None
    has_grid = len(re.findall(r"[\d.]", re.sub(r"https?://\S*", "", text))) >= SIZES[0] ** 2
    return " ".join(links) if max(map(len, links)) >= 100 or not has_grid else None


def _unfilled(source: Source, folder: Folder) -> Document:
    """A template as a puzzle, with a tool for each kind of clue that `generate` would place."""
    template = workbench.load_template(source, encodings=folder.encodings)
    text = to_yaml(replace(template.puzzle, original=""))
    tools = tuple(name for name in template.place if name != GIVEN)
    return Document(text, tools=tools, is_touched=False)
