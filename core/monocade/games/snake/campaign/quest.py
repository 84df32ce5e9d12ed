"""The rules that every level has."""

from __future__ import annotations

from monocade.games.snake.field import BONUS, DOOR, EXIT, FREE
from monocade.games.snake.rules import ATE, REACHED_GOAL, Match
from monocade.games.snake.saving import STARRED, SWIFT, UNSCATHED
from monocade.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.options import Variant
    from monocade.games.snake.view.status import Layout

    class Level(Variant):
        """What `levels` adds to a Variant. A board has no room for a class of its own."""

        number: int
        seed: int  # With `depth`, it makes a floor of the abyss.
        depth: int
        name: bytes
        tip: bytes
        foods: int
        lives: int  # Spare ones.
        par: int  # The most steps that earn the medal for a short way, or 0 if there is none.
        walls: bytes  # As `SnakeField` takes them.
        layout: Layout
        exit: int
        start: int  # The head's cell in a room that is laid out, or else 0.
        # Only a room has the rest.
        text: bytes
        ground: bytearray  # What lies on each cell, of all that has not been taken.
        leaps: dict[int, int]  # From each of a portal's cells to its twin's.
        saws: list[tuple[int, int, int, int]]  # Each one's first corner, offset, span and lead.
        keys: int  # In hand.
        taken: list[int]  # The cell of each food that is gone, and the corner of each key and lock.
        pictures: dict[int, bytes]  # By the top left cell of each portal, key and lock.


SPARE_LIVES = 2
FIRST_ROOM = 15  # The levels before it are mazes, in which the food comes one at a time.
DUEL = 30
OPENED = -1  # The outcome of a step onto a key, or through a lock.
_STAR_STEPS = 60  # Longer than in an open arena, as walls lengthen the way.


class Quest(Match):
    """One level: eat its foods, then leave by the exit.

    `scores[0]` counts the foods. Once the exit opens, `food` is its cell, so reaching it is handled
    as a meal. A level's seed is the same in every try, so that step counts can be compared.
    """

    variant: Level
    caught = False  # Whether the star has been.

    def __init__(self, level: Level) -> None:
        super().__init__(level, Random(0))
        field = self.field
        field.plan = level.walls
        field.exit = level.exit
        field.start = level.start or field.start
        self.random.set_state(*Random(level.number).state())
        self.items.worthless = True
        self.items.odds = (BONUS,)
        self.items.lifetime = _STAR_STEPS
        self.lives = level.lives
        self.next_round()

    def medals(self) -> int:
        earned = UNSCATHED if self.lives == SPARE_LIVES and not self.rounds[-1] else 0
        earned |= STARRED if self.caught else 0
        return earned | (SWIFT if self.steps <= self.variant.par else 0)

    def door_ahead(self) -> int:
        """Return the shut door in the next step's way, if the snake can still turn aside, or 0."""
        snake = self.snakes[0]
        cell = self.field.neighbour(snake.head, snake.next_direction())
        if self.field.cells[cell] == DOOR:
            for direction in range(4):
                if snake.can_go(direction, True):
                    return cell
        return 0

    def furnish(self) -> bool:
        """Add what a restored match lacks, and tell whether it fits this level."""
        short = self.variant.foods - self.scores[0]
        is_open = self.food == self.field.exit
        fits = is_open or self.field.cells[self.field.exit] in (FREE, DOOR)
        self._hang_door()
        return fits and short >= 0 and is_open == (short == 0)

    def _hang_door(self) -> None:
        field = self.field
        if field.exit:
            field.cells[field.exit] = EXIT if self.food == field.exit else DOOR

    def _collect(self) -> int:
        if self.snakes[0].target == self.items.cell:
            self.caught = True
        return super()._collect()

    def _finish_meal(self) -> int:
        if self.food == self.field.exit:
            self.food = 0
            return self._end_round(REACHED_GOAL)
        self._lay_food()
        if not (self.food == self.field.exit or self.caught):
            self.items.count_meal()
        return ATE

    def _lay_food(self) -> None:
        self.food = self.field.exit if self.scores[0] >= self.variant.foods else 0
        self._hang_door()
        if not self.food:
            super()._lay_food()
