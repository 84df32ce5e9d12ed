"""The arena's grid of cells, and the snakes that lie on it.

The grid has a border one cell thick, so a cell is `(y + 1) * stride + x + 1` and a neighbour is one
addition away. Cell 0 is on the border, so it can stand for no cell.
"""

from __future__ import annotations

from array import array
from struct import pack_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.rng import Random

# Directions. The opposite of `d` is `d ^ 2`, and a left turn is `d + 1 & 3`.
NORTH = 0
WEST = 1
SOUTH = 2
EAST = 3

# What a cell holds. Everything from SOLID up is fatal to enter.
FREE = 0
FOOD = 1
LIFE = 2
SLOW = 3
BONUS = 4
EXIT = 5
TRACK = 6  # Where a saw runs.
LOOSE = 7  # Part of a key, or of a lock that there is a key for.
SOLID = 8
BORDER = 8  # Also a portal.
WALL = 9
DOOR = 10  # An exit that is still shut, or a lock that there is no key for.
# A snake's cell is its player's code, plus its part, plus the direction in which it leads on.
# The part is one of these, or for the plain body four times the direction in which it was entered.
PLAYERS = (32, 64)
HEAD = 16
TAIL = 20
LUMP = 24  # Where it swallowed a food.
GAPING = 28  # A head near the food. It is set only while the head is drawn.
_PART = 28  # The mask for it.

REMEMBERED_STEPS = 8
_ZEROS = array("h", bytes(256))


class Words:
    """An array of signed 16-bit zeros, in `values`.

    It is made and cleared without a temporary copy, for which a board may have no room.
    """

    def __init__(self, count: int) -> None:
        self.values = _ZEROS[: count % len(_ZEROS)]
        for _ in range(count // len(_ZEROS)):
            self.values.extend(_ZEROS)
        self._format = f"{2 * count}s"

    def clear(self) -> None:
        pack_into(self._format, self.values, 0, b"")  # The "s" format pads with zeros.


class SnakeField:
    exit = 0  # A level's. It may be cut into a wall.

    def __init__(self, width: int, height: int, wrap: bool, plan: bytes = b"") -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        self.stride = stride = width + 2
        self.cells = bytearray(stride * (height + 2))
        self.offsets = (-stride, -1, stride, 1)
        self._across = (height * stride, width, -height * stride, -width)
        self.plan = plan  # A byte for each column of 2x2 blocks, with a bit set for each wall.
        self.start = self.cell(width // 2, height // 2)  # Of a lone snake's head.
        self.empty()
        self.area = self.cells.count(b"\0")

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

    def direction(self, cell: int, neighbour: int) -> int:
        direction = 0
        while self.neighbour(cell, direction) != neighbour:
            direction += 1
        return direction

    def empty(self) -> None:
        """Remove everything but the walls."""
        stride = self.stride
        edge = bytes([BORDER])
        inside = edge + bytes(self.width) + edge
        for row in range(self.height + 2):
            codes = inside if 0 < row <= self.height else edge * stride
            self.cells[row * stride : (row + 1) * stride] = codes
        for x, column in enumerate(self.plan):
            for y in range(self.height // 2):
                for row in range(2 * (column >> y & 1)):
                    cell = self.cell(2 * x, 2 * y + row)
                    self.cells[cell] = self.cells[cell + 1] = WALL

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


class Snake:
    """One snake, and the turns that it has been asked to make.

    `track[head_at - n]` is the cell `n` places behind the head, as far back as where the tail was
    REMEMBERED_STEPS ago. Moving costs the same at any length: only the two ends are written.
    """

    def __init__(self, field: SnakeField, player: int, longest: int = 0) -> None:
        self.field = field
        self.code = PLAYERS[player]
        self._capacity = (longest or field.area) + REMEMBERED_STEPS
        self.track = Words(self._capacity).values
        self.target = 0  # The cell that this step leads into, or that the snake crashed into.
        self._first_turn = self._last_turn = 0

    def place(self, head: int, direction: int, length: int) -> None:
        """Lay the snake out straight behind `head`."""
        tail = head - (length - 1) * self.field.offsets[direction]
        self.lay(tail, bytes([0x55 * direction]) * length, length)

    def course(self) -> bytearray:
        """Return the direction in which each cell leads on, tail first, four to a byte."""
        cells = self.field.cells
        track = self.track
        course = bytearray((self.length + 3) // 4)
        at = self.head_at - self.length + 1
        for index in range(self.length):
            course[index >> 2] |= (cells[track[at + index]] & 3) << 2 * (index & 3)
        return course

    def lay(self, tail: int, course: bytes, length: int) -> None:
        """Lay the snake along a `course`. Raise ValueError if something is in the way."""
        field = self.field
        cells = field.cells
        offsets = field.offsets
        track = self.track
        code = self.code
        cell = head = tail
        direction = entered = course[0] & 3
        for at in range(length):
            if cells[cell]:
                cell = field.neighbour(head, direction) if at else cell
                if cells[cell]:
                    raise ValueError("the snake lies on something")
            entered = direction
            direction = course[at >> 2] >> 2 * (at & 3) & 3
            cells[cell] = code + 4 * entered + direction
            track[at] = head = cell
            cell += offsets[direction]
        cells[tail] = code + TAIL + (course[0] & 3)
        cells[head] = code + HEAD + entered
        self.tail = tail
        self.head = head
        self.head_at = length - 1
        self.length = length
        self.direction = entered
        self.crashed = self._fed = False
        self.queued = 0

    def segment(self, behind: int) -> int:
        return self.track[self.head_at - behind]

    def next_direction(self) -> int:
        return self._first_turn if self.queued else self.direction

    def facing(self) -> int:
        """Return the direction that the snake will have once its queued turns are made."""
        return self._last_turn if self.queued else self.direction

    def turn(self, direction: int) -> None:
        """Queue a turn. Going straight on, reversing and a third turn are ignored."""
        if self.queued < 2 and (direction ^ self.facing()) & 1:
            if not self.queued:
                self._first_turn = direction
            self._last_turn = direction
            self.queued += 1

    def can_go(self, direction: int, tail_safe: bool) -> bool:
        """Tell whether a step would be neither backwards nor into anything."""
        content = self.field.cells[self.field.neighbour(self.head, direction)]
        is_open = content < SOLID or (tail_safe and content & _PART == TAIL)
        return is_open and direction != self.direction ^ 2

    def aim(self) -> int:
        """Take the next turn, set `target`, and return what stands there."""
        if self.queued:
            self.queued -= 1
            self.direction = self._first_turn
            self._first_turn = self._last_turn
        field = self.field
        self.target = target = self.head + field.offsets[self.direction]
        if not field.cells[target]:
            return FREE
        self.target = target = field.neighbour(self.head, self.direction)
        return field.cells[target]

    def advance(self, grow: bool) -> None:
        """Move into `target`."""
        cells = self.field.cells
        code = self.code
        neck = self.head
        tail = self.tail
        onward = code + self.direction
        self.head_at = at = (self.head_at + 1) % self._capacity
        self.track[at] = self.head = head = self.target
        # False if a one-cell snake has just lost its cell to the other's head.
        if cells[neck] & code:
            cells[neck] = onward + (LUMP if self._fed else 4 * (cells[neck] & 3))
        self._fed = grow
        if grow:
            self.length += 1
        else:
            if cells[tail] & code:
                cells[tail] = FREE
            self.tail = tail = self.track[at - self.length + 1]
        cells[tail] = code + TAIL + (cells[tail] & 3)
        cells[head] = onward + HEAD
