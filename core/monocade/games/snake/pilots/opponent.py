"""The computer's snake in a two-player game, in two strengths."""

from __future__ import annotations

from monocade.games.snake.field import SOLID
from monocade.games.snake.pilots.flood import Flood
from monocade.games.snake.pilots.greedy import Greedy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.body import Snake
    from monocade.games.snake.match import Match

_SLICE_CELLS = 88
_RACE_SLICES = 2
_SPARE = 24  # The room that a snake wants beyond its length,
_AMPLE = 60  # up to this, since a race is stopped early.
_PATIENCE = 8  # It wants one less for this many steps without a meal,
_LEAST = 6  # down to this.

# What speaks against a move, in steps of the way to the food.
_FAR = 200
_CRAMPED = 100  # For each cell that the snake is short of.
_CRAMPING = -10  # For each cell that its rival is short of.
_HEAD_ON = _CRAMPED * _AMPLE  # Risking a draw beats only certain death.

# The hard pilot's tasks. Tasks 0 to 3 are the races for the four directions.
_LOOK = -2
_FIND_FOOD = -1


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

    One flood measures the way to the food. Then, for each move, both heads race for the cells.
    """

    def __init__(self, match: Match, player: int) -> None:
        self._match = match
        self._snake = match.snakes[player]
        self._rival = match.snakes[player ^ 1]
        self._flood = Flood(match)
        self._targets = [0, 0, 0, 0]  # For each direction: the cell, or 0 if it is no option,
        self._costs = [0, 0, 0, 0]  # and what speaks against it.
        self._task = _LOOK
        self._slices = 0
        self._food = self._hunger = 0

    def think(self) -> int | None:
        flood = self._flood
        if self._task == _LOOK:
            self._look()
        if self._task == _FIND_FOOD:
            if not flood.spread(_SLICE_CELLS) or self._food_is_found():
                for direction in range(4):
                    self._costs[direction] = flood.claims[self._targets[direction]] // 2 or _FAR
                self._task = 0
            return None
        while self._task < 4 and not self._targets[self._task]:
            self._task += 1
        if self._task < 4:
            self._race(self._task)
            return None
        self._task = _LOOK
        choice = self._snake.direction
        for direction in range(4):
            if self._targets[direction] and (
                not self._targets[choice] or self._costs[direction] < self._costs[choice]
            ):
                choice = direction
        return choice

    def _look(self) -> None:
        for direction in range(4):
            self._targets[direction] = self._target(self._snake, direction)
        self._hunger = self._hunger + 1 if self._food == self._match.food else 0
        self._food = self._match.food
        self._flood.note_step()
        self._flood.clear()
        self._flood.add(self._match.food, 0)
        self._task = _FIND_FOOD

    def _target(self, snake: Snake, direction: int) -> int:
        field = self._match.field
        cell = field.neighbour(snake.head, direction)
        return cell if field.cells[cell] < SOLID and direction != snake.direction ^ 2 else 0

    def _food_is_found(self) -> bool:
        for cell in self._targets:
            if self._flood.claims[cell]:
                return True
        return False

    def _race(self, direction: int) -> None:
        """Do one slice of a move's race. After the last, add the result to the move's cost."""
        flood = self._flood
        if not self._slices:
            # The rival starts first: a cell that both could reach at once is no safe room.
            flood.clear()
            for turn in range(4):
                cell = self._target(self._rival, turn)
                if cell == self._targets[direction]:
                    self._costs[direction] += _HEAD_ON
                elif cell:
                    flood.add(cell, 1)
            flood.add(self._targets[direction], 0)
        self._slices += 1
        spreading = flood.spread(_SLICE_CELLS)
        shortage = self._shortage(self._snake, flood.rooms[0])
        if not (spreading and shortage and self._slices < _RACE_SLICES):
            self._costs[direction] += _CRAMPED * shortage
            self._costs[direction] += _CRAMPING * self._shortage(self._rival, flood.rooms[1])
            self._slices = 0
            self._task += 1

    def _shortage(self, snake: Snake, room: int) -> int:
        # Caution fades while the food lies uneaten, or the round could end in a stall.
        wanted = min(snake.length + _SPARE, _AMPLE) - self._hunger // _PATIENCE
        return max(0, max(wanted, _LEAST) - room)
