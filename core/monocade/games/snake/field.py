"""The arena's occupancy grid: what stands on each cell, and which cells have changed.

The grid has a border one cell thick, so a cell is `(y + 1) * stride + x + 1` and a neighbour is one
addition away.
"""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.rng import Random

# Directions. The opposite of `d` is `d ^ 2`, and a left turn is `d + 1 & 3`.
UP = 0
LEFT = 1
DOWN = 2
RIGHT = 3

# What a cell holds. Everything from SOLID up is fatal to enter.
FREE = 0
FOOD = 1
LIFE = 2
SLOW = 3
BONUS = 4
SOLID = 6
BORDER = 6
WALL = 7
# A snake's cell is its player's code, plus its part, plus the direction in which it leads on.
# The part is HEAD, TAIL, or for the body four times the direction in which it was entered.
PLAYERS = (32, 64)
HEAD = 16
TAIL = 20

MAX_CHANGES = 24


class Field:
    """`changes[:changed]` lists the cells set since the view last looked.

    Once `changed` reaches MAX_CHANGES the list is incomplete, and everything must be redrawn.
    """

    def __init__(self, width: int, height: int, wrap: bool, walls: list[tuple[int, int]]) -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        self.stride = stride = width + 2
        self.offsets = (-stride, -1, stride, 1)
        self._across = (height * stride, width, -height * stride, -width)
        self._walls = array("H", [self.cell(x, y) for x, y in walls])
        self.area = width * height - len(walls)
        self.cells = bytearray(stride * (height + 2))
        self.changes = [0] * MAX_CHANGES
        self.changed = 0
        self.empty()

    def cell(self, x: int, y: int) -> int:
        return (y + 1) * self.stride + x + 1

    def position(self, cell: int) -> tuple[int, int]:
        return cell % self.stride - 1, cell // self.stride - 1

    def neighbour(self, cell: int, direction: int) -> int:
        """Return the next cell in a direction: a BORDER cell at a wall, unless the walls wrap."""
        cell += self.offsets[direction]
        if self.wrap and self.cells[cell] == BORDER:
            return cell + self._across[direction]
        return cell

    def put(self, cell: int, content: int) -> None:
        self.cells[cell] = content
        changed = self.changed
        if changed < MAX_CHANGES:
            self.changes[changed] = cell
            self.changed = changed + 1

    def empty(self) -> None:
        """Remove everything but the walls."""
        edge = bytes([BORDER])
        rows = (edge + bytes(self.width) + edge) * self.height
        self.cells[:] = edge * self.stride + rows + edge * self.stride
        for cell in self._walls:
            self.cells[cell] = WALL
        self.changed = MAX_CHANGES

    def random_free_cell(self, random: Random) -> int:
        """Return a free cell, each equally likely, or 0 if there is none.

        It bisects for the n-th free cell, so a nearly full board costs what an empty one does.
        """
        cells = self.cells
        free = cells.count(b"\0")
        if not free:
            return 0
        skip = random.below(free)
        low = 0
        high = len(cells)
        while high - low > 1:
            middle = (low + high) >> 1
            free = cells.count(b"\0", low, middle)
            if skip < free:
                high = middle
            else:
                skip -= free
                low = middle
        return low
