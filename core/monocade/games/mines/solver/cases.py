"""The hint's last resort: try every way to place the mines that a stuck solver's numbers need."""

from __future__ import annotations

from monocade.games.mines.field import ONES, beside, count, lowest, span, total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.solver import Solver

    Proof = tuple[int, list[int], bool]  # A cell, numbers, and whether it needs the mine count.

_MOST_CELLS = 30  # In one group, so that a bit for each fits a small int.
_MOST_SPREAD = 28  # The most mines less the fewest, over all groups. It too must fit as bits.
_MOST_WAYS = 800  # This and the next bound the memory that a hint takes.
_MOST_GROUPS = 24
_BATCH = 40  # Work, in the solver's units, for one step.


class Group:
    """Unknown cells that are linked by the numbers that they touch.

    A *way* is one placing of mines in them: an int with a bit for each of `cells`.
    """

    def __init__(self) -> None:
        self.cells: list[int] = []
        self.sometimes: dict[int, int] = {}  # By a count of mines: the cells that can be mines...
        self.always: dict[int, int] = {}  # ...and those that must be.


class Cases:
    """Call `step` until it returns False.

    `safe` is set as soon as a cell is proved safe, and `mine` once an unflagged one is proved a
    mine. `complete` is cleared if some cases were too many to try.
    """

    def __init__(self, solver: Solver, mines_left: int) -> None:
        self.safe: Proof | None = None
        self.mine: Proof | None = None
        self.complete = True
        self._solver = solver
        self._mines_left = mines_left
        self._waiting = solver.live[:]  # Numbers that are in no group yet.
        self._groups: list[Group] = []
        self._grouped: list[int] = []  # The numbers of all those groups.
        self._start_group()
        self._shared = 0  # The latest number's cells that the group already had...
        self._fillings: list[list[int]] = []  # ...and its new cells' ways, by their count of mines.
        self._sometimes = self._always = self._weighed = 0

    def step(self) -> bool:
        if self._untried:
            self._extend_ways()
        elif self._queue:
            self._add_number(self._queue.pop(0))
        elif self._numbers:
            self._tally()
        elif any(self._waiting):
            y = min([y for y in range(self._solver.height) if self._waiting[y]])
            self._enqueue(y, self._waiting[y] & -self._waiting[y])
        elif not (self.complete and self._use_count()):
            return False
        return self.safe is None

    def _start_group(self) -> None:
        self._group = Group()
        self._numbers: list[int] = []  # Those that the group has so far...
        self._queue: list[int] = []  # ...and those that touch its cells and have yet to be added.
        self._ways = [0]
        self._untried: list[int] = []  # The ways from before the latest number.

    def _enqueue(self, y: int, cells: int) -> None:
        cells &= self._waiting[y]
        self._waiting[y] ^= cells
        while cells:
            self._queue.append(y << 5 | lowest(cells))
            cells &= cells - 1

    def _add_number(self, number: int) -> None:
        cells = self._group.cells
        known = len(cells)
        self._shared = 0
        for cell in self._solver.unknown_around(number):
            if cell in cells:
                self._shared |= 1 << cells.index(cell)
            elif len(cells) == _MOST_CELLS:
                self._queue.append(number)
                self._abandon()
                return
            else:
                cells.append(cell)
                for y in range((cell >> 5) - 1, (cell >> 5) + 2):
                    self._enqueue(y, span((cell & 31) - 1, (cell & 31) + 1))
        added = len(cells) - known
        self._solver.work += 70 + 25 * added + (2 << added)
        self._fillings = [[] for _ in range(added + 1)]
        for filling in range(1 << added):
            self._fillings[ONES[filling]].append(filling << known if filling else 0)
        self._numbers.append(number)
        self._untried = self._ways
        self._ways = []
        self._sometimes = 0
        self._always = -1

    def _extend_ways(self) -> None:
        needed = self._solver.clues[self._numbers[-1]] >> 9
        work = 0
        while self._untried and work < _BATCH:
            work += 4
            way = self._untried.pop()
            missing = needed - count(way & self._shared)
            if 0 <= missing < len(self._fillings):
                for filling in self._fillings[missing]:
                    work += 2
                    self._ways.append(way | filling)
                    self._sometimes |= way | filling
                    self._always &= way | filling
        self._solver.work += work + 8
        if len(self._ways) > _MOST_WAYS:
            self._abandon()
        elif not self._untried:
            self._conclude(self._group.cells, self._sometimes, self._always, False)

    def _abandon(self) -> None:
        """Drop a group that grew too large. The numbers that it did not reach start new ones."""
        for number in self._queue:
            self._waiting[number >> 5] |= 1 << (number & 31)
        self._solver.work += _BATCH
        self.complete = False
        self._start_group()

    def _tally(self) -> None:
        """Sort a few of a finished group's ways by how many mines they use."""
        group = self._group
        self._solver.work += _BATCH + 20
        for _ in range(min(len(self._ways), 10)):
            way = self._ways.pop()
            mines = count(way)
            group.sometimes[mines] = group.sometimes.get(mines, 0) | way
            group.always[mines] = group.always.get(mines, way) & way
        if len(self._groups) == _MOST_GROUPS:
            self.complete = False
        if not self.complete:  # The mine count cannot be used, so the group is not kept.
            self._start_group()
        elif not self._ways:
            self._groups.append(group)
            self._grouped += self._numbers
            self._start_group()

    def _use_count(self) -> bool:
        """Weigh one group against the mine count, or at last the cells that touch no number."""
        solver = self._solver
        groups = self._groups
        solver.work += 8 * solver.height + 30 * len(groups)
        spare = self._mines_left - sum([min(group.always) for group in groups])
        spread = sum([max(group.always) - min(group.always) for group in groups])
        unseen = total(solver.unknown) - sum([len(group.cells) for group in groups])
        if spread > _MOST_SPREAD:
            self.complete = spread <= spare <= unseen  # Then the count rules nothing out.
            return False
        weighed = groups[self._weighed] if self._weighed < len(groups) else None
        self._weighed += 1
        totals = 1  # Bit n is set if the other groups can hold n mines more than their fewest.
        for group in groups:
            if group is not weighed:
                before = totals
                least = min(group.always)
                for mines in group.always:
                    totals |= before << mines - least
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
        self._conclude(weighed.cells, sometimes, always, True)
        return True

    def _weigh_unseen(self, counts: list[int], unseen: int) -> None:
        """The cells that touch no number are proved if they can hold only no mines, or only all."""
        if not unseen or counts not in ([0], [unseen]):
            return
        solver = self._solver
        mined = 1 if counts[0] else 0
        for y in range(solver.height):
            cells = solver.unknown[y] & ~beside(solver.live, y)
            if mined:
                cells &= ~solver.field.flags[y]
            if cells:
                self._conclude([y << 5 | lowest(cells)], mined, mined, True)
                return

    def _conclude(self, cells: list[int], sometimes: int, always: int, counted: bool) -> None:
        numbers = self._grouped if counted else self._numbers
        never = span(0, len(cells) - 1) & ~sometimes
        if never:
            self.safe = (cells[lowest(never)], numbers, counted)
        while always and self.mine is None:
            cell = cells[lowest(always)]
            always &= always - 1
            if not self._solver.field.flags[cell >> 5] >> (cell & 31) & 1:
                self.mine = (cell, numbers[:], counted)
