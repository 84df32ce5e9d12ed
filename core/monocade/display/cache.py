"""Sprites and text that keep being drawn, shifted in advance to where they lie within a page."""

from __future__ import annotations

from array import array
from struct import pack_into

from monocade.display.drawing import letter
from monocade.display.framebuffer import WIDTH
from monocade.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from monocade.font import Font

    # Each run is an offset in words from the sprite's corner, then five words of pixels. The first
    # of the five is never 0.
    Runs = tuple[tuple[int, int, int, int, int, int], ...]

# Limits, in bytes of a board's heap. The last entry added may overshoot them.
_SPRITE_BYTES = 11_000  # Enough for a whole screen at each of seven heights.
_LINE_BYTES = 5_000  # Enough for a screen of text.
_LARGEST = 3_000
_REFUSALS = 800
_DRAWS_TO_KEEP = 3  # With fewer, every value of a running clock would be cached.
_COUNTED_LINES = 32
# A line up to this wide is cached as words. A wider one is cached as bytes, to be copied whole.
NARROW_LINE = 56
_NO_PAGE = [b""]


class Cache:
    """Keeps shifted copies of sprites and text. A sprite's are stored on it, for a quick look-up.

    Once the sprites have used their bytes, new ones are refused rather than swapped in: a game with
    too many would otherwise spend its time refilling the cache. After many refusals the cache is
    emptied, in case what it holds is no longer drawn.
    """

    def __init__(self, free: int) -> None:
        """`free` is the free heap in bytes. The cache takes at most about half of it."""
        self._most_sprite_bytes = min(_SPRITE_BYTES, free // 3)
        self._most_line_bytes = min(_LINE_BYTES, free // 8)
        # For a text: each font and place that it is kept for, its pages and its width.
        self.lines: dict[Any, list[tuple[Font, int, list[Any], int]]] = {}
        self._line_bytes = 0
        self._line_draws: dict[Any, int] = {}
        self._sprites: list[Sprite] = []
        self._spent = self._refusals = 0
        self._row, self._above = [memoryview(bytearray(38)).cast("H") for _ in range(2)]

    def empty(self) -> None:
        self._drop_lines()
        self._drop_sprites()

    def _drop_lines(self) -> None:
        self.lines.clear()
        self._line_draws.clear()
        self._line_bytes = 0

    def _drop_sprites(self) -> None:
        while self._sprites:
            sprite = self._sprites.pop()
            sprite.runs = Sprite.runs
            sprite.cached = Sprite.cached
        self._spent = self._refusals = 0

    def is_due(self, text: str | bytes | int) -> bool:
        """Count a draw of an uncached text or number. Return True once it is worth caching."""
        draws = self._line_draws
        draws[text] = count = draws.get(text, 0) + 1
        if count == 1 and len(draws) > _COUNTED_LINES:
            draws.clear()
        elif count == _DRAWS_TO_KEEP:
            del draws[text]
            return True
        return False

    def add_line(self, text: str | bytes | int, codes: bytes, font: Font, place: int) -> None:
        """Cache a line of text. In `place`, bit 0 is `x & 1` and bits 1 to 3 are `y & 7`."""
        width = font.width(codes) + 1 if codes else 0
        if width > WIDTH:
            return
        if self._line_bytes > self._most_line_bytes:
            self._drop_lines()
        narrow = width <= NARROW_LINE
        odd = place & narrow
        both = memoryview(bytearray(2 * WIDTH))
        letter(both.cast("H"), odd, place >> 1, codes, False, font)
        size = width + odd + 1 & ~1 if narrow else width
        pages: list[Any] = []
        for start in (0, WIDTH) if (place >> 1) + font.height > 8 else (0,):
            columns = bytes(both[start : start + size])
            pages.append(array("H", columns) if narrow else columns)
        self._line_bytes += 160 + len(pages) * (32 + width)
        self.lines.setdefault(text, []).append((font, place | (not narrow), pages, width))

    def add_pages(self, sprite: Sprite, up: int) -> list[bytes] | None:
        """Keep a large sprite as it is `up` rows below the top of a page."""
        size = 64 + (len(sprite.pages) + 1) * (32 + sprite.width)
        if size > _LARGEST or not self._admits(sprite):
            return None
        self._spent += size
        pages = sprite.cached[up] = _lowered(sprite.pages, sprite.height, up)
        return pages

    def add_runs(self, sprite: Sprite, key: int) -> Runs | None:
        """Keep a small sprite's lit words.

        From bit 0 the key holds: whether x is odd, 3 bits of y, and 5 bits each for how much is
        cut from the left, right, top and bottom.
        """
        if not self._admits(sprite):
            return None
        up = key >> 1 & 7
        down = 8 - up
        high = (0xFF << up & 0xFF) * 0x101
        left = key >> 4 & 31
        end = sprite.width - (key >> 9 & 31)
        count = (key & 1) + end + 1 >> 1
        kept = (1 << sprite.height - (key >> 19)) - (1 << (key >> 14 & 31))  # A bit for each row.
        row = self._row
        above = self._above
        pack_into("38s", above, 0, b"")
        runs = []
        offset = 0
        rows = kept << up & 0xFF
        for columns in sprite.pages + _NO_PAGE:
            row[0] = 0
            pack_into("36s", row, key & 1, bytes(left) + columns[left:end] if key > 15 else columns)
            mask = rows * 0x101
            for at in range(count if mask else 0):
                above[at] = (row[at] << up & high | above[at] >> down & ~high) & mask
            at = 0
            while mask and at < count:
                if word := above[at]:
                    b, c = above[at + 1], above[at + 2]
                    runs.append((offset + at, word, b, c, above[at + 3], above[at + 4]))
                    at += 4
                at += 1
            row, above = above, row
            offset += 64
            rows = kept >> (offset >> 3) - up & 0xFF
        self._spent += 32 + 36 * len(runs)
        forms: Any = sprite.cached if key > 15 else sprite.runs
        forms[key] = result = tuple(runs)
        return result

    def _admits(self, sprite: Sprite) -> bool:
        """Tell whether there is room for another copy of a sprite, and set up its tables if so."""
        if self._spent > self._most_sprite_bytes:
            self._refusals += 1
            if self._refusals < _REFUSALS:
                return False
            self._drop_sprites()
        if sprite.runs is Sprite.runs:
            self._sprites.append(sprite)
            sprite.runs = [None] * 16
            sprite.cached = {}
            # The sprite itself counts too, as the game may let go of it.
            self._spent += 240 + len(sprite.pages) * (32 + sprite.width)
        return True


def _lowered(pages: Sequence[bytes], height: int, up: int) -> list[bytes]:
    """Return a picture's pages with `up` blank rows put on top."""
    down = 8 - up
    high = (0xFF << up & 0xFF) * 0x101
    low = high ^ 0xFFFF
    width = len(pages[0])
    padding = bytes(width & 1)
    above = blank = array("H", bytes(width) + padding)
    result = []
    for page in range((height + up + 7) >> 3):
        row = array("H", pages[page] + padding) if page < len(pages) else blank
        words = [row[at] << up & high | above[at] >> down & low for at in range(len(row))]
        result.append(bytes(array("H", words))[:width])
        above = row
    return result
