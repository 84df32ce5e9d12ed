"""The hint's last resort: try every way to place the mines that a stuck solver's numbers need."""

from __future__ import annotations

from monocade.games.mines import planes
from monocade.games.mines.planes import ONES, count, lowest, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.solver import Solver

    Proof = tuple[int, list[int], bool]  # A cell, numbers, and whether it needs the mine count.

_MOST_CELLS = 30  # A way is a small int.
_MOST_WAYS = 800
_MOST_SPREAD = 28  # So is a set of totals.
_BATCH = 40  # Work, in the solver's units, for one step.


class Group:
    """Numbers that share unknown cells. A *way* has a bit for each of `cells`, set for a mine."""

    def __init__(self) -> None:
        self.numbers: list[int] = []
        self.cells: list[int] = []
        self.ways = [0]
        self.sometimes: dict[int, int] = {}  # By a count of mines: the cells that can be mines...
        self.always: dict[int, int] = {}  # ...and those that must be.

    def totals(self) -> int:
        """Return a bit for each count of mines that the group can hold, the least at bit 0."""
        least = min(self.always)
        return sum([1 << mines - least for mines in self.always])


class Cases:
    """Call `step` until it returns False.

    `safe` is set as soon as a cell is proved safe, and `mine` once one that is not in `flags` is
    proved a mine. `complete` is cleared if some cases were too many to try.
    """

    def __init__(self, solver: Solver, mines_left: int, flags: list[int]) -> None:
        self.safe: Proof | None = None
        self.mine: Proof | None = None
        self.complete = True
        self._solver = solver
        self._mines_left = mines_left
        self._flags = flags
        self._waiting = solver.live[:]
        self._queue: list[int] = []
        self._groups: list[Group] = []
        self._group = Group()
        self._untried: list[int] = []  # The group's ways from before its latest number.
        self._shared = 0  # That number's cells which the group already had.
        self._fillings: list[list[int]] = []  # Its new cells' ways, by their count of mines.
        self._sometimes = self._always = 0
        self._weighed = 0

    def step(self) -> bool:
        if self._untried:
            self._extend_ways()
        elif self._queue:
            self._add_number(self._queue.pop(0))
        elif self._group.numbers:
            self._tally()
        elif any(self._waiting):
            y = 0
            while not self._waiting[y]:
                y += 1
            self._enqueue(y, self._waiting[y] & -self._waiting[y])
        elif not (self.complete and self._use_count()):
            return False
        return self.safe is None

    def _enqueue(self, y: int, cells: int) -> None:
        cells &= self._waiting[y]
        self._waiting[y] ^= cells
        while cells:
            self._queue.append(y << 5 | lowest(cells))
            cells &= cells - 1

    def _add_number(self, number: int) -> None:
        group = self._group
        known = len(group.cells)
        self._shared = 0
        for place in range(9):
            if self._solver.windows[number] >> place & 1:
                cell = number + (place // 3 - 1 << 5) + place % 3 - 1
                if cell in group.cells:
                    self._shared |= 1 << group.cells.index(cell)
                elif len(group.cells) == _MOST_CELLS:
                    self._queue.append(number)
                    self._abandon()
                    return
                else:
                    group.cells.append(cell)
                    for y in range((cell >> 5) - 1, (cell >> 5) + 2):
                        self._enqueue(y, span((cell & 31) - 1, (cell & 31) + 1))
        added = len(group.cells) - known
        self._solver.work += 70 + 25 * added + (2 << added)
        self._fillings = [[] for _ in range(added + 1)]
        for filling in range(1 << added):
            self._fillings[ONES[filling]].append(filling << known if filling else 0)
        group.numbers.append(number)
        self._untried = group.ways
        group.ways = []
        self._sometimes = 0
        self._always = -1

    def _extend_ways(self) -> None:
        group = self._group
        needed = self._solver.needed[group.numbers[-1]]
        work = 0
        while self._untried and work < _BATCH:
            work += 4
            way = self._untried.pop()
            missing = needed - count(way & self._shared)
            if 0 <= missing < len(self._fillings):
                for filling in self._fillings[missing]:
                    work += 2
                    group.ways.append(way | filling)
                    self._sometimes |= way | filling
                    self._always &= way | filling
        self._solver.work += work + 8
        if len(group.ways) > _MOST_WAYS:
            self._abandon()
        elif not self._untried:
            self._conclude(group.cells, self._sometimes, self._always, group.numbers, False)

    def _abandon(self) -> None:
        """Drop a group that grew too large. The numbers that it did not reach start new ones."""
        for number in self._queue:
            self._waiting[number >> 5] |= 1 << (number & 31)
        self._solver.work += _BATCH
        self.complete = False
        self._queue = []
        self._untried = []
        self._group = Group()

    def _tally(self) -> None:
        group = self._group
        self._solver.work += _BATCH + 20
        for _ in range(min(len(group.ways), 10)):
            way = group.ways.pop()
            mines = count(way)
            group.sometimes[mines] = group.sometimes.get(mines, 0) | way
            group.always[mines] = group.always.get(mines, way) & way
        if not (group.ways and self.complete):
            group.ways = []
            self._groups.append(group)
            self._group = Group()

    def _use_count(self) -> bool:
        """Weigh one group against the mine count, or at last the cells that touch no number."""
        solver = self._solver
        groups = self._groups
        solver.work += 8 * solver.height + 30 * len(groups)
        spare = self._mines_left - sum([min(group.always) for group in groups])
        spread = sum([max(group.always) - min(group.always) for group in groups])
        unseen = planes.total(solver.unknown) - sum([len(group.cells) for group in groups])
        if spread > _MOST_SPREAD:
            self.complete = spread <= spare <= unseen  # Then the count rules nothing out.
            return False
        weighed = groups[self._weighed] if self._weighed < len(groups) else None
        self._weighed += 1
        totals = 1  # Of the other groups.
        for group in groups:
            if group is not weighed:
                totals = _add_totals(totals, group.totals())
        rests = [spare - extra for extra in range(spread + 1) if totals >> extra & 1]
        if weighed is None:
            self._weigh_unseen([rest for rest in rests if 0 <= rest <= unseen], unseen)
            return False
        least = min(weighed.always)
        sometimes = 0
        always = -1
        for mines in weighed.always:
            for rest in rests:
                if 0 <= rest - mines + least <= unseen:
                    sometimes |= weighed.sometimes[mines]
                    always &= weighed.always[mines]
                    break
        self._conclude(weighed.cells, sometimes, always, self._all_numbers(), True)
        return True

    def _weigh_unseen(self, counts: list[int], unseen: int) -> None:
        if not unseen or counts not in ([0], [unseen]):
            return
        solver = self._solver
        mined = 1 if counts[0] else 0
        for y in range(solver.height):
            cells = solver.unknown[y] & ~planes.beside(solver.live, y)
            if mined:
                cells &= ~self._flags[y]
            if cells:
                self._conclude([y << 5 | lowest(cells)], mined, mined, self._all_numbers(), True)
                return

    def _all_numbers(self) -> list[int]:
        numbers: list[int] = []
        for group in self._groups:
            numbers += group.numbers
        return numbers

    def _conclude(
        self, cells: list[int], sometimes: int, always: int, numbers: list[int], counted: bool
    ) -> None:
        never = span(0, len(cells) - 1) & ~sometimes
        if never:
            self.safe = (cells[lowest(never)], numbers, counted)
        while always and self.mine is None:
            cell = cells[lowest(always)]
            always &= always - 1
            if not self._flags[cell >> 5] >> (cell & 31) & 1:
                self.mine = (cell, numbers[:], counted)


def _add_totals(first: int, second: int) -> int:
    """Return the set of sums of one total from each set."""
    sums = 0
    while second:
        sums |= first << lowest(second)
        second &= second - 1
    return sums
