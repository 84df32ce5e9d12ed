"""Finding a cell that the open numbers prove safe or a mine, and the numbers that prove it."""

from __future__ import annotations

from array import array

from monocade.games.mines.field import ONES, MineField, blank, lowest, span, total, widen, window
from monocade.games.mines.rules import COUNTED, MINE, NO_PROOF, NONE_FOUND, SAFE
from monocade.games.mines.solver import SLICE, Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.solver.cases import Cases, Proof

_NEARBY = 2  # The second stage looks at the numbers around cells this close to the cursor.
_CASE_SLICES = 36  # Trying cases stops when the whole search has taken this many ticks.


class HintSearch(Solver):
    """Looks around the cursor first, then everywhere, then through the cases.

    A safe cell is always preferred, since only that takes the game forward. The mines stay hidden
    from the search, and flags serve only to pass over mines that the player has already marked.
    """

    def __init__(self, field: MineField, x: int, y: int, clues: array[int]) -> None:
        super().__init__(field, clues)
        for row in range(field.height):
            self.numbers[row] = field.opened[row]
            self.unknown[row] ^= field.opened[row]
        self._mines = blank(field.height)
        # Two ints for each deduction of mines: the mines as bits of a row, then `y << 20 | first <<
        # 10 | second`, for that row and the two numbers that prove them.
        self._steps: list[int] = []
        self._safe: Proof | None = None
        self._mine: Proof | None = None
        self._steps_to_mine = self._slices = 0
        self._nearby = self._everywhere = False  # The stages that the search has reached.
        self._cases: Cases | None = None
        self._verdict = -1
        self._proof: Proof = (y << 5 | x, [], False)
        self._shown = blank(field.height)  # The proof's numbers so far...
        self._relied_on = blank(field.height)  # ...and the cells around them.
        self._x = x
        self._y = y
        self.wake(y, 1 << x)

    def think(self) -> bytes | None:
        self._slices += 1
        self.work = 0
        while self.work < SLICE:
            if self._verdict < 0:
                self._search()
            elif not self._trace():
                cell, _, counted = self._proof
                head = (self._verdict | (COUNTED if counted else 0), cell & 31, cell >> 5)
                return bytes(head) + self.field.pack(self._shown)
        return None

    def needs(self, x: int, y: int, unknown: int) -> int:
        self.work += 7
        return self.field.number(x, y) - ONES[window(self._mines, x, y)]

    def learn(self, y: int, cells: int, mines: bool) -> None:
        self.work += 6
        if mines:
            self._mines[y] |= cells
            self._steps += (cells, y << 20 | self.first << 10 | self.second)
            if self._mine is None and cells & ~self.field.flags[y]:
                self._mine = self._latest(y, cells & ~self.field.flags[y])
                self._steps_to_mine = len(self._steps)
            Solver.learn(self, y, cells, mines)
        elif self._safe is None:
            self._safe = self._latest(y, cells)

    def _latest(self, y: int, cells: int) -> Proof:
        return y << 5 | lowest(cells), [self.first, self.second], False

    def _search(self) -> None:
        cases = self._cases
        if self._safe is not None:
            self._decide(SAFE, self._safe)
        elif cases is not None:
            if self._slices > _CASE_SLICES:
                cases.complete = False
            elif cases.step():
                return
            if cases.safe is not None:
                self._decide(SAFE, cases.safe)
            elif self._mine is not None:
                del self._steps[self._steps_to_mine :]
                self._decide(MINE, self._mine)
            elif cases.mine is not None:
                self._decide(MINE, cases.mine)
            else:
                self._decide(NO_PROOF if cases.complete else NONE_FOUND, self._proof)
        elif not self.deduce():
            self.work += 6 * self.height
            if self._everywhere:
                from monocade.games.mines.solver.cases import Cases  # Seldom needed.

                # However long the numbers took, leave the cases time to use the mine count.
                self._slices = min(self._slices, _CASE_SLICES - 2)
                self._cases = Cases(self, self.field.mine_count - total(self._mines))
            elif self._nearby:
                self._everywhere = True
                for y in range(self.height):
                    self.wake(y, self.unknown[y])
            else:
                self._nearby = True
                for y in range(max(self._y - _NEARBY, 0), min(self._y + _NEARBY + 1, self.height)):
                    self.wake(y, span(self._x - _NEARBY, self._x + _NEARBY))

    def _decide(self, verdict: int, proof: Proof) -> None:
        self._verdict = verdict
        self._proof = proof
        if proof[2]:  # The count rests on every mine found so far: too many numbers to show.
            self._steps = []

    def _trace(self) -> bool:
        """Add a number to the proof, going back through the mines that its numbers rely on."""
        self.work += 5
        numbers = self._proof[1]
        if numbers:
            self.work += 12
            cell = numbers.pop()
            self._shown[cell >> 5] |= 1 << (cell & 31)
            near = widen(1 << (cell & 31))
            for y in range((cell >> 5) - 1, (cell >> 5) + 2):
                self._relied_on[y] |= near
        elif self._steps:
            step = self._steps.pop()
            if self._steps.pop() & self._relied_on[step >> 20]:
                numbers += (step >> 10 & 1023, step & 1023)
        else:
            return False
        return True
