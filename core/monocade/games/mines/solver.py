"""Deductions from one number or two that overlap, which both the dealer and the hint make.

Neither rule is ever lost by knowing more. So a board that they clear from its first opening can
be cleared from any position that a player reaches on it.
"""

from __future__ import annotations

from array import array

from monocade.games.mines import planes
from monocade.games.mines.planes import ONES, lowest, span, widen, window

# Work is counted in units of about 10 microseconds of a Pico's time.
SLICE = 450
_TAKE_COST = 5
_READ_COST = 12
_PAIRS_COST = 25
_PARTNER_COST = 7
_LEARN_COST = 14


def _apart(dx: int, dy: int) -> int:
    """Return the part of a window that the window `dx` across and `dy` down does not cover."""
    columns = 7 << dx + 2 >> 2 & 7
    return 511 & ~(columns * 0o111 << 3 * dy + 6 >> 6)


_APART = tuple([_apart(dx, dy) for dy in range(-2, 3) for dx in range(-2, 3)])


class Solver:
    """Works through the numbers that `wake` points out. A cell is `y << 5 | x` where it is one int.

    A subclass says what a number `needs`, and hears of each deduction in `learn`.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.whole_row = span(0, width - 1)
        self.work = 0
        self.windows = array("H", bytes(height << 6))  # A live number's unknown neighbours...
        self.needed = bytearray(height << 5)  # ...and how many of them are mines.
        self.first = self.second = 0  # The numbers behind the latest deduction.
        self.forget()

    def forget(self) -> None:
        height = self.height
        self.unknown = [self.whole_row] * height + [0]
        self.numbers = planes.blank(height)  # Open cells.
        self.live = planes.blank(height)  # Numbers that were read and did not settle their cells.
        self._unread = planes.blank(height)
        self._unpaired = planes.blank(height)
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

    def deduce(self) -> bool:
        """Look at one number, alone if any is unread or else in pairs. Return False when stuck."""
        self.work += _TAKE_COST
        if self._unread_rows:
            y = lowest(self._unread_rows)
            cells = self._unread[y] & self.numbers[y]
            if cells:
                cells &= self.live[y] | planes.beside(self.unknown, y)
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
            self.windows[cell] = unknown
            self.needed[cell] = needed
            self.live[y] |= 1 << x
            self._unpaired[y] |= 1 << x
            self._unpaired_rows |= 1 << y

    def _pair(self, x: int, y: int) -> None:
        """If one number needs as many more mines than another as it has cells of its own, then
        those cells are mines, and the other's own cells are safe."""
        self.work += _PAIRS_COST
        cell = y << 5 | x
        unknown = self.windows[cell]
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
                theirs = self.windows[other] & _APART[12 - offset]
                surplus = self.needed[cell] - self.needed[other]
                if own | theirs and (surplus == ONES[own] or -surplus == ONES[theirs]):
                    self.first = cell
                    self.second = other
                    self._settle(cell, own, surplus > 0)
                    self._settle(other, theirs, surplus < 0)
                    self.wake(y, 1 << x)  # It may have more to say with another partner.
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
