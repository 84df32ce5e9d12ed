"""The hard opponent, which judges each move by the room that it leaves to both snakes."""

from __future__ import annotations

from struct import pack_into

from monocade.games.snake.field import BORDER, PLAYERS, SOLID, Words
from monocade.games.snake.pilots.greedy import FAR, GreedyPilot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.field import Snake
    from monocade.games.snake.rules import Match

# Work is counted in operations, each weighted by the microseconds that it takes on an RP2040.
_FLOOD_SLICE_WORK = 7200
_TASK_WORK = 600
_CELL_WORK = 95
_OBSTACLE_WORK = 50
_FLOOD_SLICES = 9  # Per move: one for each spare tick at the fastest default speed.

_SPARE = 24  # A snake wants room for its length and this many more cells,
_AMPLE = 60  # but for no more than this, which keeps a flood short.
_CAUTION_STEPS = 8  # It wants one cell less for each 8 steps without a meal,
_LEAST = 6  # down to this.

# The penalties of a move. One unit equals one more step to the food.
_CRAMPED = 100  # For each cell that the snake is short of.
_CRAMPING = -10  # For each cell that its rival is short of.
_HEAD_ON = _CRAMPED * _AMPLE  # A possible head-on crash is chosen only over certain death.

_FIND_FOOD = 4  # The hard pilot's last task. Tasks 0 to 3 are the races for the four directions.
# The flood keeps a byte for each cell, since the smallest boards have no room for more.
_BYTE = 255
_QUEUE = 256  # The size of a ring buffer. A flood's edge has far fewer cells.


class HardPilot(GreedyPilot):
    """Keeps room for itself, takes room from a cramped rival, and otherwise heads for the food.

    For each move, both heads race for the cells. Then a flood from the food measures the way there.
    """

    def __init__(self, match: Match, player: int) -> None:
        super().__init__(match, player)
        self._flood = Flood(match)
        self._rival = match.snakes[player ^ 1]
        self._targets = [0, 0, 0, 0]  # For each direction: the cell, or 0 if it is no option,
        self._costs = [0, 0, 0, 0]  # and its penalty.
        self._task = self._slices = 0

    def think(self) -> int | None:
        work = _FLOOD_SLICE_WORK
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
        if self._flood.spread(work) <= 0 and self._slices < _FLOOD_SLICES and not self._found():
            return None
        self._slices = 0
        return super().think()

    def _look(self) -> None:
        for direction in range(4):
            self._targets[direction] = self._target(self._snake, direction)
            self._costs[direction] = 0
        self._flood.note_step()
        self._start_task(0)

    def cost(self, cell: int, direction: int) -> int:
        way = self._flood.claims[cell] // 2 or FAR + super().cost(cell, direction)
        return self._costs[direction] + way

    def _start_task(self, task: int) -> None:
        flood = self._flood
        while task < _FIND_FOOD and not self._targets[task]:
            task += 1
        self._task = task
        if task == _FIND_FOOD:
            flood.start(self._match.field.area)
            flood.add(self._match.food, 0)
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
        hunger = self._match.steps - self._match.food_since
        return max(_LEAST, min(snake.length + _SPARE, _AMPLE) - hunger // _CAUTION_STEPS)

    def _found(self) -> bool:
        for cell in self._targets:
            if self._flood.claims[cell]:
                return True
        return False


class Flood:
    """A sliced breadth-first flood, in which two sides race for the free cells.

    `claims[cell]` is twice the step at which a cell is reached, plus the side, or else 0.
    `rooms[side]` counts a side's cells. A snake's cell opens once its tail would have left it.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self.claims = bytearray(len(match.field.cells))
        self._zeros = f"{len(self.claims)}s"  # A `struct` format that fills `claims` with zeros.
        self._entered = bytearray(len(match.field.cells))
        self._queue = Words(_QUEUE).values
        self.rooms = [0, 0]
        self._next = self._end = self._limit = self._round = 0

    def note_step(self) -> None:
        """Call this before every step, so that the flood knows the age of each body cell."""
        match = self._match
        for snake in match.snakes:
            for behind in range(1 if match.round_number == self._round else snake.length):
                self._entered[snake.segment(behind)] = match.steps - behind & _BYTE
        self._round = match.round_number

    def start(self, limit: int) -> None:
        """Begin a flood that ends once it has spread from `limit` cells."""
        self._limit = limit
        pack_into(self._zeros, self.claims, 0, b"")
        self._next = self._end = self.rooms[0] = self.rooms[1] = 0

    def add(self, cell: int, side: int) -> None:
        """Start a side from a cell that it reaches in one step. The first added wins ties."""
        if not self.claims[cell]:
            self.claims[cell] = 2 + side
            self._queue[self._end] = cell
            self._end += 1
            self.rooms[side] += 1

    def spread(self, work: int) -> int:
        """Do about `work`. Return the rest, which is positive only once the flood has ended."""
        match = self._match
        field = match.field
        cells = field.cells
        offsets = field.offsets
        claims = self.claims
        queue = self._queue
        end = self._end
        at = self._next
        limit = self._limit
        while at < end and at < limit and work > 0:
            work -= _CELL_WORK
            here = queue[at & _QUEUE - 1]
            at += 1
            claim = claims[here] + 2
            if claim > _BYTE or end - at > _QUEUE - 4:
                continue
            before = end
            for offset in offsets:
                cell = here + offset
                if claims[cell]:
                    continue
                if cells[cell] >= SOLID:
                    work -= _OBSTACLE_WORK
                    if cells[cell] == BORDER and field.wrap:
                        work -= _OBSTACLE_WORK
                        cell = field.neighbour(here, offsets.index(offset))
                    if claims[cell] or not self._opens(cell, claim >> 1):
                        continue
                claims[cell] = claim
                queue[end & _QUEUE - 1] = cell
                end += 1
            self.rooms[claim & 1] += end - before
        self._next = at
        self._end = end
        return work

    def _opens(self, cell: int, steps: int) -> bool:
        match = self._match
        content = match.field.cells[cell]
        if content < PLAYERS[0]:
            return content < SOLID
        length = match.snakes[0 if content < PLAYERS[1] else 1].length
        # A longer snake's ages do not fit a byte, so it counts as a wall.
        return (match.steps - self._entered[cell] & _BYTE) + steps > length and length <= _BYTE
