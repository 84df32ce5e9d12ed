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
        self.pages = [_columns(rows[top : top + 8]) for top in range(0, len(rows), 8)]


def sheet(art: str) -> list[bytes]:
    """Return the columns of pictures that stand side by side, each up to 8 rows high."""
    rows = [line.split() for line in art.strip().split("\n")]
    return [_columns(picture) for picture in zip(*rows)]


def _columns(rows: list[str] | tuple[str, ...]) -> bytes:
    columns = bytearray(len(rows[0]))
    bit = 1
    for row in rows:
        x = 0
        for pixel in row.encode():
            if pixel == 35:  # "#"
                columns[x] |= bit
            x += 1
        bit <<= 1
    return bytes(columns)
