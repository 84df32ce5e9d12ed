"""The two proportional fonts: SMALL has 5 px capitals only, LARGE is 7 px plus descenders."""

from __future__ import annotations

# `monocade flash` puts the tables themselves in place of this line.
from monocade.display.font_art import LARGE_TABLES, SMALL_TABLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MISSING = ord("?")
_ord = ord  # On a board, looking up a global is much quicker than a built-in.


class Font:
    """Glyphs of up to 5x8 px, set 1 px apart. A character that it lacks shows as "?".

    `words` is three tables, each with two columns of every glyph. `places[byte]` is the index in
    them for a byte of UTF-8 at an even x. The next index has the glyph moved 1 px right, for an odd
    x.
    """

    def __init__(self, height: int, places: bytes, advances: bytes, *words: bytes) -> None:
        self.height = height
        self.places = places
        self.advances = advances
        self.words = tuple([memoryview(table).cast("H") for table in words])

    def width(self, text: str | bytes | memoryview) -> int:
        advances = self.advances
        width = -1
        spelt = type(text) is str
        code: Any
        for code in text:
            if spelt:
                code = _ord(code)
                if code > 127:
                    code = MISSING
            width += advances[code]
        return width if text else 0

    def __deepcopy__(self, memo: object) -> Font:
        return self


SMALL = Font(5, *SMALL_TABLES)
LARGE = Font(8, *LARGE_TABLES)
