"""The two proportional fonts: SMALL has 5 px capitals only, LARGE is 7 px plus descenders."""

from __future__ import annotations

# `monocade flash` puts the tables themselves in place of this line.
from monocade.display.font_art import LARGE_TABLE, SMALL_TABLE
from monocade.display.pixels import GLYPH_HEIGHT


class Font:
    """Glyphs of up to 5x8 px, set 1 px apart. A character that it lacks shows as "?".

    `table` is a glyph table for the bytes of UTF-8.
    """

    def __init__(self, table: bytes) -> None:
        self.height = table[GLYPH_HEIGHT]
        self.table = table

    def width(self, text: str | bytes | memoryview) -> int:
        advances = self.table
        width = -1
        for code in text if type(text) is bytes else codes_of(text):
            width += advances[code]
        return width if text else 0

    def __deepcopy__(self, memo: object) -> Font:
        return self


def codes_of(text: str | bytes | memoryview) -> bytes | memoryview:
    """Return a text's bytes of UTF-8, in a built-in type, whose length a kernel can trust."""
    if isinstance(text, int):
        raise TypeError("text() takes a str: use number() for a number")
    codes = text.encode("utf-8", "replace") if isinstance(text, str) else text
    return codes if type(codes) is bytes else memoryview(codes)


SMALL = Font(SMALL_TABLE)
LARGE = Font(LARGE_TABLE)
