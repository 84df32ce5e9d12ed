"""The drawing that the menus and the built-in games need, which is always in memory.

The origin is the top left, and whatever falls off the screen is left out. The player's own games
get all the rest from `game_screen`.
"""

from __future__ import annotations

from struct import pack_into

from monocade.display.framebuffer import HEIGHT, PAGES, WIDTH, Framebuffer
from monocade.font import MISSING, SMALL, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from monocade.display.game_screen import GameScreen
    from monocade.sprite import Sprite

BLACK = 0
WHITE = 1
INVERT = 2

_DIGITS = 9
_READY_WORDS = 10
_ALL_ROWS = (0xFFFF,) * PAGES + (0,)
_ord = ord  # On a board, looking up a global is much quicker than a built-in.


class Screen(Framebuffer):
    """128x64 pixels. `ink` is WHITE, BLACK or INVERT; sprites and text leave dark pixels alone.

    None of these allocate: areas, WHITE text and numbers that fit, and pictures up to 16 px wide
    that are cut at neither side.
    """

    def __init__(self) -> None:
        # Avoid a total of 23 or 29 attributes. Those counts fill a board's hash table, and each
        # method call then scans the whole table first. This class has 25, and GameScreen 34.
        super().__init__()
        # A row of columns is copied here, at an odd place for an odd x, to be read as words.
        self._row = memoryview(bytearray(WIDTH + 2))
        self._row_words = words = self._row.cast("H")
        self._first_words = [words[:count] for count in range(_READY_WORDS)]
        self._digits = digits = self._row[:_DIGITS]
        self._last_digits = [digits[first:] for first in range(_DIGITS)]
        self._one_row = [b""]
        self.lent: GameScreen | None = None  # The added game's screen, while one is on show.
        self._unclip()

    def _unclip(self) -> None:
        self._left = self._top = 0
        self._right = WIDTH
        self._bottom = HEIGHT
        # The clip, as a mask of rows for each page. The last entry is 0, and serves the two pages
        # that are off the screen, 8 and -1.
        self._rows: Sequence[int] = _ALL_ROWS

    def for_game(self) -> Any:
        """Return what the game on show draws its next frame with."""
        return self.lent.start_frame() if self.lent else self

    def take_back(self) -> None:
        """End a game's use of the screen, and release all that was cached for it."""
        if self.lent:
            self.lent.forget()
            self.lent = None

    def pixel(self, x: int, y: int, ink: int = WHITE) -> None:
        self.fill(x, y, 1, 1, ink)

    def fill(self, x: int, y: int, width: int, height: int, ink: int = WHITE) -> None:
        right = x + width if x + width < self._right else self._right
        bottom = y + height if y + height < self._bottom else self._bottom
        x = x if x > self._left else self._left
        y = y if y > self._top else self._top
        if x >= right or y >= bottom:
            return
        self._pages |= (2 << (bottom - 1 >> 3)) - (1 << (y >> 3))
        back = self.back
        mask = 0xFF << (y & 7) & 0xFF
        start = y >> 3 << 7 | x
        width = right - x
        bottom -= y & ~7
        while bottom > 0:
            if bottom < 8:
                mask &= (1 << bottom) - 1
            # In every ink, a byte becomes `byte & keep ^ flip`.
            keep = 0xFF if ink == INVERT else mask ^ 0xFF
            flip = mask if ink else 0
            end = start + width
            if start & 1:
                back[start] = back[start] & keep ^ flip
            if end & 1:
                back[end - 1] = back[end - 1] & keep ^ flip
            if width > 1:
                words = self._words
                keep *= 0x101
                flip *= 0x101
                for at in range(start + 1 >> 1, end >> 1):
                    words[at] = words[at] & keep ^ flip
            mask = 0xFF
            start += WIDTH
            bottom -= 8

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, height, INVERT)

    def rect(self, x: int, y: int, width: int, height: int, ink: int = WHITE) -> None:
        """Draw a rectangle's outline."""
        if width <= 2 or height <= 2:
            self.fill(x, y, width, height, ink)
        else:
            self.fill(x, y, width, 1, ink)
            self.fill(x, y + height - 1, width, 1, ink)
            self.fill(x, y + 1, 1, height - 2, ink)
            self.fill(x + width - 1, y + 1, 1, height - 2, ink)

    def sprite(self, sprite: Sprite, x: int, y: int, ink: int = WHITE) -> None:
        self._blit(sprite.pages, sprite.width, sprite.height, x, y, ink)

    def stamp(self, columns: bytes, x: int, y: int, ink: int = WHITE) -> None:
        """Like `sprite` for one picture of a `sheet`."""
        self._one_row[0] = columns
        self._blit(self._one_row, len(columns), 8, x, y, ink)

    def text(self, text: str | bytes, x: int, y: int, font: Font = SMALL, ink: int = WHITE) -> int:
        """Draw one line of text, and return the x at which more would follow.

        Bytes of UTF-8 are quicker on a board, which looks up each character of a str.
        """
        return self._write(text, type(text) is str, x, y, font, ink)

    def centred(self, text: str, y: int, font: Font = SMALL, ink: int = WHITE) -> None:
        self.text(text, (WIDTH - font.width(text)) >> 1, y, font, ink)

    def number(
        self, value: int, x: int, y: int, font: Font = SMALL, ink: int = WHITE, digits: int = 1
    ) -> int:
        """Like `text` for a number of up to nine digits, padded with zeros to `digits`."""
        if value < 0:
            x = self._write(b"-", False, x, y, font, ink)
            value = -value
        codes = self._digits
        first = _DIGITS
        while value or first > _DIGITS - digits:
            first -= 1
            codes[first] = 48 + value % 10
            value //= 10
        return self._write(self._last_digits[first], False, x, y, font, ink)

    def _write(self, text: Any, spelt: bool, x: int, y: int, font: Font, ink: int) -> int:
        """Draw text: straight into the buffer if it is WHITE and fits, or else as a picture.

        `spelt` is True for a str and False for bytes.
        """
        if ink == WHITE and x >= self._left and self._top <= y <= self._bottom - font.height:
            room = self._right - x
            if len(text) * 6 <= room or font.width(text) <= room:
                self._pages |= (3 if (y & 7) + font.height > 8 else 1) << (y >> 3)
                row = y >> 3 << 7
                return letter(self._words, row + x, y & 7, text, spelt, font) - row
        columns = text_columns(text, font)
        self._blit((columns,), len(columns), font.height, x, y, ink)
        return x + len(columns)

    def _blit(
        self, pages: Sequence[bytes], width: int, height: int, x: int, y: int, ink: int
    ) -> None:
        """Ink the set bits of a picture that is given as a run of column bytes for each 8 rows."""
        first = self._left - x if x < self._left else 0
        end = self._right - x if x + width > self._right else width
        if first >= end:
            return
        x += first
        count = end - first + (x & 1) + 1 >> 1
        source = self._first_words[count] if count < _READY_WORDS else self._row_words[:count]
        self._row[0] = 0
        page = y >> 3
        y &= 7
        for row in pages:
            if -1 <= page < PAGES:
                # Unlike a slice store, this never allocates. It pads with zeros.
                pack_into("129s", self._row, x & 1, row[first:end] if end - first < width else row)
                self._straddle(source, page, x, y, y + height > 8, ink)
            page += 1
            height -= 8

    def _straddle(
        self, source: memoryview, page: int, x: int, up: int, spills: bool, ink: int
    ) -> None:
        """Draw words shifted `up` rows down into a page. If `spills`, the rest goes in the next."""
        words = self._words
        at = page * 64 + (x >> 1)
        high = (0xFF << up & 0xFF) * 0x101  # The bits of a word that stay in the page.
        upper = self._rows[page] & high
        lower = self._rows[page + 1] & ~high if spills else 0
        # The offset of the word below. It becomes 0 if only one page is drawn on, to stay inside
        # the buffer.
        below = 64
        down = 8 - up
        if not lower:
            if not upper:
                return
            below = 0
        elif not upper:
            at += 64
            below = 0
        self._pages |= (3 if below else 1) << (at >> 6)
        if ink & 1 and not lower:
            for word in source:
                words[at] |= word << up & upper
                at += 1
        elif ink & 1:
            for word in source:
                words[at] |= word << up & upper
                words[at + below] |= word >> down & lower
                at += 1
        elif ink:
            for word in source:
                words[at] ^= word << up & upper
                words[at + below] ^= word >> down & lower
                at += 1
        else:
            for word in source:
                words[at] &= ~(word << up & upper)
                words[at + below] &= ~(word >> down & lower)
                at += 1


