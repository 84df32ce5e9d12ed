"""Areas, slanted lines, pictures and glyphs, of any size. `Screen` has shortcuts for small ones."""

from __future__ import annotations

from struct import pack, pack_into

from monocade.display.framebuffer import BLANK_PAGE, WIDTH, Framebuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from monocade.font import Font

BLACK = 0
WHITE = 1
INVERT = 2
REPLACE = 3  # For `blit` at a y that is a multiple of 8: dark pixels are drawn too.

_WIDE = (
    32  # From this width an area is filled by copying where it can be, which allocates a little.
)
_NARROW = 16
_BLANK = memoryview(BLANK_PAGE)
_memoryview = memoryview  # A board finds a module's names far sooner than the built-in ones.


class Raster(Framebuffer):
    def __init__(self) -> None:
        super().__init__()
        # A row of columns is copied here, at an odd place for an odd x, to be read as words.
        self._row = memoryview(bytearray(WIDTH))
        self._row_words = words = self._row.cast("H")
        self._first_words = [words[:count] for count in range(_NARROW // 2 + 2)]

    def blit(self, pages: Sequence[Any], width: int, height: int, x: int, y: int, ink: int) -> None:
        """Ink the set bits of a picture that is given as a run of column bytes for each 8 rows.

        It allocates nothing for one that is up to 16 px wide, and cut at neither side.
        """
        if width > _NARROW or x < self._left or x + width > self._right or ink == REPLACE:
            self._blit_wide(pages, width, x, y, ink)
            return
        source = self._first_words[width + (x & 1) + 1 >> 1]
        self._row[0] = 0
        page = y >> 3
        y &= 7
        for row in pages:
            if -1 <= page < 8:
                pack_into("17s", self._row, x & 1, row)  # Unlike a slice, it never allocates.
                self._straddle(source, page, x, y, y + height > 8, ink)
            page += 1
            height -= 8

    def _blit_wide(self, pages: Sequence[Any], width: int, x: int, y: int, ink: int) -> None:
        first = self._left - x if x < self._left else 0
        end = self._right - x if x + width > self._right else width
        if first >= end:
            return
        right = x + end
        x += first
        blank = _BLANK[x:right]
        source = None
        page = (y >> 3) - 1
        for row in pages:
            page += 1
            if page < -1 or page > 7:
                continue
            if right - x != width:
                row = _memoryview(row)[first:end]
            whole = self._rows[page] == 0xFFFF and not y & 7
            if whole:
                self._pages |= 1 << page
                under = self.back_pages[page][x:right]
                if ink == REPLACE or under == blank:
                    if ink:
                        under[:] = row
                    continue
            elif ink == REPLACE:
                self._area(x, page << 3, right, page + 1 << 3, BLACK)
            if source is None:
                source = self._row_words[x >> 1 : right + 1 >> 1]
                source[0] = source[-1] = 0
            self._row[x:right] = row
            if whole:
                _ink_words(self._words, page << 6 | x >> 1, source, ink)
            else:
                self._straddle(source, page, x, y & 7, True, ink)

    def _straddle(
        self, source: memoryview, page: int, x: int, up: int, spills: bool, ink: int
    ) -> None:
        """Ink words `up` rows into a page and, if they spill over, the next."""
        words = self._words
        at = page * 64 + (x >> 1)
        high = (0xFF << up & 0xFF) * 0x101  # The bits of a word that stay in the page.
        upper = self._rows[page] & high
        lower = self._rows[page + 1] & ~high if spills else 0
        below = 64  # Both words must be in the buffer, even if one gets no bits.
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

    def _area(self, x: int, y: int, right: int, bottom: int, ink: int) -> None:
        if x < self._left:
            x = self._left
        if y < self._top:
            y = self._top
        if right > self._right:
            right = self._right
        if bottom > self._bottom:
            bottom = self._bottom
        width = right - x
        if width <= 0 or y >= bottom:
            return
        self._pages |= (2 << (bottom - 1 >> 3)) - (1 << (y >> 3))
        back = self.back
        wide = width >= _WIDE and bottom - y > 1  # Not a line, so that frames allocate nothing.
        solid = _BLANK
        mask = 0xFF << (y & 7) & 0xFF
        start = y >> 3 << 7 | x
        bottom -= y & ~7
        while bottom > 0:
            if bottom < 8:
                mask &= (1 << bottom) - 1
            # In every ink, a byte becomes `byte & keep ^ flip`.
            keep = 0xFF if ink == INVERT else mask ^ 0xFF
            flip = mask if ink else 0
            row = wide and self.back_pages[start >> 7][x:right]
            if row and (not keep or row[1:] == row[:-1]):  # Every byte comes out the same.
                byte = row[0] & keep ^ flip
                if solid[0] != byte:
                    solid = _memoryview(pack("4B", byte, byte, byte, byte) * 32)
                row[:] = solid[:width]
            elif width < 6:
                for at in range(start, start + width):
                    back[at] = back[at] & keep ^ flip
            else:
                end = start + width
                if start & 1:
                    back[start] = back[start] & keep ^ flip
                if end & 1:
                    back[end - 1] = back[end - 1] & keep ^ flip
                self._mask_words(start + 1 >> 1, end >> 1, mask * 0x101, ink)
            mask = 0xFF
            start += 128
            bottom -= 8

    def _mask_words(self, start: int, end: int, mask: int, ink: int) -> None:
        words = self._words
        if ink == WHITE:
            for at in range(start, end):
                words[at] |= mask
        elif ink:
            for at in range(start, end):
                words[at] ^= mask
        else:
            mask = ~mask
            for at in range(start, end):
                words[at] &= mask

    def _slant(self, x0: int, y0: int, x1: int, y1: int, ink: int) -> None:
        """Draw a line that is neither level nor upright. Halves round away from its first end."""
        left = self._left
        right = self._right
        top = self._top
        bottom = self._bottom
        # A steep line is measured with x and y exchanged.
        steep = (y1 - y0 if y1 > y0 else y0 - y1) > (x1 - x0 if x1 > x0 else x0 - x1)
        if steep:
            x0, y0 = y0, x0
            x1, y1 = y1, x1
            left, top = top, left
            right, bottom = bottom, right
        if x0 > x1:
            x0, x1 = x1, x0
            y0, y1 = y1, y0
        way = 1 if y1 > y0 else -1
        run = 2 * (x1 - x0)
        rise = 2 * way * (y1 - y0)
        # Step `i` has risen by `(i * rise + half) // run`. Find the steps within the clip.
        half = run >> 1
        start = x0 - (half - run * (top - y0 if way > 0 else y0 + 1 - bottom)) // rise
        end = x0 - (half - run * (bottom - y0 if way > 0 else y0 + 1 - top)) // rise
        left = left if left > x0 else x0
        right = right if right <= x1 else x1 + 1
        start = start if start > left else left
        end = end if end < right else right
        if start >= end:
            return
        error = (start - x0) * rise + half
        y0 += error // run * way
        error %= run
        self._pages = 0xFF
        if not steep:
            at = y0 >> 3 << 7 | start
            _shallow(self.back, at, 1 << (y0 & 7), end - start, way, error, rise, run, ink)
            return
        back = self.back
        for y in range(start, end):
            bit = 1 << (y & 7)
            at = y >> 3 << 7 | y0
            back[at] = back[at] ^ bit if ink == INVERT else back[at] & ~bit | bit * ink
            error += rise
            if error >= run:
                error -= run
                y0 += way


def _shallow(
    back: bytearray,
    start: int,
    bit: int,
    count: int,
    way: int,
    error: int,
    rise: int,
    run: int,
    ink: int,
) -> None:
    white = ink == WHITE
    page = 0
    for at in range(start, start + count):
        if white:
            back[at + page] |= bit
        elif ink:
            back[at + page] ^= bit
        else:
            back[at + page] &= ~bit
        error += rise
        if error >= run:
            error -= run
            bit = bit << 1 & 0xFF if way > 0 else bit >> 1
            if not bit:
                bit = 1 if way > 0 else 0x80
                page += way * 128


def _ink_words(words: memoryview, at: int, source: memoryview, ink: int) -> None:
    if ink == WHITE:
        for word in source:
            words[at] |= word
            at += 1
    elif ink:
        for word in source:
            words[at] ^= word
            at += 1
    else:
        for word in source:
            words[at] &= ~word
            at += 1


def letter(codes: bytes | memoryview, font: Font, words: memoryview, x: int, up: int) -> int:
    """Light glyphs from byte `x` of `words`, `up` rows into its page. Return the next byte."""
    at = word = 0  # A board is quickest with a function's first 16 names.
    places = font.places
    advances = font.advances
    first, second, third = font.words
    if up + font.height <= 8:
        for code in codes:
            place = places[code] | x & 1
            at = x >> 1
            if word := first[place]:
                words[at] |= word << up
            if word := second[place]:
                words[at + 1] |= word << up
            if word := third[place]:
                words[at + 2] |= word << up
            x += advances[code]
        return x
    high = (0xFF << up & 0xFF) * 0x101
    low = high ^ 0xFFFF
    down = 8 - up
    for code in codes:
        place = places[code] | x & 1
        at = x >> 1
        if word := first[place]:
            words[at] |= word << up & high
            words[at + 64] |= word >> down & low
        if word := second[place]:
            words[at + 1] |= word << up & high
            words[at + 65] |= word >> down & low
        if word := third[place]:
            words[at + 2] |= word << up & high
            words[at + 66] |= word >> down & low
        x += advances[code]
    return x


def text_columns(codes: bytes | memoryview, font: Font) -> bytes:
    """Return a byte for each column of a text, with the gap after its last glyph."""
    columns = memoryview(bytearray(6 * len(codes)))
    return bytes(columns[: letter(codes, font, columns.cast("H"), 0, 0)]) if codes else b""
