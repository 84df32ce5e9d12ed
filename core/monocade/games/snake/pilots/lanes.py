"""The arena as one-way lanes, on which it is cheap to tell whether a snake lies along a cycle.

The arena is cut into blocks of 2x2 cells, and traffic runs round each block in the same sense.
Where two blocks meet there is a switch: a cell on either side may cross to the other block instead
of staying in its own. So a cell has an inner exit and, at a switch, a different outer exit.

Inner exits alone lead round a block. Outer exits alone lead round a face: the four cells about a
point where blocks meet, or the whole rim of a wall. Blocks and faces are both called rings. Every
cell is on one of each, and a move through a switch cell stays on one ring and changes the other.
"""

from __future__ import annotations

from array import array

from monocade.games.snake.field import WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.field import Field

# The two kinds of exit, and of ring. `kind ^ 1` is the other.
INNER = 0
OUTER = 1


def words(count: int) -> array[int]:
    """Return `count` zeros that can each hold a signed 16-bit number."""
    return array("h", bytes(2 * count))


class Lanes:
    """`exits[kind][cell]` is the next cell on the ring numbered `rings[kind][cell]`.

    Both are 0 for walls. With an odd side, the last blocks are three cells long.
    """

    def __init__(self, field: Field) -> None:
        self._field = field
        size = len(field.cells)
        self.exits = (words(size), words(size))
        self.rings = (words(size), words(size))
        self.ring_count = 1
        # The snake starts facing right on the middle row, so that row must run to the right.
        self._clockwise = not field.height // 2 & 1
        # Where blocks alone will not do, the last row is a ring through the wrapping walls.
        belt = field.wrap and field.height & 1 and (field.width & 1 or field.height == 3)
        height = field.height - 1 if belt else field.height
        for y in range(0, height - 1, 2):
            for x in range(0, field.width - 1, 2):
                self._add_block(
                    field.cell(x, y), 3 if x + 3 == field.width else 2, 3 if y + 3 == height else 2
                )
        if belt:
            self._add_ring([field.cell(x, height) for x in range(field.width)])
            # It hangs on the top row, through the wall: the starting snake may cover the row above.
            for x in range(0, field.width - 1, 2):
                self._add_switch(field.cell(x, height), -height * field.stride, 1)
        self._number_rings(INNER)
        self._number_rings(OUTER)

    def _add_block(self, corner: int, width: int, height: int) -> None:
        if self._field.cells[corner] == WALL:
            return
        stride = self._field.stride
        if height == 3:
            left = [corner, corner + stride, corner + 2 * stride]
            self._add_ring(left + [left[2] + 1, left[1] + 1, corner + 1])
        else:
            bottom = [corner + stride + x for x in range(width)]
            self._add_ring(bottom + [corner + width - 1 - x for x in range(width)])
        self._add_switch(corner, -1, stride)
        # At the right-hand end, which the starting snake leaves clear in an arena three wide.
        self._add_switch(corner + width - 2, -stride, 1)

    def _add_ring(self, anticlockwise: list[int]) -> None:
        inner, outer = self.exits
        if self._clockwise:
            anticlockwise.reverse()
        previous = anticlockwise[-1]
        for cell in anticlockwise:
            inner[previous] = outer[previous] = cell
            previous = cell

    def _add_switch(self, corner: int, across: int, along: int) -> None:
        """Join the side from `corner` to `corner + along` to the ring `across` it, if any."""
        inner, outer = self.exits
        if inner[corner + across]:
            leaving = (
                corner + along if inner[corner + across] == corner + across + along else corner
            )
            outer[leaving] = leaving + across
            outer[inner[leaving] + across] = inner[leaving]

    def _number_rings(self, kind: int) -> None:
        exits = self.exits[kind]
        rings = self.rings[kind]
        for first in range(len(exits)):
            if exits[first] and not rings[first]:
                cell = first
                while not rings[cell]:
                    rings[cell] = self.ring_count
                    cell = exits[cell]
                self.ring_count += 1
