"""Timed pick-ups. Time is counted in steps, so an item is as easy to reach at any speed."""

from __future__ import annotations

from monocade.games.snake.field import BONUS, FREE, LIFE, SLOW, Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.rng import Random

_MEALS_BETWEEN = 4
_DRAW = (BONUS, BONUS, BONUS, SLOW, SLOW, LIFE)


class Items:
    """The one item that may be on the field: its `kind`, its `cell` (or 0) and its steps `left`."""

    def __init__(self, field: Field, random: Random, lives_allowed: bool) -> None:
        self._field = field
        self._random = random
        self._kinds = len(_DRAW) if lives_allowed else len(_DRAW) - 1
        self._meals = 0
        self.lifetime = field.width + field.height  # Enough to cross from corner to corner.
        self.kind = FREE
        self.cell = 0
        self.left = 0

    def count_meal(self) -> None:
        """Put a new item out after every few foods."""
        self._meals += 1
        if self._meals >= _MEALS_BETWEEN and not self.cell:
            self.cell = self._field.random_free_cell(self._random)
            if self.cell:
                self._meals = 0
                self.kind = _DRAW[self._random.below(self._kinds)]
                self.left = self.lifetime
                self._field.put(self.cell, self.kind)

    def bonus(self) -> int:
        """Return how many foods a bonus is worth now: 9 when new, 1 at the last."""
        return 1 + 9 * (self.left - 1) // self.lifetime

    def age(self) -> None:
        self.left -= 1
        if not self.left:
            self.remove()

    def remove(self) -> None:
        if self.cell and self._field.cells[self.cell] == self.kind:
            self._field.put(self.cell, FREE)
        self.cell = self.left = 0