def letter(words: memoryview, x: int, up: int, text: Any, spelt: bool, font: Font) -> int:
    """Draw text from byte `x` of `words`, `up` rows down its page. Return the byte after it.

    `spelt` is True for a str and False for bytes. Nothing is clipped.
    """
    at = word = place = 0  # Named first, as a board reaches a function's first 16 locals fastest.
    places = font.places
    advances = font.advances
    first, second, third = font.words
    high = (0xFF << up & 0xFF) * 0x101
    low = high ^ 0xFFFF if up + font.height > 8 else 0
    down = 8 - up
    for code in text:
        if spelt:
            code = _ord(code)
            if code > 127:
                code = MISSING
        place = places[code] | x & 1
        at = x >> 1
        if word := first[place]:
            words[at] |= word << up & high
            if low:
                words[at + 64] |= word >> down & low
        if word := second[place]:
            words[at + 1] |= word << up & high
            if low:
                words[at + 65] |= word >> down & low
        if word := third[place]:
            words[at + 2] |= word << up & high
            if low:
                words[at + 66] |= word >> down & low
        x += advances[code]
    return x


def text_columns(text: Any, font: Font) -> bytes:
    """Return a byte for each column of a text, with the gap after its last glyph."""
    columns = memoryview(bytearray(6 * len(text) + 2))
    return bytes(columns[: letter(columns.cast("H"), 0, 0, text, type(text) is str, font)])
