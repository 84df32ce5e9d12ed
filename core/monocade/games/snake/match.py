"""Snake's rules, a step at a time: no pixels, no buttons and no ticks."""

from __future__ import annotations

from monocade.games.snake.body import Snake
from monocade.games.snake.field import BONUS, FOOD, LEFT, LIFE, RIGHT, SLOW, SOLID, Field
from monocade.games.snake.items import Items

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.variant import Variant
    from monocade.rng import Random

# What a step came to. From CRASHED up, the round is over.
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


class Match:
    """A game for one snake, or rounds between two.

    When a round ends, `round_winner` is a player or None, and either the match is `over` or
    `next_round` starts another (for one player, the next life).
    """

    def __init__(self, variant: Variant, random: Random) -> None:
        self.variant = variant
        self._random = random
        self.field = Field(variant.width, variant.height, variant.wrap, variant.walls)
        self.snakes = [Snake(self.field, player) for player in range(variant.players)]
        self._duel = variant.players == 2
        self.items = Items(self.field, random, variant.players == 1)
        self.scores = [0] * variant.players
        self.rounds = [0] * variant.players
        self.lives = 0  # Spare ones.
        self.steps = 0
        self.over = False
        # A pilot that has not eaten in this many steps is going round in circles.
        self._patience = 4 * variant.area if variant.pilots[0] else -1
        self.next_round()

    def next_round(self) -> None:
        field = self.field
        length = self.variant.length
        field.empty()
        self.items.remove()
        if not self._duel:
            self.snakes[0].place(field.cell(field.width // 2, field.height // 2), RIGHT, length)
        else:
            # The second start is the first turned by half a turn, on a row of its own.
            head = field.cell(max(length - 1, field.width // 4), (field.height + 1) // 2)
            self.snakes[0].place(head, RIGHT, length)
            self.snakes[1].place(len(field.cells) - 1 - head, LEFT, length)
        self.round_winner: int | None = None
        self.slow_steps = 0
        self._lay_food()

    def step(self) -> int:
        """Move every snake one cell at the same moment, and return what came of it."""
        first = self.snakes[0]
        if first.aim() or self._duel:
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
        if steps == self._stalls_at:
            return self._end_round(STALLED)
        return outcome

    def _eventful_step(self) -> int:
        """Make a step in which there is another snake, or something ahead."""
        if self._duel:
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
            content = self.field.cells[self.snakes[player].target]
            if content == FOOD:
                self.scores[player] += self.variant.points
            elif LIFE <= content <= BONUS:
                if content == SLOW:
                    self.slow_steps = SLOW_STEPS + 1  # This step does not count.
                elif content == LIFE and self.lives < MAX_LIVES:
                    self.lives += 1
                else:  # A life that there is no room for counts as a bonus.
                    self.scores[player] += self.variant.points * self.items.bonus()
                self.items.remove()
                outcome = TOOK_ITEM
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
        self._stalls_at = self.steps + self._patience
        self.food = self.field.random_free_cell(self._random)
        if not self.food:  # The last free cell may be under an item.
            self.food = self.items.cell
            self.items.remove()
        if self.food:
            self.field.put(self.food, FOOD)

    def _end_round(self, outcome: int) -> int:
        if not self._duel:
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
