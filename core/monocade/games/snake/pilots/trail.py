"""Where the snake has been, and the rule that keeps it along a Hamiltonian cycle.

The rule: the head may enter a ring that the body is on only at the cell after the one where it last
left that ring. The body then returns to every ring through the switch that it left by, so the
switches that it crosses form a tree of blocks, and those that it passes form a tree of faces. On a
plane these two always extend to a spanning tree of the blocks, and the tour of that tree is a cycle
through every cell. One of the head's two exits is the next step of that tour.
"""

from __future__ import annotations

from array import array

from monocade.games.snake.pilots.lanes import INNER, OUTER, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.pilots.lanes import Lanes

_NEVER = -1 << 20


class Trail:
    """The moves that the pilot has settled on, which may run ahead of the snake.

    `entered[cell]` is the step at which the head last entered a cell, and `now` is the latest.
    `last_cells[ring]` is where the head last was on a ring, or 0.
    """

    def __init__(self, lanes: Lanes) -> None:
        self.lanes = lanes
        self.entered = array("i", [_NEVER] * len(lanes.exits[INNER]))
        self.last_cells = words(lanes.ring_count)
        self.now = 0
        self.head = 0

    def extend(self, cell: int) -> None:
        blocks, faces = self.lanes.rings
        self.now += 1
        self.entered[cell] = self.now
        self.head = self.last_cells[blocks[cell]] = self.last_cells[faces[cell]] = cell

    def safe_exit(self, length: int) -> int:
        """Return a next cell that keeps the rule, given that the last `length` cells keep it."""
        exits = self.lanes.exits
        cell = exits[OUTER][self.head]
        last = self.last_cells[self.lanes.rings[INNER][cell]]
        if self.entered[last] <= self.now - length or exits[INNER][last] == cell:
            return cell
        return exits[INNER][self.head]
