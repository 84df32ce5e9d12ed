"""Pictures written as text art: `#` is a lit pixel and `.` a dark one.

A board is slow to parse art, so `monocade flash` does it, and puts the result in the text's place.
"""

from __future__ import annotations


class Sprite:
    """A picture of any size. Blank lines and indentation in `art` are ignored.

    `pages` holds it in the screen's format: a run of column bytes for each 8 rows.
    """

    def __init__(self, art: str | tuple[int, int, list[bytes]]) -> None:
        if isinstance(art, str):
            rows = art.split()
            width = len(rows[0]) if rows else 0
            pages = [_columns(rows[top : top + 8], width) for top in range(0, len(rows), 8)]
            art = width, len(rows), pages
        self.width, self.height, self.pages = art


def sheet(art: str | list[bytes]) -> list[bytes]:
    """Return the columns of pictures that stand side by side, each up to 8 rows high."""
    if not isinstance(art, str):
        return art
    rows = [line.split() for line in art.strip().split("\n")]
    if len(rows) > 8 or len({len(row) for row in rows}) > 1:
        raise ValueError("a sheet has up to 8 rows, each with a part of every picture")
    return [_columns(picture, len(picture[0])) for picture in zip(*rows)]


def strip(art: str | bytes) -> bytes:
    """Return a sheet's pictures end to end, which takes a fraction of a list's memory."""
    return b"".join(sheet(art)) if isinstance(art, str) else art


def _columns(rows: list[str] | tuple[str, ...], width: int) -> bytes:
    """Return up to 8 rows of art as a byte for each column, with bit 0 at the top."""
    result = bytearray(width)
    bit = 1
    for row in rows:
        if len(row) != width or row.strip("#."):
            raise ValueError(f"sprite row {row!r} is not {width} of '#' and '.'")
        x = -1
        for gap in row.split("#")[:-1]:
            x += len(gap) + 1
            result[x] |= bit
        bit <<= 1
    return bytes(result)
