"""Pictures written as text art: `#` is a lit pixel and `.` a dark one."""

from __future__ import annotations


class Sprite:
    """A picture of any size. Blank lines and indentation in `art` are ignored.

    `pages` holds it in the screen's format: a run of column bytes for each 8 rows.
    """

    def __init__(self, art: str) -> None:
        rows = art.split()
        self.width = len(rows[0]) if rows else 0
        self.height = len(rows)
        for row in rows:
            if len(row) != self.width or row.strip("#."):
                raise ValueError(f"sprite row {row!r} is not {self.width} of '#' and '.'")
        self.pages = [columns(rows[top : top + 8]) for top in range(0, len(rows), 8)]


def sheet(art: str) -> list[bytes]:
    """Return the columns of pictures that stand side by side, each up to 8 rows high."""
    rows = [line.split() for line in art.strip().split("\n")]
    return [columns(picture) for picture in zip(*rows)]


def columns(rows: list[str] | tuple[str, ...]) -> bytes:
    """Return up to 8 rows of art as a byte for each column, with bit 0 at the top."""
    result = bytearray(len(rows[0]))
    bit = 1
    for row in rows:
        x = -1
        for gap in row.split("#")[:-1]:
            x += len(gap) + 1
            result[x] |= bit
        bit <<= 1
    return bytes(result)
