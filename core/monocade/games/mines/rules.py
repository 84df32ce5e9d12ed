"""One attempt at one board: its moves, its clock, how it ends, and how it is saved."""

from __future__ import annotations

from monocade import TICK_MS
from monocade.game import LOST, PLAYING, READY, WON
from monocade.games.mines.field import MineField, blank, total, window

SECOND = 1000 // TICK_MS

# Moves. The first three act on a cell. A chord opens the neighbours of a number that has all its
# flags, and OPEN | CHORD does whichever fits the cell.
OPEN = 1
CHORD = 2
FLAG = 4
NEW_BOARD = 8
SAME_BOARD = 16

# A hint's verdicts.
SAFE = 0
MINE = 1
NO_PROOF = 2  # Every case was tried.
NONE_FOUND = 3  # There were too many cases to try them all.
NO_ROOM = 4  # The search ran out of memory, and gave an empty answer.
COUNTED = 4  # Added to the verdict in an answer whose proof needs the mine count.
_VERDICTS = (("SAFE",), ("MINE",), ("NO", "PROOF"), ("NONE", "FOUND"), ("NO", "ROOM"))

_LONGEST_GAME = 0xFFFFFF  # Ticks: 46 hours.
_SAVE_VERSION = 3
_SAVE_HEADER = 9  # Bytes: version, ranked, first x and y, cursor x and y, and three of ticks.


def hundredths(value: int) -> str:
    """Write a count of hundredths, such as ticks, as a decimal."""
    return f"{value // 100}.{value % 100:02d}"


