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

_WIDE = 32  # From this width a row is copied whole where it can be, which allocates a little.
_READY_WORDS = 10
_BLANK = memoryview(BLANK_PAGE)
_memoryview = memoryview  # A board finds a module's names far sooner than the built-in ones.


class Raster(Framebuffer):
    def __init__(self) -> None:
        super().__init__()
        # A row of columns is copied here, at an odd place for an odd x, to be read as words.
        self._row = memoryview(bytearray(WIDTH + 2))
        self._row_words = words = self._row.cast("H")
        self._first_words = [words[:count] for count in range(_READY_WORDS)]

    def blit(self, pages: Sequence[Any], width: int, height: int, x: int, y: int, ink: int) -> None:
        """Ink the set bits of a picture that is given as a run of column bytes for each 8 rows."""
        first = self._left - x if x < self._left else 0
        shown = (self._right - x if x + width > self._right else width) - first
        if shown <= 0:
            return
        x += first
        odd = x & 1
        count = (shown + odd + 1) >> 1
        source = self._first_words[count] if count < _READY_WORDS else self._row_words[:count]
        source[0] = source[-1] = 0
        up = y & 7
        high = (0xFF << up & 0xFF) * 0x101  # The bits of a word that stay in the same page.
        wide = shown >= _WIDE or shown < width or ink == REPLACE
        rows = self._rows
        words = self._words
        page = (y >> 3) - 1
        height += up + 8
        for row in pages:
            page += 1
            height -= 8
            if page < -1 or page > 7:
                continue
            upper = rows[page] & high
            lower = rows[page + 1] & ~high if height > 8 and up else 0
            if not upper | lower:
                continue
            self._pages |= (3 if lower else 1) << page + 1 >> 1
            if not wide:
                pack_into("33s", self._row, odd, row)  # Unlike a slice, it never allocates.
            else:
                if shown < width:
                    row = _memoryview(row)[first : first + shown]
                if upper == 0xFFFF:
                    under = self.back_pages[page][x : x + shown]
                    if ink == REPLACE or under == _BLANK[:shown]:
                        if ink:
                            under[:] = row
                        continue
                elif ink == REPLACE:
                    self._area(x, page << 3, x + shown, page + 1 << 3, BLACK)
                self._row[odd : odd + shown] = row
            at = page * 64 + (x >> 1)
            if upper != 0xFFFF:
                self._straddle(source, at, up, upper, lower, ink)
            elif ink == WHITE:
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

    def _straddle(
        self, source: memoryview, at: int, up: int, upper: int, lower: int, ink: int
    ) -> None:
        """Ink words `up` rows down, within the bits `upper` of one page and `lower` of the next."""
        words = self._words
        down = 8 - up
        below = 64 if lower else 0  # Both must be places in the buffer, though one gets no bits.
        if not upper:
            at += 64
            below = 0
        if ink & 1:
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
        back = self.back
        if steep:
            for y in range(start, end):
                bit = 1 << (y & 7)
                at = y >> 3 << 7 | y0
                back[at] = back[at] ^ bit if ink == INVERT else back[at] & ~bit | bit * ink
                error += rise
                if error >= run:
                    error -= run
                    y0 += way
            return
        at = y0 >> 3 << 7 | start
        bit = 1 << (y0 & 7)
        white = ink == WHITE
        for _ in range(end - start):
            if white:
                back[at] |= bit
            elif ink:
                back[at] ^= bit
            else:
                back[at] &= ~bit
            at += 1
            error += rise
            if error >= run:
                error -= run
                bit = bit << 1 & 0xFF if way > 0 else bit >> 1
                if not bit:
                    bit = 1 if way > 0 else 0x80
                    at += way * 128


def letter(codes: bytes | memoryview, font: Font, words: memoryview, x: int, up: int) -> int:
    """Light glyphs from byte `x` of `words`, `up` rows into its page. Return the next byte."""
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
