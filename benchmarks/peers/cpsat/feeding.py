"""Hungry snakes: a circuit for each, and on each cell the step and the size at which it is eaten.

Time is a number on the cells, not an index of the variables, so the model has no horizon.
"""

from collections.abc import Callable
from itertools import permutations
from typing import Any

from benchmarks.grids import Cell, cell_name, cell_of, givens_of
from benchmarks.peers.cpsat.sudoku import Arcs, Sudoku, Variable, walk


def hungry_snakes(puzzle: dict[str, Any]) -> Sudoku:
    sudoku = Sudoku(puzzle["size"], givens_of(puzzle.get("grid", "")))
    _Feeding(sudoku, puzzle["rules"]["hungry_snakes"], puzzle["rules"].get("stones", ""))
    return sudoku


class _Feeding:
    def __init__(self, sudoku: Sudoku, snakes: list[dict[str, Any]], stones: str) -> None:
        self.sudoku = sudoku
        self.bodies = {each["name"]: list(map(cell_of, each["body"].split())) for each in snakes}
        taken = [*map(cell_of, stones.split()), *(c for body in self.bodies.values() for c in body)]
        self.food = [cell for cell in sudoku.cells if cell not in taken]
        self.necks = {body[-1]: body[-2] for body in self.bodies.values()}
        self.largest = max(snake["size"] for snake in snakes)
        stops = [*self.food, *self.necks]
        self.step = {cell: sudoku.number(0, len(self.food)) for cell in stops}
        self.size = {cell: sudoku.number(0, self.largest) for cell in stops}
        self.visits: dict[Cell, list[Variable]] = {cell: [] for cell in stops}
        self.paths = {snake["name"]: self._path(snake) for snake in snakes}
        self.eaten = {cell: sudoku.flag() for cell in self.food}
        for cell in self.food:
            sudoku.model.add_exactly_one(~self.eaten[cell], *self.visits[cell])
            sudoku.require(self.step[cell] + self.size[cell] == 0, ~self.eaten[cell])
        steps = sorted({step for arcs in self.paths.values() for step in arcs})
        self.moves = {
            step: sudoku.any_of(arcs[step] for arcs in self.paths.values() if step in arcs)
            for step in steps
        }
        for cell in stops:
            self._meals_from(cell)
        sudoku.answer += self.moves.values()
        sudoku.read_hidden = self._read

    def _path(self, snake: dict[str, Any]) -> Arcs:
        sudoku, body = self.sudoku, self.bodies[snake["name"]]
        row, column = (min(max(place, 1), sudoku.size) for place in cell_of(snake["hideout"]))
        head, door = body[-1], (row, column)
        sudoku.model.add(self.step[head] == 0)
        sudoku.model.add(self.size[head] == sum(sudoku.digit[cell] for cell in body))
        sudoku.model.add(self.size[door] == snake["size"])
        if head == door:
            return {}
        visited = {cell: sudoku.flag() for cell in (head, *self.food)}
        arcs = {
            (cell, near): sudoku.flag()
            for cell in visited
            for near in sudoku.beside(cell)
            if near in self.food and cell != door
        }
        sudoku.clause(visited[head])
        sudoku.circuit({**arcs, (door, head): visited[head]}, visited)
        for cell, is_visited in visited.items():
            self.visits[cell].append(is_visited)
            # Implied: each step to the door adds at least 1, and the way here took its steps.
            to_door = abs(cell[0] - door[0]) + abs(cell[1] - door[1])
            from_head = abs(cell[0] - head[0]) + abs(cell[1] - head[1])
            sudoku.require(self.size[cell] <= snake["size"] - to_door, is_visited)
            sudoku.require(self.step[cell] >= from_head, is_visited)
        return arcs

    def _meals_from(self, cell: Cell) -> None:
        sudoku, digit = self.sudoku, self.sudoku.digit
        meals = [near for near in sudoku.beside(cell) if (cell, near) in self.moves]
        for meal in meals:
            move = self.moves[cell, meal]
            sudoku.require(self.step[meal] == self.step[cell] + 1, move)
            sudoku.require(self.size[meal] == self.size[cell] + digit[meal], move)
            sudoku.require(3 * digit[meal] <= self.size[cell], move)
        excuses = {meal: self._excuses(cell, meal) for meal in meals}
        for meal, other in permutations(meals, 2):
            # What it leaves must be smaller, or as large and straight ahead.
            wanted = self.moves[cell, meal], *(~excuse for excuse in excuses[other])
            sudoku.require(digit[meal] >= digit[other], *wanted)
            behind = 2 * cell[0] - other[0], 2 * cell[1] - other[1]
            if self.necks.get(cell) != behind:
                turns = [~self.moves[behind, cell]] if (behind, cell) in self.moves else []
                sudoku.require(digit[meal] > digit[other], *wanted, *turns)

    def _excuses(self, cell: Cell, meal: Cell) -> list[Variable]:
        """Why a head here cannot have the meal: too large, gone, or lost to a smaller snake."""
        sudoku = self.sudoku
        too_large, gone, lost = sudoku.flag(), sudoku.flag(), sudoku.flag()
        sudoku.require(3 * sudoku.digit[meal] > self.size[cell], too_large)
        sudoku.require(3 * sudoku.digit[meal] <= self.size[cell], ~too_large)
        sudoku.require(self.step[meal] <= self.step[cell], gone)
        sudoku.require(self.step[meal] == self.step[cell] + 1, lost)
        sudoku.require(self.size[meal] - sudoku.digit[meal] < self.size[cell], lost)
        sudoku.clause(~gone, self.eaten[meal])
        sudoku.clause(~lost, self.eaten[meal])
        return [too_large, gone, lost]

    def _read(self, value: Callable[[Variable], int]) -> dict[str, Any]:
        snakes = {
            name: [cell_name(cell) for cell in body[:-1] + walk(body[-1], self.paths[name], value)]
            for name, body in self.bodies.items()
        }
        return {"snakes": snakes}
