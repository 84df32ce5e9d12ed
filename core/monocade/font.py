"""The two proportional fonts: SMALL has 5 px capitals only, LARGE is 7 px plus descenders."""

from __future__ import annotations

from array import array

# `monocade flash` puts the tables themselves in place of this line.
from monocade.display.font_art import LARGE_TABLES, SMALL_TABLES

MISSING = ord("?")


class Font:
    """Glyphs of up to 5x8 px, set 1 px apart. A character that it lacks shows as "?".

    The glyph for an ASCII code is `widths[code]` bytes of `columns`, from `starts[code]`.
    """

    def __init__(self, height: int, columns: bytes, starts: bytes, widths: bytes) -> None:
        self.height = height
        self.columns = columns
        self.starts = array("H", starts)
        self.widths = widths

    def width(self, text: str | bytes) -> int:
        widths = self.widths
        width = len(text) - 1
        for character in text:
            code = character if isinstance(character, int) else ord(character)
            width += widths[code if code < 128 else MISSING]
        return width if text else 0


SMALL = Font(5, *SMALL_TABLES)
LARGE = Font(8, *LARGE_TABLES)
