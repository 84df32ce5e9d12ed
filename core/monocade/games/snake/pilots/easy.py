"""The easy opponent. It is short-sighted and sleepy, but it gives way, and cannot be outwaited."""

from __future__ import annotations

from monocade.games.snake.field import SOLID
from monocade.games.snake.pilots.greedy import FAR, GreedyPilot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.rules import Match

_SIGHT = 6  # It takes a gap of so many cells for room enough, however long it is itself.
_LEAD = 5  # It stops eating once it is so much longer than its rival,
_NEAR_GOAL = 20  # unless the goal is a length of no more than this.

# The costs of a move that is worse than any dead end.
_RISK = FAR * _SIGHT  # The rival could enter the same cell.
_CRASH = 2 * _RISK
_HEAD_ON = 3 * _RISK  # The rival is likely to, on its way to the food.


class EasyPilot(GreedyPilot):
    """Traps itself only once it is long, and grows long only if its rival does."""

    def __init__(self, match: Match, player: int) -> None:
        super().__init__(match, player)
        self._rival = match.snakes[player ^ 1]
        self._targets = [0, 0, 0, 0]  # The rival's.
        self._likeliest = 0  # Of those, the nearest to the food.
        self._cells = [0] * _SIGHT

    def think(self) -> int | None:
        self._watch_rival()
        choice = self._snake.direction
        least = _HEAD_ON + 1
        for direction in range(4):
            cell = self._target(self._snake, direction)
            cost = self.cost(cell, direction) if cell else _CRASH
            if cost < least and direction != self._snake.direction ^ 2:
                least = cost
                choice = direction
        return choice

    def cost(self, cell: int, direction: int) -> int:
        match = self._match
        snake = self._snake
        if cell in self._targets:
            return _HEAD_ON if cell == self._likeliest else _RISK
        way = super().cost(cell, direction)
        if snake.length >= self._rival.length + _LEAD and match.variant.goal > _NEAR_GOAL:
            way = 2 if cell == match.food else int(direction != snake.direction)
        elif match.steps % 7 < 2 and direction == snake.direction:  # It misses its turning.
            way = 0
        return way + FAR * (_SIGHT - self._room(cell))

    def _watch_rival(self) -> None:
        least = FAR
        for direction in range(4):
            self._targets[direction] = cell = self._target(self._rival, direction)
            way = super().cost(cell, direction) + (direction != self._rival.direction)
            if cell and way < least:
                least = way
                self._likeliest = cell

    def _room(self, start: int) -> int:
        """Count the cells, up to _SIGHT, that lead on from one and are not the rival's to take."""
        field = self._match.field
        cells = self._cells
        for at in range(_SIGHT):
            cells[at] = start
        at = 0
        count = 1
        while at < count:
            for direction in range(4):
                cell = field.neighbour(cells[at], direction)
                if field.cells[cell] < SOLID and cell not in cells and cell not in self._targets:
                    cells[count] = cell
                    count += 1
                    if count == _SIGHT:
                        return count
            at += 1
        return count
