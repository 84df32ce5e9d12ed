"""Laying mines: at random, then moved about until logic alone clears the board."""

from __future__ import annotations

from monocade.games.mines import planes
from monocade.games.mines.planes import ONES, beside, lowest, span, window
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
        self, shape: tuple[int, int, int], x: int, y: int, seed: int, guessing: bool
    ) -> None:
        super().__init__(shape[0], shape[1])
        self._random = Random(seed)
        self._guessing = guessing
        self._rows = range(self.height)
        self._mines = planes.blank(self.height)
        self._unlaid = shape[2]
        self._start_y = y
        self._start = span(x - 1, x + 1) & self.whole_row
        self._allowed = self.unknown[:]  # Everywhere but around the first opening.
        for row in range(y - 1, y + 2):
            self._allowed[row] &= ~self._start
        self._proven = False  # The dealer's current game has moved no mine.
        self._playing = False
        self._turning = planes.blank(self.height)  # Mines to clear, or safe cells to mine.
        self._turns = 0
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
                    return planes.pack(self._mines, self.width)
                self._begin()
            elif self._turns or not self.deduce():
                if self.work > SLICE // 3:
                    break  # What follows is long, so it gets the best part of a slice.
                if self._turns:
                    self._turn()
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
        place = self._random.below(self.width * self.height)
        y = place // self.width
        cell = 1 << place % self.width & self._allowed[y] & ~self._mines[y]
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
        cell = self._pick(self.live)
        if cell < 0:
            self._plan_door()
        else:
            self._plan_settling(cell)

    def _plan_door(self) -> None:
        """Known mines wall the rest of the board off, so one of them must go."""
        unknown = self.unknown
        cell = self._pick([~unknown[y] & self._mines[y] & beside(unknown, y) for y in self._rows])
        self._turning[cell >> 5] = 1 << (cell & 31)
        self._turns = 1

    def _plan_settling(self, cell: int) -> None:
        """Make a number's unknown cells all mines or all safe, whichever moves fewer mines."""
        mines = self.needed[cell]
        safe = ONES[self.windows[cell]] - mines
        fill = safe < mines + self._random.below(2)
        self._turns = safe if fill else mines
        near = span((cell & 31) - 1, (cell & 31) + 1)
        for y in range((cell >> 5) - 1, (cell >> 5) + 2):
            turning = ~self._mines[y] if fill else self._mines[y]
            self._turning[y] = turning & near & self.unknown[y]

    def _turn(self) -> None:
        """Swap a planned cell with one of the other kind, out of every number's sight if it can."""
        y = 0
        while not self._turning[y]:
            y += 1
        x = lowest(self._turning[y])
        self._turning[y] ^= 1 << x
        self._turns -= 1
        toggle = -(self._mines[y] >> x & 1)
        others = [(self._mines[row] ^ toggle) & self._allowed[row] for row in self._rows]
        other = self._pick(
            [others[row] & ~beside(self.numbers, row) & self.unknown[row] for row in self._rows]
        )
        if other < 0:
            other = self._pick(others)
        self._flip(x, y)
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
        cells = planes.total(plane)
        if not cells:
            return -1
        skip = self._random.below(cells)
        y = 0
        while skip >= planes.count(plane[y]):
            skip -= planes.count(plane[y])
            y += 1
        row = plane[y]
        for _ in range(skip):
            row &= row - 1
        return y << 5 | lowest(row)
