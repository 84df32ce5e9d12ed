"""Clipping, slanted lines, and shortcuts for wide areas and pictures."""

from __future__ import annotations

from struct import pack

from monocade.display.drawing import BLACK, INVERT, WHITE, Screen
from monocade.display.framebuffer import BLANK_PAGE, HEIGHT, PAGES, SLICES, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

REPLACE = 3  # For `blit` at a y that is a multiple of 8: dark pixels are drawn too.

_ALL = SLICES[:]
_BLANK = memoryview(BLANK_PAGE)
_FULL = memoryview(b"\xff" * WIDTH)
_PLACES = memoryview(bytes(range(WIDTH // 2)))  # Quicker to loop over than a range.
_memoryview = memoryview  # On a board, looking up a global is much quicker than a built-in.


def not_whole() -> TypeError:
    return TypeError("coordinates and sizes must be whole numbers: use // or int()")


class Raster(Screen):
    """Drawing that does not record where it draws: a game's whole frame is searched for changes.

    Wherever it can, it copies a whole row, which is many times quicker than a loop.
    """

    def _unclip(self) -> None:
        super()._unclip()
        # The height that needs no clipping. It is -1 while a clip is set, so the bounds test of
        # every fast path fails.
        self._room = HEIGHT

    def clear(self) -> None:
        """Make every pixel dark, and end any clipping."""
        super().clear()
        if self._room < 0:
            self._unclip()

    def clip(self, x: int = 0, y: int = 0, width: int = WIDTH, height: int = HEIGHT) -> None:
        """Confine drawing to a rectangle until the next `clip`, `clear` or frame."""
        try:
            whole = not x | y | width - WIDTH | height - HEIGHT
        except TypeError:
            raise not_whole() from None
        if whole:
            self._unclip()
            return
        self._room = -1
        self._left = x if x > 0 else 0
        self._right = x + width if x + width < WIDTH else WIDTH
        self._top = top = y if y > 0 else 0
        self._bottom = bottom = y + height if y + height < HEIGHT else HEIGHT
        self._rows = rows = [0] * (PAGES + 1)
        if top < bottom:
            for page in range(top >> 3, (bottom + 7) >> 3):
                rows[page] = 0xFFFF
            rows[top >> 3] = (0xFF << (top & 7) & 0xFF) * 0x101
            rows[bottom >> 3] &= ((1 << (bottom & 7)) - 1) * 0x101

    def cover(self, pages: Sequence[memoryview], first: int) -> None:
        """Replace the whole screen, or its clip, with wider pages from their column `first` on."""
        if self._left or self._right < WIDTH or (self._top | self._bottom) & 7:
            self.blit(pages, len(pages[0]), -first, 0, REPLACE)
            return
        part = SLICES[first : first + WIDTH]
        back_pages = self.back_pages
        for page in range(self._top >> 3, self._bottom >> 3):
            back_pages[page][_ALL] = pages[page][part]

    def blit(self, pages: Sequence[Any], width: int, x: int, y: int, ink: int) -> None:
        """Ink a wide picture, copying each row that falls on a blank part of a page."""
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
                under = self.back_pages[page][x:right]
                if ink == REPLACE or under == blank:
                    if ink:
                        under[:] = row
                    continue
            elif ink == REPLACE:
                self._fill_wide(x, page << 3, right - x, 8, BLACK)
            if source is None:
                source = self._row_words[x >> 1 : right + 1 >> 1]
                source[0] = source[-1] = 0
            self._row[x:right] = row
            if whole:
                ink_words(self._words, page << 6 | x >> 1, source, ink)
            else:
                self._straddle(source, page, x, y & 7, True, ink)

    def _fill_wide(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        """Fill an area, copying each row whose bytes all come out the same."""
        right = x + width if x + width < self._right else self._right
        bottom = y + height if y + height < self._bottom else self._bottom
        x = x if x > self._left else self._left
        y = y if y > self._top else self._top
        if x >= right or y >= bottom:
            return
        plain = (_FULL if ink else _BLANK)[x:right]
        mask = 0xFF << (y & 7) & 0xFF
        for page in range(y >> 3, bottom + 7 >> 3):
            if page == bottom >> 3:
                mask &= (1 << (bottom & 7)) - 1
            row = self.back_pages[page][x:right]
            if mask == 0xFF and ink != INVERT:
                row[:] = plain
            elif row[1:] != row[:-1]:
                _mask_row(row, self._words[page << 6 :], x, right, mask, ink)
            else:
                byte = _inked(row[0], mask, ink)
                if 0 < byte < 0xFF:
                    row[:] = _memoryview(pack("4B", byte, byte, byte, byte) * 32)[x:right]
                else:
                    row[:] = (_FULL if byte else _BLANK)[x:right]
            mask = 0xFF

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
    """Draw a line that is wider than tall, by Bresenham's method, from a byte and its `bit`."""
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


def _inked(byte: int, mask: int, ink: int) -> int:
    return byte ^ mask if ink == INVERT else byte | mask if ink else byte & ~mask


def _mask_row(row: memoryview, words: memoryview, x: int, right: int, mask: int, ink: int) -> None:
    """Ink the same bits of each byte of `row`, which is from `x` to `right` of a page's words."""
    if x & 1:
        row[0] = _inked(row[0], mask, ink)
    if right & 1:
        row[-1] = _inked(row[-1], mask, ink)
    places = _PLACES[x + 1 >> 1 : right >> 1]
    mask *= 0x101
    if ink == WHITE:
        for at in places:
            words[at] |= mask
    elif ink:
        for at in places:
            words[at] ^= mask
    else:
        mask = ~mask
        for at in places:
            words[at] &= mask


def ink_words(words: memoryview, at: int, source: Sequence[int], ink: int) -> None:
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
