"""Deductions from one number or two that overlap, which both the dealer and the hint make.

Opening more cells never makes such a deduction impossible. So a board that they clear from its
first opening can be cleared from any position that a player reaches on it.
"""

from __future__ import annotations

from array import array

from monocade.games.mines.field import ONES, MineField, beside, blank, lowest, span, widen, window

# Work is counted in units of about 10 microseconds of a Pico's time.
SLICE = 450
_TAKE_COST = 5
_READ_COST = 12
_PAIRS_COST = 25
_PARTNER_COST = 7
_LEARN_COST = 14

# For each of the 5x5 cells around a cell: the bits of the middle cell's window that are outside
# that other cell's window. Multiplying by 0b001001001 copies the shared columns to all three rows.
_APART = [
    511 & ~((7 << across >> 2 & 7) * 0b001001001 << 3 * down >> 6)
    for down in range(5)
    for across in range(5)
]


class Solver:
    """Works through the numbers that `wake` points out. A cell as one int is `y << 5 | x`.

    A subclass implements `needs`, and gets each deduction in `learn`. A number is *live* while it
    touches unknown cells. For each live one, `clues` holds the window of its unknown neighbours,
    plus 512 for each mine among them.
    """

    def __init__(self, field: MineField, clues: array[int]) -> None:
        self.field = field
        self.height = field.height
        self.work = 0
        self.clues = clues
        self.first = self.second = 0  # The numbers behind the latest deduction.
        self.forget()

    def forget(self) -> None:
        height = self.height
        self.unknown = [self.field.whole_row] * height + [0]
        self.numbers = blank(height)  # Open cells.
        self.live = blank(height)  # Numbers that were read and still touch unknown cells.
        self._unread = blank(height)
        self._unpaired = blank(height)
        self._unread_rows = self._unpaired_rows = 0

    def needs(self, x: int, y: int, unknown: int) -> int:
        """Return how many mines the number at `x`, `y` has in its window of `unknown` cells."""
        raise NotImplementedError

    def learn(self, y: int, cells: int, mines: bool) -> None:
        """Take note that `cells` in row `y` are all mines, or all safe."""
        self.work += _LEARN_COST
        self.unknown[y] &= ~cells
        self.wake(y, cells)

    def wake(self, y: int, cells: int) -> None:
        """Have the numbers at and around `cells` in row `y` read again."""
        near = widen(cells)
        unread = self._unread
        unread[y - 1] |= near
        unread[y] |= near
        unread[y + 1] |= near
        self._unread_rows |= 7 << y >> 1

    def unknown_around(self, cell: int) -> list[int]:
        """Return the unknown neighbours of a live number."""
        places = [place for place in range(9) if self.clues[cell] >> place & 1]
        return [cell + (place // 3 - 1 << 5) + place % 3 - 1 for place in places]

    def deduce(self) -> bool:
        """Look at one number, alone if any is unread or else in pairs. Return False when stuck."""
        self.work += _TAKE_COST
        if self._unread_rows:
            y = lowest(self._unread_rows)
            cells = self._unread[y] & self.numbers[y]
            if cells:
                cells &= self.live[y] | beside(self.unknown, y)
            rest = self._unread[y] = cells & cells - 1
            if not rest:
                self._unread_rows ^= 1 << y
            if cells:
                self._read(lowest(cells), y)
        elif self._unpaired_rows:
            y = lowest(self._unpaired_rows)
            cells = self._unpaired[y] & self.live[y]
            rest = self._unpaired[y] = cells & cells - 1
            if not rest:
                self._unpaired_rows ^= 1 << y
            if cells:
                self._pair(lowest(cells), y)
        else:
            return False
        return True

    def _read(self, x: int, y: int) -> None:
        self.work += _READ_COST
        self.live[y] &= ~(1 << x)
        unknown = window(self.unknown, x, y)
        if not unknown:
            return
        cell = y << 5 | x
        needed = self.needs(x, y, unknown)
        if needed == 0 or needed == ONES[unknown]:
            self.first = self.second = cell
            self._settle(cell, unknown, needed > 0)
        else:
            self.clues[cell] = needed << 9 | unknown
            self.live[y] |= 1 << x
            self._unpaired[y] |= 1 << x
            self._unpaired_rows |= 1 << y

    def _pair(self, x: int, y: int) -> None:
        """Compare a number with each live one nearby.

        Call a cell *own* if only one of the two touches it. If one number needs n more mines than
        the other and has n own cells, those are all mines, and the other's own cells are all safe.
        """
        self.work += _PAIRS_COST
        cell = y << 5 | x
        unknown = self.clues[cell] & 511
        needed = self.clues[cell] >> 9
        reach = span(x - 2, x + 2)
        for row in range(max(y - 2, 0), min(y + 3, self.height)):
            partners = self.live[row] & reach
            while partners:
                self.work += _PARTNER_COST
                column = lowest(partners)
                partners &= partners - 1
                offset = (row - y) * 5 + column - x
                own = unknown & _APART[12 + offset]
                if own == unknown:
                    continue
                other = row << 5 | column
                theirs = self.clues[other] & _APART[12 - offset]
                surplus = needed - (self.clues[other] >> 9)
                if own | theirs and (surplus == ONES[own] or -surplus == ONES[theirs]):
                    self.first = cell
                    self.second = other
                    self._settle(cell, own, surplus > 0)
                    self._settle(other, theirs, surplus < 0)
                    self.wake(y, 1 << x)  # It may prove more with another partner.
                    return

    def _settle(self, cell: int, part: int, mines: bool) -> None:
        """Learn `part` of the window around `cell`."""
        x = cell & 31
        y = (cell >> 5) - 1
        while part:
            if part & 7:
                self.learn(y, (part & 7) << x - 1 if x else (part & 7) >> 1, mines)
            part >>= 3
            y += 1
