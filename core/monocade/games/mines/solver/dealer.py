"""Laying mines: at random, then moved about until logic alone clears the board."""

from __future__ import annotations

from array import array

from monocade.games.mines.field import ONES, MineField, beside, blank, count, lowest, span, window
from monocade.games.mines.solver import SLICE, Solver
from monocade.rng import Random

TOO_DENSE = b""
PATIENCE = 1500  # Slices, and so ticks, before the dealer gives up.
_SCATTER_COST = 14
_PICK_COST = 9  # For each row.


class Dealer(Solver):
    """A search whose answer is the packed plane of mines, or TOO_DENSE.

    It plays the board from the first opening. Where it is stuck, it moves mines into or out of one
    number's unknown cells and plays on. That can spoil an earlier deduction, so it starts over,
    and answers only after a whole game in which it moved nothing.
    """

    def __init__(
        self, field: MineField, x: int, y: int, seed: int, guessing: bool, clues: array[int]
    ) -> None:
        super().__init__(field, clues)
        self._random = Random(seed)
        self._guessing = guessing
        self._rows = range(self.height)
        self._mines = blank(self.height)
        self._unlaid = field.mine_count
        self._start_y = y
        self._start = span(x - 1, x + 1) & field.whole_row
        self._allowed = self.unknown[:]  # Everywhere but around the first opening.
        for row in range(y - 1, y + 2):
            self._allowed[row] &= ~self._start
        self._proven = False  # The dealer's current game has moved no mine.
        self._playing = False
        self._turning: list[int] = []  # Mines to clear, or safe cells to mine.
        self._slices = 0

    def think(self) -> bytes | None:
        self._slices += 1
        if self._slices > PATIENCE:
            return TOO_DENSE
        self.work = 0
        while self.work < SLICE:
            if self._unlaid:
                self._scatter()
            elif not self._playing:
                if self._proven or self._guessing:
                    return self.field.pack(self._mines)
                self._begin()
            elif self._turning or not self.deduce():
                if self.work > SLICE // 3:
                    break  # The next step takes most of a slice, so it waits for a new one.
                if self._turning:
                    self._turn(self._turning.pop(0))
                else:
                    self._unstick()
        return None

    def needs(self, x: int, y: int, unknown: int) -> int:
        return ONES[window(self._mines, x, y) & unknown]

    def learn(self, y: int, cells: int, mines: bool) -> None:
        if not mines:
            self.numbers[y] |= cells
        Solver.learn(self, y, cells, mines)

    def _scatter(self) -> None:
        self.work += _SCATTER_COST
        y, x = divmod(self._random.below(self.field.width * self.height), self.field.width)
        cell = 1 << x & self._allowed[y] & ~self._mines[y]
        if cell:
            self._mines[y] |= cell
            self._unlaid -= 1

    def _begin(self) -> None:
        self.forget()
        self._playing = self._proven = True
        for y in range(max(self._start_y - 1, 0), min(self._start_y + 2, self.height)):
            self.learn(y, self._start, False)

    def _unstick(self) -> None:
        """End the game if only mines or only safe cells are left, or else plan a change."""
        mines = safe = 0
        for y in self._rows:
            mines |= self.unknown[y] & self._mines[y]
            safe |= self.unknown[y] & ~self._mines[y]
        self.work += _PICK_COST * self.height
        if not (mines and safe):
            self._playing = False
            return
        self._proven = False
        number = self._pick(self.live)
        if number >= 0:
            self._plan_settling(number)
        else:  # Known mines cut the unknown cells off from every number, so one of them must move.
            wall = [~self.unknown[y] & self._mines[y] & beside(self.unknown, y) for y in self._rows]
            self._turning = [self._pick(wall)]

    def _plan_settling(self, number: int) -> None:
        """Make a number's unknown cells all mines or all safe, whichever moves fewer mines."""
        cells = self.unknown_around(number)
        mines = [cell for cell in cells if self._mines[cell >> 5] >> (cell & 31) & 1]
        safe = [cell for cell in cells if cell not in mines]
        self._turning = safe if len(safe) < len(mines) + self._random.below(2) else mines

    def _turn(self, cell: int) -> None:
        """Move a mine out of or into a cell. The other cell touches no number, if possible."""
        toggle = -(self._mines[cell >> 5] >> (cell & 31) & 1)  # For a mine, all bits are set.
        others = [(self._mines[row] ^ toggle) & self._allowed[row] for row in self._rows]
        other = self._pick(
            [others[row] & ~beside(self.numbers, row) & self.unknown[row] for row in self._rows]
        )
        if other < 0:
            other = self._pick(others)
        self._flip(cell & 31, cell >> 5)
        self._flip(other & 31, other >> 5)

    def _flip(self, x: int, y: int) -> None:
        self._mines[y] ^= 1 << x
        if not self.unknown[y] >> x & 1:
            self.numbers[y] ^= 1 << x
            self.live[y] &= ~(1 << x)
        self.wake(y, 1 << x)

    def _pick(self, plane: list[int]) -> int:
        """Return a random cell of `plane`, or -1 if it has none."""
        self.work += _PICK_COST * self.height
        counts = [count(row) if row else 0 for row in plane]
        if not any(counts):
            return -1
        skip = self._random.below(sum(counts))
        y = 0
        while skip >= counts[y]:
            skip -= counts[y]
            y += 1
        row = plane[y]
        for _ in range(skip):
            row &= row - 1
        return y << 5 | lowest(row)