class Round:
    """`limit` is the countdown in ticks, or 0. With `asks`, a flag that is lifted leaves a "?"."""

    def __init__(self, field: MineField, limit: int, asks: bool = False) -> None:
        self.field = field
        self.limit = limit
        self.asks = asks
        # The cells with a "?", which is only a note: it guards nothing, and opening hides it.
        self.questions = blank(field.height)
        self.state = READY
        self.over = False
        self.ticks = self.first_x = self.first_y = 0
        self.opened_more = False  # Whether the player has opened any cell after the first.
        self.clicks: Clicks | None = None  # Once it is won.

    def begin(self, mines: list[int], x: int, y: int) -> None:
        """Lay the mines and make the first opening, or raise ValueError if they do not fit."""
        field = self.field
        inside = x < field.width and y < field.height
        if not inside or total(mines) != field.mine_count or window(mines, x, y):
            raise ValueError("the mines are not those of this board")
        field.lay(mines)
        field.open(y, 1 << x)
        self.first_x = x
        self.first_y = y
        self.state = PLAYING

    def play(self, move: int, x: int, y: int) -> bool:
        """Return whether a move could be made. The first opening only chooses where to `begin`."""
        field = self.field
        if move == FLAG:
            return self._next_mark(x, y) if self.asks else field.toggle_flag(x, y)
        if self.state == READY:
            self.first_x = x
            self.first_y = y
            return bool(move & OPEN) and not field.flags[y] >> x & 1
        if field.opened[y] >> x & 1:
            made = bool(move & CHORD and field.chord(x, y))
        else:
            made = bool(move & OPEN and field.open(y, 1 << x))
        self.opened_more |= made
        return made

    def _next_mark(self, x: int, y: int) -> bool:
        """Go from nothing to a flag, from a flag to "?", and from "?" to nothing."""
        field = self.field
        cell = 1 << x
        if self.questions[y] & cell & ~field.opened[y]:
            self.questions[y] ^= cell
            return True
        self.questions[y] |= field.flags[y] & cell
        return field.toggle_flag(x, y)

    def tick(self) -> None:
        """While PLAYING, and after this tick's moves: run the clock and judge the field."""
        field = self.field
        if self.ticks < _LONGEST_GAME:
            self.ticks += 1
        if not (field.safe_left or field.exploded):
            self.state = WON
            field.mines_left = 0
            self.clicks = Clicks(field)
        elif field.exploded or (self.ticks >= self.limit > 0 and not field.spreading):
            self.state = LOST
        self.over = self.state != PLAYING

    def seconds(self) -> int:
        """Return what the clock shows: the time taken, or the time left."""
        if self.limit:
            return max(0, self.limit - self.ticks + SECOND - 1) // SECOND
        return self.ticks // SECOND

    def progress(self) -> str:
        """Return the time played, such as 4:12 or 1:04:12."""
        minutes, seconds = divmod(self.ticks // SECOND, 60)
        if minutes < 60:
            return f"{minutes}:{seconds:02d}"
        return f"{minutes // 60}:{minutes % 60:02d}:{seconds:02d}"

    def summary(self) -> tuple[str, ...]:
        if self.state == READY:
            return "TOO DENSE", "No guess-free board found", "Fewer mines, or guessing on"
        time = "Time " + hundredths(self.ticks)
        if self.clicks:
            clicks = self.clicks.total()
            rate = hundredths(100 * clicks * SECOND // self.ticks)
            return "CLEARED!", time, f"3BV {clicks}   {rate} 3BV/s"
        left = self.field.safe_left
        cells = "1 cell" if left == 1 else f"{left} cells"
        return "BOOM!" if self.field.exploded else "TIME UP", cells + " to go", time

    def save(self, ranked: bool, x: int, y: int) -> bytes:
        """Return the round as bytes, with the cursor at `x`, `y`."""
        field = self.field
        header = bytes((_SAVE_VERSION, int(ranked), self.first_x, self.first_y, x, y))
        # No mine is open, so one plane serves for the open cells and the flags that are right. No
        # cell is both in that and in the plane of wrong flags, so being in both stands for a "?".
        rows = list(zip(field.mines, field.opened, field.flags, self.questions))
        planes = field.pack(field.mines) + field.pack([o | f & m | q for m, o, f, q in rows])
        wrong = [f & ~m | q & ~o for m, o, f, q in rows]
        planes += field.pack(wrong) if any(wrong) else b""
        return header + self.ticks.to_bytes(3, "little") + planes

    def restore(self, saved: bytes) -> tuple[bool, int, int]:
        """Become the saved round and return `save`'s arguments, or raise ValueError."""
        if len(saved) < _SAVE_HEADER or not 0 < saved[0] <= _SAVE_VERSION:
            raise ValueError("the saved game is from another version")
        field = self.field
        ranked, first_x, first_y, x, y = saved[1:6]
        planes = saved[_SAVE_HEADER:]
        size = len(field.pack(field.flags))
        mines = field.unpack(planes[:size])
        opened = field.unpack(planes[size : 2 * size])
        flags = field.unpack(planes[2 * size :] or bytes(size if saved[0] > 1 else 0))
        self.begin(mines, first_x, first_y)
        for row in range(field.height):
            if self.asks:
                self.questions[row] = asked = opened[row] & flags[row]
                opened[row] ^= asked
                flags[row] ^= asked
            if saved[0] > 1:
                flags[row] |= opened[row] & mines[row]
                opened[row] &= ~mines[row]
            field.open(row, opened[row])
            field.flags[row] = flags[row] & ~opened[row]
        field.mines_left -= total(field.flags)
        if field.exploded or field.opened != opened or x >= field.width or y >= field.height:
            raise ValueError("the saved game contradicts itself")
        self.ticks = int.from_bytes(saved[6:_SAVE_HEADER], "little")
        return ranked == 1, x, y


class Clicks(MineField):
    """A board's 3BV: the fewest openings that clear it, found by clearing this copy of it."""

    def __init__(self, field: MineField) -> None:
        super().__init__(field.width, field.height, field.mine_count)
        self.lay(field.mines)
        self._regions = self._y = 0

    def step(self) -> bool:
        """Do a little of the work. Return whether any is left."""
        while not self.spreading and self._y < self.height:
            zeros = self.zeros[self._y] & ~self.opened[self._y]
            if zeros:
                self.open(self._y, zeros & -zeros)
                self._regions += 1
            else:
                self._y += 1
        self.spread()
        return self._y < self.height

    def total(self) -> int:
        while self.step():
            pass
        return self._regions + self.safe_left


class Hint:
    """A search's answer. If a cell was `found`, the plane `numbers` proves its verdict."""

    def __init__(self, answer: bytes, field: MineField) -> None:
        self.verdict = answer[0] & 3 if answer else NO_ROOM
        self.found = self.verdict in (SAFE, MINE)
        self.counted = self.found and answer[0] & COUNTED != 0
        self.words = _VERDICTS[self.verdict] + (("BY SUM",) if self.counted else ())
        if answer:
            self.numbers = field.unpack(answer[3:])
            self.x = answer[1]
            self.y = answer[2]
            if self.x >= field.width or self.y >= field.height:
                raise ValueError("the hint lies outside the board")
