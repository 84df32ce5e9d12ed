"""The board's mines, open cells and flags, kept as bits so that one operation handles a row.

A *plane* is a list with an int for each row, where bit x stands for column x. Thirty columns just
fit a small int. A spare row at the end serves as both row -1 and the row past the last.
A *window* is the 3x3 block around a cell as nine bits, the top left one lowest.
"""

from __future__ import annotations

MAX_WIDTH = 30
MAX_HEIGHT = 24
_ROWS_PER_SPREAD = 8  # About 2 ms on a Pico.

ONES = b"\0"  # For each window, how many of its bits are set.
while len(ONES) < 512:
    ONES += bytes([ones + 1 for ones in ONES])

# Each power of two leaves a different remainder when divided by 37. This maps it back to the power.
_POWERS = bytearray(37)
for _power in range(MAX_WIDTH):
    _POWERS[(1 << _power) % 37] = _power


def blank(height: int) -> list[int]:
    return [0] * (height + 1)


def span(first: int, last: int) -> int:
    """Return a row with columns `first` to `last` set, less any that no board has."""
    top = 1 << (last if last < MAX_WIDTH else MAX_WIDTH - 1)
    return (top | top - 1) & -(1 << first if first > 0 else 1)


def lowest(row: int) -> int:
    """Return the position of the lowest bit that is set."""
    return _POWERS[(row & -row) % 37]


def count(row: int) -> int:
    return ONES[row & 511] + ONES[row >> 9 & 511] + ONES[row >> 18 & 511] + ONES[row >> 27]


def total(plane: list[int]) -> int:
    return sum([count(row) for row in plane])


def widen(row: int) -> int:
    """Add the cells to the left and right. The result may pass the board's right edge."""
    return row | row >> 1 | (row & 0x1FFFFFFF) << 1


def beside(plane: list[int], y: int) -> int:
    """Return the cells of row `y` that are in `plane` or touch it."""
    return widen(plane[y - 1] | plane[y] | plane[y + 1])


def window(plane: list[int], x: int, y: int) -> int:
    if x:
        x -= 1
        return plane[y - 1] >> x & 7 | (plane[y] >> x & 7) << 3 | (plane[y + 1] >> x & 7) << 6
    return (plane[y - 1] & 3) << 1 | (plane[y] & 3) << 4 | (plane[y + 1] & 3) << 7


class MineField:
    """A board. Call `lay` before the first `open`, and `spread` for as long as `spreading`."""

    def __init__(self, width: int, height: int, mine_count: int) -> None:
        self.width = width
        self.height = height
        self.mine_count = mine_count
        self.whole_row = span(0, width - 1)
        self.mines = blank(height)
        self.opened = blank(height)  # Safe cells only.
        self.flags = blank(height)
        self.hit = blank(height)  # Mines that were opened.
        self.zeros = blank(height)  # Cells with no mine in or around them.
        self.exploded = False
        self.before_chord: list[int] | None = None  # `opened` before a chord that hit a mine.
        self.safe_left = width * height - mine_count
        self.mines_left = mine_count  # Less the flags, so it can be negative.
        self.changes = 0  # Goes up whenever cells are opened or a flag is toggled.
        self.spreading = 0  # A bit for each row in which `_unspread` has cells.
        self._unspread = blank(height)  # Open zeros that have yet to open their neighbours.

    def lay(self, mines: list[int]) -> None:
        self.mines = mines
        for y in range(self.height):
            self.zeros[y] = self.whole_row & ~beside(mines, y)

    def number(self, x: int, y: int) -> int:
        """Return the number that a cell shows, or -1 while it is covered."""
        return ONES[window(self.mines, x, y)] if self.opened[y] >> x & 1 else -1

    def toggle_flag(self, x: int, y: int) -> bool:
        """Plant or lift a flag. Return False if the cell is open."""
        if self.opened[y] >> x & 1:
            return False
        self.flags[y] ^= 1 << x
        self.changes += 1
        self.mines_left += -1 if self.flags[y] >> x & 1 else 1
        return True

    def open(self, y: int, cells: int) -> int:
        """Open those of row `y`'s `cells` that are covered and unflagged, and return them."""
        cells &= self.whole_row & ~(self.opened[y] | self.flags[y])
        if not cells or not 0 <= y < self.height:
            return 0
        if cells & self.mines[y]:
            self.hit[y] |= cells & self.mines[y]
            self.exploded = True
        safe = cells & ~self.mines[y]
        self.opened[y] |= safe
        self.changes += 1
        self.safe_left -= count(safe)
        if safe & self.zeros[y]:
            self._unspread[y] |= safe & self.zeros[y]
            self.spreading |= 1 << y
        return cells

    def chord(self, x: int, y: int) -> bool:
        """Open the neighbours of a number that has all its flags. Return whether any opened."""
        flags = window(self.flags, x, y)
        if self.number(x, y) != ONES[flags]:
            return False
        if flags != window(self.mines, x, y):
            self.before_chord = self.opened[:]
        return self._open_around(y, 1 << x)

    def before_loss(self) -> MineField:
        """Return the field as it was before the fatal move, for a hint to search.

        Every cell but the mines that were hit is flagged. A hint skips flagged mines, so the only
        mine that it can point at is one that the player hit.
        """
        past = MineField(self.width, self.height, self.mine_count)
        past.mines = self.mines
        past.opened = self.before_chord or self.opened
        past.flags = [self.whole_row ^ row for row in self.hit]
        return past

    def spread(self) -> None:
        """Take the opening of empty regions a few rows further."""
        for _ in range(_ROWS_PER_SPREAD):
            if not self.spreading:
                return
            y = lowest(self.spreading)
            zeros = self.zeros[y] & ~self.flags[y]
            run = self._unspread[y]
            while more := widen(run) & zeros & ~run:
                run |= more
            self._open_around(y, run)
            self._unspread[y] = 0
            self.spreading ^= 1 << y

    def pack(self, plane: list[int]) -> bytes:
        return b"".join([row.to_bytes((self.width + 7) // 8, "little") for row in plane[:-1]])

    def unpack(self, packed: bytes) -> list[int]:
        """Undo `pack`. Raise ValueError if the bytes are for a board of another size."""
        size = (self.width + 7) // 8
        if len(packed) != size * self.height:
            raise ValueError("the cells are for a board of another size")
        rows = [packed[start : start + size] for start in range(0, len(packed), size)]
        if any(row[-1] >> (self.width - 1) % 8 + 1 for row in rows):
            raise ValueError("a cell lies outside the board")
        return [int.from_bytes(row, "little") for row in rows] + [0]

    def _open_around(self, y: int, cells: int) -> bool:
        near = widen(cells)
        return self.open(y - 1, near) | self.open(y, near) | self.open(y + 1, near) != 0
