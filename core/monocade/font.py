"""The two proportional fonts: SMALL has 5 px capitals only, LARGE is 7 px plus descenders."""

from __future__ import annotations

from array import array

from monocade.sprite import columns

MISSING = ord("?")


class Font:
    """Glyphs of up to 5x8 px, set 1 px apart. A character that it lacks shows as "?".

    The glyph for an ASCII code is `widths[code]` bytes of `columns`, from `starts[code]`.
    """

    def __init__(self, height: int, space: int, sheets: tuple[str, ...]) -> None:
        self.height = height
        self.columns = bytes(space)
        self.starts = starts = array("H", bytes(256))
        self.widths = widths = bytearray(128)
        widths[ord(" ")] = space
        for index in range(0, len(sheets), 2):
            rows = [row.strip() for row in sheets[index + 1].strip().split("\n")]
            start = len(self.columns)
            self.columns += columns(rows)
            for code, top_row in zip(sheets[index].encode(), rows[0].split()):
                starts[code] = start
                widths[code] = len(top_row)
                start += len(top_row) + 1
        for code in range(128):
            if not widths[code]:
                stand_in = code - 32 if 97 <= code <= 122 else MISSING  # A capital, for a to z.
                starts[code] = starts[stand_in]
                widths[code] = widths[stand_in]

    def width(self, text: str | bytes) -> int:
        widths = self.widths
        width = len(text) - 1
        for character in text:
            code = character if isinstance(character, int) else ord(character)
            width += widths[code if code < 128 else MISSING]
        return width if text else 0


def _load() -> tuple[Font, Font]:
    from monocade.display import font_art  # Not a global, so that a board can let go of it.

    return Font(5, 2, font_art.SMALL), Font(8, 3, font_art.LARGE)


SMALL, LARGE = _load()
