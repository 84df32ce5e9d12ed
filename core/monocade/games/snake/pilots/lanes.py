"""The arena as one-way lanes, on which it is cheap to tell whether a snake lies along a cycle.

The arena is cut into blocks of 2x2 cells, and traffic runs round each block in the same sense.
Where two blocks meet there is a switch: a cell on either side may cross to the other block instead
of staying in its own. So a cell has an inner exit and, at a switch, a different outer exit.

Inner exits alone lead round a block. Outer exits alone lead round a face: the four cells about a
point where blocks meet, or the whole rim of a wall. Blocks and faces are both called rings. Every
cell is on one of each, and a move through a switch cell stays on one ring and changes the other.
"""

from __future__ import annotations

from monocade.games.snake.field import EAST, NORTH, SOUTH, WALL, WEST, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.field import SnakeField

# The two kinds of exit, and of ring. `kind ^ 1` is the other.
INNER = 0
OUTER = 1

# How much of the lanes is built in one slice.
_BLOCKS_A_SLICE = 12
_CELLS_A_SLICE = 120

# The step count in a Trail is wound back before it outgrows 16 bits. That keeps the times of the
# last 8,000 steps, which is more than three laps of the largest arena.
_PAST_STEPS = 8000
_LAST_STEP = 32_000


class Lanes:
    """`tables[kind][cell]` has the cell's ring above its four lowest bits, and its exit in those.

    An exit is a place in `hops`, which says how far on the ring's next cell is. Both are 0 for
    walls. With an odd side, the last blocks are three cells long. The tables can be read once
    `build` has made them `ready`.
    """

    def __init__(self, field: SnakeField) -> None:
        self._field = field
        size = len(field.cells)
        self.tables = (Words(size).values, Words(size).values)
        wide = field.width - 1
        tall = (field.height - 1) * field.stride
        self.hops = (0,) + field.offsets + (wide, -wide, tall, -tall)  # The last go through walls.
        # There are hardly more faces than blocks, and no ring has the number 0.
        self.ring_limit = 2 * (field.width // 2) * (field.height // 2) + 4
        # The snake starts facing right on the middle row, so that row must run to the right.
        self._clockwise = not field.height // 2 & 1
        # In some wrapping arenas of odd height the blocks cannot cover every cell. The last row is
        # then a ring of its own, the belt, which runs through the side walls.
        belt = field.wrap and field.height & 1 and (field.width & 1 or field.height == 3)
        self._height = field.height - 1 if belt else field.height  # Of the rows with blocks.
        self._blocks_done = self._cells_done = self._ring_count = 0
        self.ready = False

    def exit(self, kind: int, cell: int) -> int:
        return cell + self.hops[self.tables[kind][cell] & 15]

    def build(self) -> None:
        """Do one slice of the work, which takes a board a third of a second in a large arena."""
        field = self._field
        across = field.width // 2
        blocks = across * (self._height // 2)
        if self._blocks_done < blocks:
            first = self._blocks_done
            self._blocks_done = min(first + _BLOCKS_A_SLICE, blocks)
            for block in range(first, self._blocks_done):
                self._add_block(block % across * 2, block // across * 2)
            if self._blocks_done == blocks and self._height < field.height:
                self._add_belt()
        else:
            first = self._cells_done
            self._cells_done = min(first + _CELLS_A_SLICE, len(field.cells))
            self._number_rings(INNER, first)
            self._number_rings(OUTER, first)
            self.ready = self._cells_done == len(field.cells)

    def _add_block(self, x: int, y: int) -> None:
        field = self._field
        corner = field.cell(x, y)
        if field.cells[corner] == WALL:
            return
        width = 3 if x + 3 == field.width else 2
        height = 3 if y + 3 == self._height else 2
        cell = self._add_lane(corner, SOUTH, height - 1)
        cell = self._add_lane(cell, EAST, width - 1)
        cell = self._add_lane(cell, NORTH, height - 1)
        self._add_lane(cell, WEST, width - 1)
        self._add_switch(corner, -1, field.stride)
        # The switch to the block above goes at the right-hand end, because in an arena three wide
        # the starting snake covers the left.
        self._add_switch(corner + width - 2, -field.stride, 1)

    def _add_belt(self) -> None:
        field = self._field
        first = field.cell(0, self._height)
        self._add_lane(first, EAST, field.width)
        # Join the belt to the top row, through the wall. The row above it will not do, as the
        # starting snake may lie there.
        for x in range(0, field.width - 1, 2):
            self._add_switch(first + x, -self._height * field.stride, 1)

    def _add_lane(self, cell: int, direction: int, steps: int) -> int:
        """Lay one side of a ring, going anticlockwise, and return the cell where it ends."""
        inner, outer = self.tables
        for _ in range(steps):
            beyond = self._field.neighbour(cell, direction)
            if self._clockwise:
                inner[beyond] = outer[beyond] = self.hops.index(cell - beyond)
            else:
                inner[cell] = outer[cell] = self.hops.index(beyond - cell)
            cell = beyond
        return cell

    def _add_switch(self, corner: int, across: int, along: int) -> None:
        """Join the side from `corner` to `corner + along` to the ring `across` it, if any."""
        inner, outer = self.tables
        if hop := inner[corner + across]:
            leaving = corner + along if self.hops[hop] == along else corner
            outer[leaving] = self.hops.index(across)
            outer[self.exit(INNER, leaving) + across] = self.hops.index(-across)

    def _number_rings(self, kind: int, first: int) -> None:
        table = self.tables[kind]
        hops = self.hops
        for start in range(first, self._cells_done):
            if 0 < table[start] < 16:
                self._ring_count += 1
                cell = start
                while (hop := table[cell]) < 16:
                    table[cell] = self._ring_count << 4 | hop
                    cell += hops[hop]


class Trail:
    """The moves that the pilot has settled on, which may run ahead of the snake.

    They keep a rule: the head may enter a ring that the body is on only at the cell after the one
    where it last left that ring. The body then returns to every ring through the switch that it
    left by, so the switches that it crosses form a tree of blocks, and those that it passes form a
    tree of faces. On a plane these two always extend to a spanning tree of the blocks, and the tour
    of that tree is a cycle through every cell. One of the head's two exits is its next step.

    `entered[cell]` is the step at which the head last entered a cell, and `now` is the latest.
    `last_cells[ring]` is where the head last was on a ring, or 0.
    """

    def __init__(self, lanes: Lanes) -> None:
        self.lanes = lanes
        self.entered = Words(len(lanes.tables[INNER])).values
        self.last_cells = Words(lanes.ring_limit).values
        self.now = _PAST_STEPS
        self.head = 0

    def extend(self, cell: int) -> None:
        entered = self.entered
        if self.now == _LAST_STEP:
            self.now = _PAST_STEPS
            for other in range(len(entered)):
                entered[other] = max(0, entered[other] - _LAST_STEP + _PAST_STEPS)
        blocks, faces = self.lanes.tables
        self.now += 1
        entered[cell] = self.now
        self.head = self.last_cells[blocks[cell] >> 4] = self.last_cells[faces[cell] >> 4] = cell

    def safe_exit(self, length: int) -> int:
        """Return a next cell that keeps the rule, given that the last `length` cells keep it."""
        lanes = self.lanes
        cell = lanes.exit(OUTER, self.head)
        last = self.last_cells[lanes.tables[INNER][cell] >> 4]
        if self.entered[last] <= self.now - length or lanes.exit(INNER, last) == cell:
            return cell
        return lanes.exit(INNER, self.head)
