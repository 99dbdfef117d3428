"""clingo's complaints, moved to the user's file and line and put in plainer words."""

import re
from collections.abc import Iterator, Sequence

from snakeasp.model.errors import Problem
from snakeasp.rules.built_in import is_built_in_file
from snakeasp.rules.linking.program import Listing

_LOCATED = re.compile(r"<block>:(\d+):[-\d:]+ (?:error|info|warning): (.*)", re.DOTALL)
_ADVICE = {
    "syntax error": "check the commas, brackets and full stops here and on the line before",
    "undefined": "arithmetic needs numbers, and no division by zero",
    "tuple ignored": "the first term of each tuple in a #sum must be a number",
}


def problems_from(faults: Sequence[str], listing: Listing) -> Iterator[Problem]:
    for fault in faults:
        located = _LOCATED.match(fault)
        if not located:
            yield _unlocated(fault, listing)
            continue
        text = " ".join(located[2].split())
        if unsafe := re.findall(r"note: '([^#]\S*)' is unsafe", text):
            text = (
                f"unsafe variable {', '.join(dict.fromkeys(unsafe))}; bind it with an atom "
                f"in the body that is not under 'not', such as cell(...) or digit(...)"
            )
        elif advice := next((advice for sign, advice in _ADVICE.items() if sign in text), None):
            text = f"{text[:200]}; {advice}"
        yield Problem(*listing.origin(int(located[1])), re.sub(r"<block>:\S+ ", "", text))


def _unlocated(fault: str, listing: Listing) -> Problem:
    puzzle_name = listing.origin(1)[0]
    if "Integer overflow" not in fault:
        return Problem(puzzle_name, None, f"clingo refused the rules: {fault}")
    message = (
        f"the weights of a #sum add up to more than clingo's limit of {2**31 - 1:,}; "
        "make them smaller"
    )
    suspects = [listing.origin(line) for line in _suspect_sums(listing)]
    if not suspects:
        return Problem(puzzle_name, None, message)
    others = ", ".join(f"{file}:{line}" for file, line in suspects[1:4])
    return Problem(*suspects[0], f"{message} (here, or else at {others})" if others else message)


def _suspect_sums(listing: Listing) -> list[int]:
    """clingo names no line. These are the user's own sums, by their largest number."""
    text = listing.text.partition("#program unneeded.")[0]
    weights: dict[int, int] = {}
    for match in re.finditer(r"#sum[^}]*", text):
        line = text.count("\n", 0, match.start()) + 1
        if not is_built_in_file(listing.origin(line)[0]):
            weights[line] = max(map(int, re.findall("[0-9]{1,10}", match[0])), default=0)
    return sorted(weights, key=weights.__getitem__, reverse=True)
