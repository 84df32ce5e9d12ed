"""The computer's snake in a two-player game, in two strengths."""

from __future__ import annotations

from monocade.games.snake.field import SOLID
from monocade.games.snake.pilots.flood import Flood
from monocade.games.snake.pilots.greedy import Greedy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.body import Snake
    from monocade.games.snake.match import Match

_SLICE_WORK = 7200  # In the flood's units.
_TASK_WORK = 600
_SLICES_A_MOVE = 9  # One for each spare tick at the fastest default pace.

_SPARE = 24  # The room that a snake wants beyond its length,
_AMPLE = 60  # up to this, which keeps a race short.
_PATIENCE = 8  # It wants one less for this many steps without a meal,
_LEAST = 6  # down to this.

# What speaks against a move, in steps of the way to the food.
_FAR = 200
_CRAMPED = 100  # For each cell that the snake is short of.
_CRAMPING = -10  # For each cell that its rival is short of.
_HEAD_ON = _CRAMPED * _AMPLE  # Risking a draw beats only certain death.

# The hard pilot's tasks. Tasks 0 to 3 are the races for the four directions.
_FIND_FOOD = 4


class Easy(Greedy):
    """Looks one cell further than the greedy pilot, but now and then misses its turning."""

    def cost(self, cell: int) -> int:
        match = self.match
        field = match.field
        ways_on = 0
        for direction in range(4):
            if field.cells[field.neighbour(cell, direction)] < SOLID:
                ways_on += 1
        if not ways_on:
            return _FAR
        dozing = match.steps % 7 < 2
        if dozing and cell == field.neighbour(self.snake.head, self.snake.direction):
            return 0
        return super().cost(cell)


class Hard:
    """Keeps room for itself, takes room from a cramped rival, and otherwise heads for the food.

    For each move, both heads race for the cells. Then a flood from the food measures the way there.
    """

    def __init__(self, match: Match, player: int) -> None:
        self._match = match
        self._snake = match.snakes[player]
        self._rival = match.snakes[player ^ 1]
        self._greedy = Greedy(match, player)
        self._flood = Flood(match)
        self._targets = [0, 0, 0, 0]  # For each direction: the cell, or 0 if it is no option,
        self._costs = [0, 0, 0, 0]  # and what speaks against it.
        self._task = self._slices = 0
        self._food = self._hunger = 0

    def think(self) -> int | None:
        work = _SLICE_WORK
        if not self._slices:
            self._look()
            work -= _TASK_WORK
        self._slices += 1
        while self._task < _FIND_FOOD:
            work = self._flood.spread(work)
            if work <= 0:
                return None
            self._judge_race(self._task)
            self._start_task(self._task + 1)
            work -= _TASK_WORK
        if self._flood.spread(work) <= 0 and self._slices < _SLICES_A_MOVE and not self._found():
            return None
        self._slices = 0
        return self._choose()

    def _look(self) -> None:
        for direction in range(4):
            self._targets[direction] = self._target(self._snake, direction)
            self._costs[direction] = 0
        self._hunger = self._hunger + 1 if self._food == self._match.food else 0
        self._food = self._match.food
        self._flood.note_step()
        self._start_task(0)

    def _target(self, snake: Snake, direction: int) -> int:
        field = self._match.field
        cell = field.neighbour(snake.head, direction)
        return cell if field.cells[cell] < SOLID and direction != snake.direction ^ 2 else 0

    def _start_task(self, task: int) -> None:
        flood = self._flood
        while task < _FIND_FOOD and not self._targets[task]:
            task += 1
        self._task = task
        if task == _FIND_FOOD:
            flood.start(self._match.field.area)
            flood.add(self._food, 0)
            return
        # The rival starts first: a cell that both could reach at once is no safe room.
        flood.start(3 * self._room_wanted(self._snake))
        for direction in range(4):
            cell = self._target(self._rival, direction)
            if cell == self._targets[task]:
                self._costs[task] += _HEAD_ON
            elif cell:
                flood.add(cell, 1)
        flood.add(self._targets[task], 0)

    def _judge_race(self, direction: int) -> None:
        own, rivals = self._flood.rooms
        self._costs[direction] += _CRAMPED * max(0, self._room_wanted(self._snake) - own)
        self._costs[direction] += _CRAMPING * max(0, self._room_wanted(self._rival) - rivals)

    def _room_wanted(self, snake: Snake) -> int:
        # Caution fades while the food lies uneaten, or the round could end in a stall.
        return max(_LEAST, min(snake.length + _SPARE, _AMPLE) - self._hunger // _PATIENCE)

    def _found(self) -> bool:
        for cell in self._targets:
            if self._flood.claims[cell]:
                return True
        return False

    def _choose(self) -> int:
        choice = self._snake.direction
        least = 1 << 20
        for direction in range(4):
            cell = self._targets[direction]
            if cell:
                way = self._flood.claims[cell] // 2 or _FAR + self._greedy.cost(cell)
                if self._costs[direction] + way < least:
                    least = self._costs[direction] + way
                    choice = direction
        return choice
