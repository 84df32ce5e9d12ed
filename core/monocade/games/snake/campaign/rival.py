"""The duel's rules, and the computer's snake.

The hard opponent would not fit a small board beside the campaign, so this one only finds its way.
"""

from __future__ import annotations

from struct import pack_into

from monocade.games.snake.campaign.quest import Quest
from monocade.games.snake.field import SOLID, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.rules import Match

_CELLS_A_SLICE = 50
_QUEUE = 64  # The size of a ring buffer. A flood's edge has fewer cells.
_DIGESTING = 4  # For so many steps after any meal, it goes straight on if it can.
# Penalties, in steps to the food.
_NO_WAY = 255
_HEAD_ON = 300
_DEAD_END = 600


class Duel(Quest):
    """Rounds as in any game of two snakes, with a star and without an exit."""

    def rival(self) -> Rival:
        return Rival(self)

    def furnish(self) -> bool:
        return True

    def _finish_meal(self) -> int:
        if max(self.snakes[0].length, self.snakes[1].length) == self.variant.goal:
            self.food = self.field.exit  # So the meal ends the round.
        return super()._finish_meal()


class Rival:
    """Takes the shortest way to the food, and shuns the player's head and dead ends."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._distances = bytearray(len(match.field.cells))
        self._zeros = f"{len(self._distances)}s"
        self._queue = Words(_QUEUE).values
        self._next = self._end = 0

    def think(self) -> int | None:
        field = self._match.field
        distances = self._distances
        queue = self._queue
        if not self._end:
            pack_into(self._zeros, distances, 0, b"")
            queue[0] = self._match.food
            distances[queue[0]] = self._end = 1
        for _ in range(_CELLS_A_SLICE):
            if self._next == self._end:
                self._next = self._end = 0
                return self._choose()
            here = queue[self._next % _QUEUE]
            self._next += 1
            for offset in field.offsets:
                cell = here + offset
                if not distances[cell] and field.cells[cell] < SOLID:
                    distances[cell] = min(distances[here] + 1, _NO_WAY)
                    queue[self._end % _QUEUE] = cell
                    self._end += 1
        return None

    def _choose(self) -> int:
        match = self._match
        field = match.field
        player, snake = match.snakes
        choice = snake.direction
        least = 1 << 20
        for direction in range(4):
            if snake.can_go(direction, False):
                cell = snake.head + field.offsets[direction]
                cost = self._distances[cell] or _NO_WAY
                if direction == snake.direction and match.steps < match.food_since + _DIGESTING:
                    cost = 0
                risk = _DEAD_END
                for offset in field.offsets:
                    if field.cells[cell + offset] < SOLID:
                        risk = _HEAD_ON if player.head - cell in field.offsets else 0
                cost += risk
                if cost < least:
                    least = cost
                    choice = direction
        return choice
