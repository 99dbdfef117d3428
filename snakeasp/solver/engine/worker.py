"""The child process, and the only one that imports clingo.

It reads requests and writes replies as lines of JSON. It is run by path and needs nothing of
snakeasp to begin, so that it starts while its parent is still loading.
"""

import json
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Any, NoReturn

import clingo

_HEARTBEAT_SECONDS = 0.02
_FAULTS = clingo.MessageCode.RuntimeError, clingo.MessageCode.OperationUndefined


class _RuleCounter(clingo.Observer):
    """Counts the ground rules, and the literals in them."""

    rules = literals = 0

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[Any]) -> None:
        self.rules += 1
        self.literals += len(head) + len(body)

    def weight_rule(
        self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[Any]
    ) -> None:
        self.rule(choice, head, body)


class Worker:
    def __init__(self) -> None:
        self._control = clingo.Control()
        self._faults: list[str] = []
        self._output = threading.RLock()
        self._busy = threading.Event()
        self._memory_cap = 0
        self._found = 0
        self._prober: object = None
        self._literals: dict[str, int] = {}
        self._listed: dict[object, dict[clingo.Symbol, int]] = {}
        self._selectors: dict[int, int] = {}
        self._switch = 0

    def serve(self) -> NoReturn:
        requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=(requests,), daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()
        while True:
            request = requests.get()
            self._found, self._memory_cap = 0, request.pop("cap")
            self._busy.set()
            try:
                reply = getattr(self, request.pop("do"))(**request)
            except MemoryError:
                self._out_of_memory()
            except (RuntimeError, OverflowError) as error:
                reply = {"faults": self._faults or [str(error)]}
            self._busy.clear()
            self._send({"done": reply, "found": self._found, "memory": _resident_bytes()})

    def ground(self, text: str, flags: list[str], probe: bool) -> dict[str, Any]:
        self._faults, self._literals, self._listed = [], {}, {}
        self._control = clingo.Control(["--models=0", *flags], logger=self._log)
        self._control.enable_cleanup = False  # it takes longer than a short search
        self._prober, self._selectors, self._switch = None, {}, 0
        if probe:
            from snakeasp.solver.engine.probing.prober import Prober

            self._prober = Prober(self._control)
        self._control.add("base", [], text)
        self._control.ground([("base", [])])
        return {"faults": self._faults}

    def solve(
        self,
        limit: int,
        read: list[tuple[str, int]] | None,
        assume: dict[str, bool],
        goals: dict[str, bool] | None,
        settings: dict[str, str],
    ) -> dict[str, Any]:
        """Find up to `limit` answers, 0 for all. With `read`, send each one with those atoms.

        With `goals`, each answer must meet one that no earlier answer did.
        """
        atoms = self._atoms_of(read or ())
        assumed: dict[int, str] = {}
        for text, truth in assume.items():
            if literal := self._literal(text):
                assumed[literal if truth else -literal] = text
            elif truth:  # an atom that was never grounded is false
                return {"exhausted": True, "core": [text], "conflicts": 0}
        core: list[int] = []
        unmet = None if goals is None else self._goal_literals(goals)
        switches = [] if unmet is None else [self._requiring(unmet)]

        def on_model(model: clingo.Model) -> bool:
            if 0 < limit == self._found:  # another thread's, which was under way
                return False
            self._found += 1
            if read is not None:
                shown = _plain_list(model.symbols(shown=True))
                self._send({"answer": shown, "read": _plain_list(filter(model.contains, atoms))})
            if unmet is not None:
                unmet[:] = [literal for literal in unmet if not model.is_true(literal)]
                model.context.add_clause([self._selectors[literal] for literal in unmet])
            return self._found != limit

        for key, value in settings.items():
            setattr(self._control.configuration.solve, key, value)
        result = self._control.solve([*switches, *assumed], on_model=on_model, on_core=core.extend)
        blamed = [assumed[literal] for literal in core if literal in assumed]
        conflicts = int(self._control.statistics["solving"]["solvers"]["conflicts"])
        return {"exhausted": result.exhausted, "core": blamed, "conflicts": conflicts}

    def forbid(self, cases: list[Any], among: list[Any], switch: str | None) -> dict[str, Any]:
        """For each case (true, ignored): no answer has all of `true` and no other atom `among`."""
        listed = self._atoms_of(among).items()
        with self._control.backend() as backend:
            switches = [backend.add_atom(_parsed(switch))] if switch else []
            backend.add_rule(switches, choice=True)
            for true, ignored in cases:
                spared = set(map(_parsed, ignored))
                absent = [-each for symbol, each in listed if each and symbol not in spared]
                present = [backend.add_atom(_parsed(atom)) for atom in true]
                backend.add_rule([], [*present, *absent, *switches])
        return {}

    def define(self, head: str, bodies: list[list[str]]) -> dict[str, Any]:
        ground = [body for atoms in bodies if all(body := [*map(self._literal, atoms)])]
        with self._control.backend() as backend:
            for body in ground:
                backend.add_rule([backend.add_atom(_parsed(head))], body)
        return {}

    def grounded(self, read: list[tuple[str, int]]) -> dict[str, Any]:
        return {"atoms": _plain_list(self._atoms_of(read))}

    def probe(self, question: str, **arguments: Any) -> Any:
        return getattr(self._prober, question)(**arguments)

    def measure(self, parts: list[str]) -> dict[str, Any]:
        """Ground these parts in turn, and send an answer size(Rules,Literals) for each."""
        counter = _RuleCounter()
        self._control.register_observer(counter)
        for part in parts:
            counter.rules = counter.literals = 0
            self._control.ground([(part, [])])
            size = json.dumps({"size": [counter.rules, counter.literals]})
            self._send({"answer": [size], "read": []})
        return {"faults": self._faults}

    def _literal(self, text: str) -> int:
        """An atom's program literal, or 0 if it was never grounded and so is false."""
        if not self._literals.get(text):
            atom = self._control.symbolic_atoms[_parsed(text)]
            self._literals[text] = atom.literal if atom else 0
        return self._literals[text]

    def _goal_literals(self, goals: dict[str, bool]) -> list[int]:
        """A goal whose atom was never grounded is left out, so it must be one to make it true."""
        pairs = ((self._literal(text), truth) for text, truth in goals.items())
        return [literal if truth else -literal for literal, truth in pairs if literal]

    def _requiring(self, goals: list[int]) -> int:
        """A literal to assume, so that one of these holds.

        Each use of the backend slows all later searches. So every goal gets a selector, which is
        released when the goal is no longer asked for, and what was learnt stays true.
        """
        if not self._switch or not self._selectors.keys() >= set(goals):
            for atom in filter(None, (self._switch, *self._selectors.values())):
                self._control.release_external(atom)
            with self._control.backend() as backend:
                self._switch = backend.add_atom()
                self._selectors = {goal: backend.add_atom() for goal in goals}
                for atom in self._switch, *self._selectors.values():
                    backend.add_external(atom, clingo.TruthValue.Free)
                for goal, selector in self._selectors.items():
                    backend.add_rule([], [selector, -goal])
                backend.add_rule([], [self._switch, *(-each for each in self._selectors.values())])
        for goal in self._selectors.keys() - goals:
            self._control.release_external(self._selectors.pop(goal))
        return self._switch

    def _atoms_of(self, signatures: Iterable[Sequence[Any]]) -> dict[clingo.Symbol, int]:
        """These predicates' atoms and literals. Cached, as listing them outlasts an easy search."""
        key = tuple(map(tuple, signatures))
        if key not in self._listed:
            atoms = (self._control.symbolic_atoms.by_signature(*each) for each in key)
            self._listed[key] = {atom.symbol: atom.literal for atom in chain.from_iterable(atoms)}
        return self._listed[key]

    def _log(self, code: clingo.MessageCode, message: str) -> None:
        if code in _FAULTS:
            self._faults.append(message)

    def _send(self, message: dict[str, Any]) -> None:
        with self._output:
            try:
                sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
                sys.stdout.buffer.flush()
            except OSError:
                os._exit(0)

    def _listen(self, requests: "queue.SimpleQueue[dict[str, Any]]") -> NoReturn:
        """The pipe closes when the parent ends, however it ends; so then does this process."""
        with suppress(OSError, ValueError):
            for line in sys.stdin.buffer:
                requests.put(json.loads(line))
        os._exit(0)

    def _watch(self) -> NoReturn:
        """clingo releases the interpreter while it works, so this runs during grounding too."""
        while True:
            self._busy.wait()
            time.sleep(_HEARTBEAT_SECONDS)
            if self._busy.is_set() and 0 < self._memory_cap < _resident_bytes():
                self._out_of_memory()
            # Under the lock, so that a count never arrives after the reply to its request.
            with self._output:
                if self._busy.is_set() and self._found:
                    self._send({"found": self._found})

    def _out_of_memory(self) -> NoReturn:
        self._send({"stopped": "memory", "found": self._found})
        os._exit(0)


def _resident_bytes() -> int:
    """The memory in use, its peak where only that is known, or else 0."""
    with suppress(OSError), open("/proc/self/statm") as status:
        return int(status.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    with suppress(ImportError):
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
    return 0


@lru_cache(maxsize=20_000)
def _parsed(text: str) -> clingo.Symbol:
    return clingo.parse_term(text)


def _plain_list(symbols: Iterable[clingo.Symbol]) -> list[str]:
    return list(map(_as_json, symbols))


@lru_cache(maxsize=20_000)
def _as_json(symbol: clingo.Symbol) -> str:
    """Each atom is a text of its own, so that both sides need to work it out only once."""
    return json.dumps(_plain(symbol))


def _plain(symbol: clingo.Symbol) -> Any:
    """A number, a string, a list for a tuple, or {name: arguments}."""
    kind = symbol.type
    if kind == clingo.SymbolType.Number:
        return symbol.number
    if kind == clingo.SymbolType.String:
        return symbol.string
    if kind != clingo.SymbolType.Function or symbol.negative:
        return {str(symbol): []}
    arguments, name = list(map(_plain, symbol.arguments)), symbol.name
    return {name: arguments} if name else arguments


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Worker().serve()
