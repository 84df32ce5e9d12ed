"""Snake's rules, a step at a time: no pixels, no buttons and no ticks."""

from __future__ import annotations

from monocade.games.snake.field import (
    BONUS,
    EAST,
    FOOD,
    FREE,
    LIFE,
    SLOW,
    SOLID,
    WEST,
    Snake,
    SnakeField,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.options import Variant
    from monocade.rng import Random

# The outcomes of a step. From CRASHED up, the round is over.
MOVED = 0
ATE = 1
TOOK_ITEM = 2
SLOW_WORE_OFF = 3
CRASHED = 4
STALLED = 5
REACHED_GOAL = 6

ROUNDS_TO_WIN = 3
MAX_LIVES = 3
SLOW_STEPS = 40
_MEALS_BETWEEN = 4
_ITEM_ODDS = (BONUS, BONUS, BONUS, SLOW, SLOW, LIFE)


class Match:
    """A game for one snake, or rounds between two.

    When a round ends, `round_winner` is a player or None, and either the match is `over` or
    `next_round` starts another (for one player, the next life).
    """

    field_kind = SnakeField

    def __init__(self, variant: Variant, random: Random) -> None:
        self.variant = variant
        self.random = random
        self.field = self.field_kind(variant.width, variant.height, variant.wrap, variant.plan)
        self.snakes = [Snake(self.field, player, variant.goal) for player in range(variant.players)]
        self.duel = variant.players == 2
        self.items = Items(self.field, random, variant.players == 1)
        self.scores = [0] * variant.players
        self.rounds = [0] * variant.players
        self.lives = 0  # Spare ones.
        self.steps = self.round_number = 0
        self.over = False
        self.taken = self.gain = 0  # The cell of the last food or item taken, and its points.
        # A pilot that has not eaten in this many steps is going round in circles.
        self._patience = 4 * variant.area if variant.pilots[0] else -1
        self.next_round()

    def next_round(self) -> None:
        field = self.field
        length = self.variant.length
        self.round_number += 1
        field.empty()
        self.items.remove()
        if not self.duel:
            self.snakes[0].place(field.start, EAST, length)
        else:
            # The second start is the first turned by half a turn, on a row of its own.
            head = field.cell(max(length - 1, field.width // 4), (field.height + 1) // 2)
            self.snakes[0].place(head, EAST, length)
            self.snakes[1].place(len(field.cells) - 1 - head, WEST, length)
        self.round_winner: int | None = None
        self.slow_steps = 0
        self._lay_food()

    def step(self) -> int:
        """Move every snake one cell at the same moment, and return what came of it."""
        first = self.snakes[0]
        if first.aim() or self.duel:
            outcome = self._eventful_step()
            if outcome >= CRASHED:
                return outcome
        else:
            outcome = MOVED
            first.advance(False)
        self.steps = steps = self.steps + 1
        if self.slow_steps:
            self.slow_steps -= 1
            if not (self.slow_steps or outcome):
                outcome = SLOW_WORE_OFF
        if self.items.cell:
            self.items.age()
        if outcome == ATE:
            return self._finish_meal()
        if steps - self.food_since == self._patience:
            return self._end_round(STALLED)
        return outcome

    def _eventful_step(self) -> int:
        """Make a step in which there is another snake, or something ahead."""
        if self.duel:
            self.snakes[1].aim()
        if self._find_crashes():
            return self._end_round(CRASHED)
        outcome = self._collect()
        for snake in self.snakes:
            snake.advance(snake.target == self.food)
            if snake.head == self.food:
                outcome = ATE
        return outcome

    def _find_crashes(self) -> bool:
        crashed = False
        for snake in self.snakes:
            target = snake.target
            snake.crashed = self.field.cells[target] >= SOLID
            for other in self.snakes:
                if target == other.tail and self.variant.tail_safe and other.target != self.food:
                    snake.crashed = False
            for other in self.snakes:
                swapped = target == other.head and other.target == snake.head
                if other is not snake and (swapped or target == other.target):
                    snake.crashed = True
            crashed = crashed or snake.crashed
        return crashed

    def _collect(self) -> int:
        outcome = MOVED
        for player in range(len(self.snakes)):
            target = self.snakes[player].target
            content = self.field.cells[target]
            if not content or content > BONUS:
                continue
            gain = self.variant.points
            if content == SLOW:
                self.slow_steps = SLOW_STEPS + 1  # This step does not count.
                gain = 0
            elif content == LIFE and self.lives < MAX_LIVES:
                self.lives += 1
                gain = 0
            elif content != FOOD:  # A life that there is no room for counts as a bonus.
                gain *= self.items.bonus()
            if content != FOOD:
                self.items.remove()
                outcome = TOOK_ITEM
            self.scores[player] += gain
            self.taken = target
            self.gain = gain
        return outcome

    def _finish_meal(self) -> int:
        self.food = 0
        if max(self.snakes[0].length, self.snakes[-1].length) < self.variant.goal:
            self._lay_food()
        if not self.food:
            return self._end_round(REACHED_GOAL)
        if self.variant.items:
            self.items.count_meal()
        return ATE

    def _lay_food(self) -> None:
        self.food_since = self.steps
        self.food = self.field.random_free_cell(self.random)
        if not self.food:  # The last free cell may be under an item.
            self.food = self.items.cell
            self.items.remove()
        if self.food:
            self.field.cells[self.food] = FOOD

    def may_set_off(self, snake: Snake, direction: int) -> bool:
        """Tell whether to let a snake that stands still take its next step in a direction."""
        return snake.can_go(direction, self.variant.tail_safe)

    def _end_round(self, outcome: int) -> int:
        if not self.duel:
            self.round_winner = 0 if outcome == REACHED_GOAL else None
            self.over = outcome != CRASHED or not self.lives
            if not self.over:
                self.lives -= 1
            return outcome
        first, second = self.snakes
        lead = int(second.crashed) - int(first.crashed)
        if outcome == REACHED_GOAL:
            lead = first.length - second.length
        if lead:
            self.round_winner = winner = 0 if lead > 0 else 1
            self.rounds[winner] += 1
            self.over = self.rounds[winner] == ROUNDS_TO_WIN
        elif outcome == STALLED:
            self.over = True
        return outcome


class Items:
    """The one item that may be on the field: its `kind`, its `cell` (or 0) and its steps `left`.

    Time is counted in steps, so an item is as easy to reach at any speed.
    """

    worthless = False  # A level's star earns a medal, and no points.

    def __init__(self, field: SnakeField, random: Random, lives_allowed: bool) -> None:
        self._field = field
        self._random = random
        self.odds: tuple[int, ...] = _ITEM_ODDS if lives_allowed else _ITEM_ODDS[:-1]
        self.meals = 0  # Since the last item, up to the number that brings the next.
        self.lifetime = field.width + field.height  # Enough to cross from corner to corner.
        self.kind = FREE
        self.cell = 0
        self.left = 0

    def count_meal(self) -> None:
        """Put a new item out after every few foods."""
        self.meals = min(self.meals + 1, _MEALS_BETWEEN)
        if self.meals == _MEALS_BETWEEN and not self.cell:
            self.cell = self._field.random_free_cell(self._random)
            if self.cell:
                self.meals = 0
                self.kind = self.odds[self._random.below(len(self.odds))]
                self.left = self.lifetime
                self._field.cells[self.cell] = self.kind

    def bonus(self) -> int:
        """Return how many foods a bonus is worth now: 9 when new, 1 at the last."""
        return 0 if self.worthless else 1 + 9 * (self.left - 1) // self.lifetime

    def age(self) -> None:
        self.left -= 1
        if not self.left:
            self.remove()

    def remove(self) -> None:
        if self.cell and self._field.cells[self.cell] == self.kind:
            self._field.cells[self.cell] = FREE
        self.cell = self.left = 0
