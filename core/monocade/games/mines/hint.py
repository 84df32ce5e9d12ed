"""Finding a cell that the open numbers prove safe or a mine, and the numbers that prove it."""

from __future__ import annotations

from monocade.games.mines import planes
from monocade.games.mines.planes import ONES, lowest, span, window
from monocade.games.mines.solver import SLICE, Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.cases import Cases, Proof
    from monocade.games.mines.field import Field

SAFE = 0
MINE = 1
NO_PROOF = 2  # Every case was tried.
NONE_FOUND = 3  # There were too many cases to try them all.
_COUNTED = 4
_WORDS = (("SAFE",), ("MINE",), ("NO", "PROOF"), ("NONE", "FOUND"))

_NEARBY = 3
_CASE_SLICES = 36  # The cases end once the whole search has had this many ticks.


class Hint:
    """A search's answer. `numbers` is a plane; `counted` says that the mine count is needed too."""

    def __init__(self, answer: bytes, width: int, height: int) -> None:
        self.numbers = planes.unpack(answer[3:], width, height)
        self.verdict = answer[0] & 3
        self.found = self.verdict in (SAFE, MINE)
        self.counted = answer[0] & _COUNTED != 0
        self.words = _WORDS[self.verdict] + (("BY SUM",) if self.counted and self.found else ())
        self.x = answer[1]
        self.y = answer[2]
        if self.x >= width or self.y >= height:
            raise ValueError("the hint lies outside the board")


class HintSearch(Solver):
    """Looks around the cursor first, then everywhere, then through the cases.

    A safe cell is always preferred, since only that takes the game forward. The mines stay hidden
    from the search, and flags serve only to pass over mines that the player has already marked.
    """

    def __init__(self, field: Field, x: int, y: int) -> None:
        super().__init__(field.width, field.height)
        self._field = field
        self._flags = field.flags
        for row in range(field.height):
            self.numbers[row] = field.opened[row]
            self.unknown[row] ^= field.opened[row]
        self._mines = planes.blank(field.height)
        self._steps: list[tuple[int, int, int, int]] = []  # Row, mines, and two numbers.
        self._safe: Proof | None = None
        self._mine: Proof | None = None
        self._steps_to_mine = 0
        self._everywhere = False
        self._cases: Cases | None = None
        self._slices = 0
        self._verdict = -1
        self._proof: Proof = (y << 5 | x, [], False)
        self._shown = planes.blank(field.height)  # The proof's numbers so far...
        self._relied_on = planes.blank(field.height)  # ...and the cells around them.
        for row in range(max(y - _NEARBY + 1, 0), min(y + _NEARBY, field.height)):
            self.wake(row, span(x - _NEARBY + 1, x + _NEARBY - 1))

    def think(self) -> bytes | None:
        self._slices += 1
        self.work = 0
        while self.work < SLICE:
            if self._verdict < 0:
                self._search()
            elif not self._trace():
                cell, _, counted = self._proof
                head = (self._verdict | (_COUNTED if counted else 0), cell & 31, cell >> 5)
                return bytes(head) + planes.pack(self._shown, self.width)
        return None

    def needs(self, x: int, y: int, unknown: int) -> int:
        self.work += 7
        return self._field.number(x, y) - ONES[window(self._mines, x, y)]

    def learn(self, y: int, cells: int, mines: bool) -> None:
        self.work += 6
        if mines:
            self._mines[y] |= cells
            self._steps.append((y, cells, self.first, self.second))
            if self._mine is None and cells & ~self._flags[y]:
                self._mine = self._latest(y, cells & ~self._flags[y])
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
                from monocade.games.mines.cases import Cases  # Seldom needed.

                self._slices = min(self._slices, _CASE_SLICES - 2)  # Enough to use the count.
                mines_left = self._field.mine_count - planes.total(self._mines)
                self._cases = Cases(self, mines_left, self._flags)
            else:
                self._everywhere = True
                for y in range(self.height):
                    self.wake(y, self.unknown[y])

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
            near = planes.widen(1 << (cell & 31))
            for y in range((cell >> 5) - 1, (cell >> 5) + 2):
                self._relied_on[y] |= near
        elif self._steps:
            y, mines, first, second = self._steps.pop()
            if mines & self._relied_on[y]:
                numbers.append(first)
                numbers.append(second)
        else:
            return False
        return True
