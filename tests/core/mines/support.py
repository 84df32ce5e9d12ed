"""Boards written as text, and a checker that shares nothing with the game's solver."""

from array import array

from monocade.games.mines.field import MineField, total
from monocade.games.mines.solver.dealer import Dealer


def clues():
    """A solver's buffer, as an earlier search may have left it."""
    return array("H", [0xFFFF] * 32 * 24)


def finish(search):
    """Return a search's answer and how many slices it took."""
    slices = 1
    while (answer := search.think()) is None:
        slices += 1
    return answer, slices


def settle(field):
    while field.spreading:
        field.spread()


def dealt(shape, x, y, seed, guessing=False):
    """Return a field just after its first opening."""
    field = MineField(*shape)
    field.lay(field.unpack(finish(Dealer(field, x, y, seed, guessing, clues()))[0]))
    field.open(y, 1 << x)
    settle(field)
    return field


def field_of(art):
    """Build a field from `*` mine, `F` flagged mine, `#` covered, `f` wrong flag and `.` open."""
    rows = art.split()

    def plane(symbols):
        return [sum(1 << x for x, c in enumerate(row) if c in symbols) for row in rows] + [0]

    field = MineField(len(rows[0]), len(rows), total(plane("*F")))
    field.lay(plane("*F"))
    field.opened = plane(".")
    field.safe_left -= total(field.opened)
    for x, y in cells_of(plane("Ff")):
        field.toggle_flag(x, y)
    return field


def cells_of(plane):
    return {(x, y) for y, row in enumerate(plane) for x in range(row.bit_length()) if row >> x & 1}


def neighbours(cell, width, height):
    x, y = cell
    across = range(max(x - 1, 0), min(x + 2, width))
    return {(i, j) for i in across for j in range(max(y - 1, 0), min(y + 2, height))} - {cell}


class Position:
    """What a player sees, and an exhaustive search for layouts of mines that agree with it."""

    def __init__(self, field):
        size = field.width, field.height
        mines = cells_of(field.mines)
        opened = cells_of(field.opened)
        self.covered = {(x, y) for x in range(size[0]) for y in range(size[1])} - opened
        self.mine_count = len(mines)
        self.numbers = {
            cell: (neighbours(cell, *size) - opened, len(neighbours(cell, *size) & mines))
            for cell in opened
        }

    def allows(self, cell, mine, numbers=None):
        """Can `cell` be a mine (or safe), given `numbers` alone, or with None all and the count?"""
        clues = [self.numbers[number] for number in (self.numbers if numbers is None else numbers)]
        clues.append(({cell}, int(mine)))
        seen = set().union(*[cells for cells, _ in clues])
        layouts = {((), 0)}  # What each unfinished clue has so far, and the mines in all.
        for current in sorted(seen):
            grown = set()
            touched = [i for i, (cells, _) in enumerate(clues) if current in cells]
            ahead = {i: sum(other > current for other in clues[i][0]) for i in touched}
            for progress, mines in layouts:
                for value in (0, 1):
                    sums = dict(progress)
                    for i in touched:
                        sums[i] = sums.get(i, 0) + value
                        if not 0 <= clues[i][1] - sums[i] <= ahead[i]:
                            break
                        if not ahead[i]:
                            del sums[i]
                    else:
                        grown.add((tuple(sorted(sums.items())), mines + value))
            layouts = grown
        unseen = len(self.covered - seen)
        return any(
            numbers is not None or 0 <= self.mine_count - mines <= unseen for _, mines in layouts
        )
