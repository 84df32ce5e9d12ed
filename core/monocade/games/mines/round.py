"""One attempt at one board: its field, its clock and how it ended, and all of that as bytes."""

from __future__ import annotations

import struct

from monocade import TICK_MS
from monocade.game import LOST, PLAYING, READY, WON
from monocade.games.mines import planes
from monocade.games.mines.field import Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.levels import Shape

SECOND = 1000 // TICK_MS

_LONGEST = 0xFFFFFF  # Ticks: 46 hours.
_VERSION = 1
_HEADER = "<6BHB"  # Version, ranked, first x and y, cursor x and y, and ticks in two parts.
_HEADER_SIZE = 9


def hundredths(value: int) -> str:
    """Write a count of hundredths, such as ticks, as a decimal."""
    return f"{value // 100}.{value % 100:02d}"


class Round:
    """`limit` is the countdown in ticks, or 0."""

    def __init__(self, shape: Shape, limit: int) -> None:
        self.field = Field(shape[0], shape[1], shape[2])
        self.limit = limit
        self.state = READY
        self.ticks = 0
        self.first_x = self.first_y = 0

    def begin(self, mines: list[int], x: int, y: int) -> None:
        """Lay the mines and make the first opening, or raise ValueError if they do not fit."""
        field = self.field
        inside = x < field.width and y < field.height
        if not inside or planes.total(mines) != field.mine_count or planes.window(mines, x, y):
            raise ValueError("the mines are not those of this board")
        field.lay(mines)
        field.open(y, 1 << x)
        self.first_x = x
        self.first_y = y
        self.state = PLAYING

    def tick(self) -> None:
        """While PLAYING, and after this tick's moves: run the clock and judge the field."""
        field = self.field
        if self.ticks < _LONGEST:
            self.ticks += 1
        if field.exploded:
            self.state = LOST
        elif not field.safe_left:
            self.state = WON
        elif self.ticks >= self.limit > 0 and not field.spreading:
            self.state = LOST

    def seconds(self) -> int:
        """Return what the clock shows: the time taken, or the time left."""
        if self.limit:
            return max(0, self.limit - self.ticks + SECOND - 1) // SECOND
        return self.ticks // SECOND

    def save(self, x: int, y: int, ranked: bool) -> bytes:
        """Return the round as bytes, with the cursor at `x`, `y`."""
        field = self.field
        ticks = self.ticks
        header = struct.pack(
            _HEADER,
            _VERSION,
            int(ranked),
            self.first_x,
            self.first_y,
            x,
            y,
            ticks & 0xFFFF,
            ticks >> 16,
        )
        parts = (field.mines, field.opened, field.flags)
        return header + b"".join([planes.pack(plane, field.width) for plane in parts])

    def restore(self, saved: bytes) -> tuple[int, int, bool]:
        """Become the saved round and return `save`'s arguments, or raise ValueError."""
        if len(saved) < _HEADER_SIZE or saved[0] != _VERSION:
            raise ValueError("the saved game is from another version")
        field = self.field
        _, ranked, first_x, first_y, x, y, low, high = struct.unpack_from(_HEADER, saved)
        size = (len(saved) - _HEADER_SIZE + 2) // 3
        starts = [_HEADER_SIZE + size * part for part in range(3)]
        mines, opened, flags = [
            planes.unpack(saved[start : start + size], field.width, field.height)
            for start in starts
        ]
        self.begin(mines, first_x, first_y)
        field.changed_rows = planes.span(0, field.height - 1)
        for row in range(field.height):
            field.open(row, opened[row])
            field.flags[row] = flags[row] & ~opened[row]
        field.mines_left -= planes.total(field.flags)
        if field.exploded or field.opened != opened or x >= field.width or y >= field.height:
            raise ValueError("the saved game contradicts itself")
        self.ticks = high << 16 | low
        return x, y, ranked == 1
