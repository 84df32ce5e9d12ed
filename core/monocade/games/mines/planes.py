"""Sets of cells as bits, so that one operation handles a whole row.

A *plane* is a list with an int for each row, where bit x stands for column x. Thirty columns just
fit a small int. A spare row at the end serves as both row -1 and the row past the last.
A *window* is the 3x3 block around a cell as nine bits, the top left one lowest.
"""

from __future__ import annotations

MAX_WIDTH = 30
MAX_HEIGHT = 24


def _count_table() -> bytes:
    counts = [0]
    while len(counts) < 1024:
        counts += [count + 1 for count in counts]
    return bytes(counts)


def _position_table() -> bytes:
    positions = bytearray(37)
    for position in range(MAX_WIDTH):
        positions[(1 << position) % 37] = position  # No two of these share a remainder.
    return bytes(positions)


ONES = _count_table()  # How many bits are set in a number of up to ten bits.
_POSITIONS = _position_table()


def blank(height: int) -> list[int]:
    return [0] * (height + 1)


def span(first: int, last: int) -> int:
    """Return a row with columns `first` to `last` set, less any that no board has."""
    top = 1 << (last if last < MAX_WIDTH else MAX_WIDTH - 1)
    return (top | top - 1) & -(1 << first if first > 0 else 1)


def lowest(row: int) -> int:
    """Return the position of the lowest bit that is set."""
    return _POSITIONS[(row & -row) % 37]


def count(row: int) -> int:
    return ONES[row & 1023] + ONES[row >> 10 & 1023] + ONES[row >> 20]


def total(plane: list[int]) -> int:
    cells = 0
    for row in plane:
        if row:
            cells += count(row)
    return cells


def widen(row: int) -> int:
    """Add the cells to the left and right. The result may pass the board's right edge."""
    return row | row >> 1 | (row & 0x1FFFFFFF) << 1


def beside(plane: list[int], y: int) -> int:
    """Return the cells of row `y` that are in `plane` or touch it."""
    return widen(plane[y - 1] | plane[y] | plane[y + 1])


def window(plane: list[int], x: int, y: int) -> int:
    if x:
        x -= 1
        return plane[y - 1] >> x & 7 | (plane[y] >> x & 7) << 3 | (plane[y + 1] >> x & 7) << 6
    return (plane[y - 1] & 3) << 1 | (plane[y] & 3) << 4 | (plane[y + 1] & 3) << 7


def pack(plane: list[int], width: int) -> bytes:
    size = (width + 7) // 8
    return b"".join([row.to_bytes(size, "little") for row in plane[:-1]])


def unpack(packed: bytes, width: int, height: int) -> list[int]:
    """Undo `pack`. Raise ValueError if the bytes are for a board of another size."""
    size = (width + 7) // 8
    if len(packed) != size * height:
        raise ValueError("the cells are for a board of another size")
    plane = blank(height)
    for y in range(height):
        row = packed[y * size : (y + 1) * size]
        if row[-1] >> (width - 1) % 8 + 1:
            raise ValueError("a cell lies outside the board")
        plane[y] = int.from_bytes(row, "little")
    return plane
