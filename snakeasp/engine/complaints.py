"""clingo's complaints, moved to the user's file and line and put in plainer words."""

import re
from collections.abc import Iterator, Sequence

from snakeasp.asp.program import Listing
from snakeasp.errors import Problem

_LOCATED = re.compile(r"<block>:(\d+):[-\d:]+ (?:error|info|warning): (.*)", re.DOTALL)
_ADVICE = {
    "syntax error": "check the commas, brackets and full stops here and on the line before",
    "global variable": "give the variable inside the aggregate a name of its own",
    "undefined": "arithmetic needs numbers, and no division by zero",
    "tuple ignored": "the first term of each tuple in a #sum must be a number",
}


def problems_from(faults: Sequence[str], listing: Listing) -> Iterator[Problem]:
    for fault in faults:
        located = _LOCATED.match(fault)
        if not located:
            yield Problem(listing.origin(1)[0], None, f"clingo refused the rules: {fault}")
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
