"""The events and complaints that rule files derive, in the words of their headers."""

from collections.abc import Sequence

from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import PLACEHOLDER, Declaration
from snakeasp.model.terms import Function, Term, as_cell, term_text


class Narrator:
    def __init__(self, puzzle: Puzzle) -> None:
        self._clues: dict[Term, Clue] = {clue.term: clue for clue in puzzle.clues}

    def clue(self, term: Term) -> Clue | None:
        return self._clues.get(term)

    def tell(
        self, term: Term, templates: Sequence[Declaration]
    ) -> tuple[dict[str, int | str], str]:
        """A message's arguments by name, and its text. Without a template it is told as it is."""
        by_signature = {template.signature: template for template in templates}
        if not isinstance(term, Function) or not (template := by_signature.get(term.signature)):
            return {}, term_text(term)
        words = dict(zip(template.parameters, map(self._word, term.arguments), strict=True))
        text = PLACEHOLDER.sub(lambda match: str(words[match[1]]), template.text)
        return {name.lower(): word for name, word in words.items()}, text

    def _word(self, term: Term) -> int | str:
        if clue := self.clue(term):
            return str(clue.values.get("name", f"{clue.rule} {clue.index}"))
        if cell := as_cell(term):
            return str(cell)
        return term if isinstance(term, int | str) else term_text(term)
