"""The rules of a level, and the progress that is kept from one to the next."""

from __future__ import annotations

from monocade.games.snake.campaign.levels import LEVELS, plan_of
from monocade.games.snake.field import BONUS, DOOR, EXIT
from monocade.games.snake.rules import ATE, REACHED_GOAL, Items, Match
from monocade.games.snake.saving import CLEARED, LATEST, STARRED, SWIFT, UNSCATHED
from monocade.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.options import Variant

SPARE_LIVES = 2
_STAR_STEPS = 60  # Longer than in an open arena, as walls lengthen the way.


class Star(Items):
    """The only item in a level. It earns a medal, and no points."""

    caught = False

    def count_meal(self) -> None:
        if not self.caught:
            super().count_meal()

    def bonus(self) -> int:
        return 0


class Quest(Match):
    """One level: eat `target` foods, then leave by the exit.

    `scores[0]` counts the foods. Once the exit opens, `food` is its cell, so reaching it is handled
    as a meal.
    """

    def __init__(self, variant: Variant, random: Random) -> None:
        self.level = self.target = self.exit = 0
        super().__init__(variant, random)
        self.items: Star = Star(self.field, random, False)
        self.items.odds = (BONUS,)
        self.items.lifetime = _STAR_STEPS

    def enter(self, level: int) -> None:
        """Begin a level. Its seed is the same in every try, so that step counts can be compared."""
        variant = self.variant
        field = self.field
        self.level = level
        _, self.target, variant.speed, variant.length, field.wrap, x, y, _ = LEVELS[level]
        field.plan = plan_of(level)
        self.exit = field.cell(x, y)
        self.random.set_state(*Random(level).state())
        self.scores[0] = self.steps = self.items.meals = 0
        self.lives = SPARE_LIVES
        self.over = self.items.caught = False
        self.next_round()

    def medals(self) -> int:
        earned = UNSCATHED if self.lives == SPARE_LIVES else 0
        earned |= STARRED if self.items.caught else 0
        return earned | (SWIFT if self.steps <= LEVELS[self.level][-1] else 0)

    def hang_door(self) -> None:
        """Put the exit on the field, open or shut."""
        self.field.cells[self.exit] = EXIT if self.food == self.exit else DOOR

    def _collect(self) -> int:
        if self.snakes[0].target == self.items.cell:
            self.items.caught = True
        return super()._collect()

    def _finish_meal(self) -> int:
        if self.food == self.exit:
            self.food = 0
            return self._end_round(REACHED_GOAL)
        self._lay_food()
        if self.food != self.exit:
            self.items.count_meal()
        return ATE

    def _lay_food(self) -> None:
        self.food = self.exit if self.scores[0] >= self.target else 0
        if self.exit:  # There is none before a level is entered.
            self.hang_door()
        if self.food:
            self.items.remove()
        else:
            super()._lay_food()


def progress_of(data: bytes, level: int) -> int:
    return data[level] if level < len(data) else 0


def is_open(data: bytes, level: int) -> bool:
    return level == 0 or progress_of(data, level - 1) & CLEARED != 0


def latest(data: bytes) -> int:
    marked = [level for level in range(len(LEVELS)) if progress_of(data, level) & LATEST]
    return marked[0] if marked and is_open(data, marked[0]) else 0


def noted(data: bytes, level: int, earned: int, offered: int) -> bytes:
    """Return the progress with the bits `earned` added to `level`, and LATEST on `offered`."""
    progress = bytearray([byte & ~LATEST for byte in data + bytes(max(0, len(LEVELS) - len(data)))])
    progress[level] |= earned
    progress[offered] |= LATEST
    return bytes(progress)
