"""The rules: mines, open cells and flags, with no pixels and no buttons."""

from __future__ import annotations

from monocade.games.mines import planes
from monocade.games.mines.planes import ONES, beside, lowest, span, widen, window

_ROWS_PER_SPREAD = 8  # About 2 ms on a Pico.


class Field:
    """A board. Call `lay` before the first `open`, and `spread` for as long as `spreading`."""

    def __init__(self, width: int, height: int, mine_count: int) -> None:
        self.width = width
        self.height = height
        self.mine_count = mine_count
        self.whole_row = span(0, width - 1)
        self.mines = planes.blank(height)
        self.opened = planes.blank(height)  # Safe cells only.
        self.flags = planes.blank(height)
        self.hit = planes.blank(height)  # Mines that were opened.
        self.zeros = planes.blank(height)  # Cells with no mine in or around them.
        self.exploded = False
        self.safe_left = width * height - mine_count
        self.mines_left = mine_count  # As the flags have it, so it can be negative.
        self.changed_rows = 0  # A bit for each row with news, for whoever shows it to clear.
        self.spreading = 0  # A bit for each row in which `_springs` has cells.
        self._springs = planes.blank(height)  # Open zeros that have yet to open their neighbours.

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
        self.changed_rows |= 1 << y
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
        self.changed_rows |= 1 << y
        self.safe_left -= planes.count(safe)
        if safe & self.zeros[y]:
            self._springs[y] |= safe & self.zeros[y]
            self.spreading |= 1 << y
        return cells

    def chord(self, x: int, y: int) -> bool:
        """Open the neighbours of a number that has all its flags. Return whether any opened."""
        if self.number(x, y) != ONES[window(self.flags, x, y)]:
            return False
        return self._open_around(y, 1 << x)

    def spread(self) -> None:
        """Take the opening of empty regions a few rows further."""
        for _ in range(_ROWS_PER_SPREAD):
            if not self.spreading:
                return
            y = lowest(self.spreading)
            run = _extend(self._springs[y], self.zeros[y] & ~self.flags[y])
            self._open_around(y, run)
            self._springs[y] = 0
            self.spreading ^= 1 << y

    def _open_around(self, y: int, cells: int) -> bool:
        near = widen(cells)
        return self.open(y - 1, near) | self.open(y, near) | self.open(y + 1, near) != 0


def _extend(cells: int, within: int) -> int:
    """Return the unbroken runs of `within` that hold any of `cells`."""
    walls = within ^ 0x3FFFFFFF
    cells |= (walls - cells ^ walls) & within  # The borrow runs up to the next wall.
    for shift in (1, 2, 4, 8, 16):
        cells |= cells >> shift & within
        within &= within >> shift
    return cells
