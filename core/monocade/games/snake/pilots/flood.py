"""A sliced breadth-first flood, in which two sides race for the free cells."""

from __future__ import annotations

from array import array

from monocade.display.framebuffer import SLICES
from monocade.games.snake.field import BORDER, PLAYERS, SOLID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.match import Match

# Work is counted in operations, each weighted by the microseconds that it takes on an RP2040.
_CELL_WORK = 95
_OBSTACLE_WORK = 50

_ALL = SLICES[:]


class Flood:
    """`claims[cell]` is twice the step at which a cell is reached, plus the side, or else 0.

    `rooms[side]` counts a side's cells. A snake's cell opens once its tail would have left it.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        size = len(match.field.cells)
        self._blank = array("H", bytes(2 * size))
        self.claims = array("H", self._blank)
        self._queue = array("H", self._blank)
        self._entered = array("i", bytes(4 * size))
        for snake in match.snakes:
            for behind in range(snake.length):
                self._entered[snake.segment(behind)] = match.steps - behind
        self.rooms = [0, 0]
        self._next = self._end = self._limit = 0

    def note_step(self) -> None:
        """Call this after every step, so that the flood knows the age of each body cell."""
        for snake in self._match.snakes:
            self._entered[snake.head] = self._match.steps

    def start(self, limit: int) -> None:
        """Begin a flood that ends once it has spread from `limit` cells."""
        self._limit = limit
        self.claims[_ALL] = self._blank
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
            here = queue[at]
            at += 1
            claim = claims[here] + 2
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
                queue[end] = cell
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
        return self._entered[cell] + length < match.steps + steps
