"""Sprites and text that keep being drawn, shifted in advance to where they lie within a page."""

from __future__ import annotations

from array import array

from monocade.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from monocade.font import Font

    # An offset in words from a sprite's corner, then five words. The first is never 0.
    Runs = tuple[tuple[int, int, int, int, int, int], ...]
    # For a text: each font and row within a page that it is kept for, with its pages and width.
    Lines = dict[Any, list[tuple[Font, int, list[bytes], int]]]

BUDGET = 12_000  # Bytes of a board's heap, which holds a whole screen at each of seven heights.
_PADDING = bytes(10)


class Cache:
    """When it is full it starts afresh. A sprite holds its own forms, to find them quickly."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self.spent = 0
        self._sprites: list[Sprite] = []

    def empty(self) -> None:
        while self._sprites:
            sprite = self._sprites.pop()
            sprite.runs = Sprite.runs
            sprite.cached = Sprite.cached
        self._lines.clear()
        self.spent = 0

    def add_line(self, text: str | bytes, font: Font, up: int, columns: bytes) -> None:
        pages = _lowered([columns], font.height, up)
        self._spend(160 + len(pages) * (32 + len(columns)))
        self._lines.setdefault(text, []).append((font, up, pages, len(columns)))

    def add_pages(self, sprite: Sprite, up: int) -> list[bytes] | None:
        """Keep a large sprite as it is `up` rows below the top of a page, if it can fit."""
        size = 64 + (len(sprite.pages) + 1) * (32 + sprite.width)
        if size > BUDGET // 3:
            return None
        pages = _lowered(sprite.pages, sprite.height, up)
        self._spend(size, sprite)
        sprite.cached[up] = pages
        return pages

    def add_runs(self, sprite: Sprite, key: int) -> Runs:
        """Keep a small sprite's lit words.

        From bit 0 the key holds: whether x is odd, 3 bits of y, and 5 bits each for how much is
        cut from the left, right, top and bottom.
        """
        up = key >> 1 & 7
        left = key >> 4 & 31
        lead = bytes((key & 1) + left)
        end = sprite.width - (key >> 9 & 31)
        top = (key >> 14 & 31) + up
        bottom = sprite.height - (key >> 19) + up
        runs: Any = []
        offset = 0
        for row in _lowered(sprite.pages, sprite.height, up):
            columns = lead + row[left:end]
            words = array("H", columns + _PADDING[len(columns) & 1 :])
            mask = 0xFF << top & 0xFF if 0 < top < 8 else 0xFF if top <= 0 else 0
            if bottom < 8:
                mask &= (1 << bottom) - 1 if bottom > 0 else 0
            if mask != 0xFF:
                words = array("H", [word & mask * 0x101 for word in words])
            at = 0
            last = (len(columns) - 1) >> 1
            while at <= last:
                if words[at]:
                    runs.append((offset + at,) + tuple(words[at : at + 5]))
                    at += 4
                at += 1
            offset += 64
            top -= 8
            bottom -= 8
        result: Runs = tuple(runs)
        self._spend(32 + 36 * len(runs), sprite)
        forms: Any = sprite.cached if key > 15 else sprite.runs
        forms[key] = result
        return result

    def _spend(self, size: int, sprite: Sprite | None = None) -> None:
        # A sprite counts too, as the game may have let go of it.
        held = 240 + len(sprite.pages) * (32 + sprite.width) if sprite else 0
        if self.spent + size + held > BUDGET:
            self.empty()
        self.spent += size
        if sprite and sprite.runs is Sprite.runs:
            self._sprites.append(sprite)
            sprite.runs = [None] * 16
            sprite.cached = {}
            self.spent += held


def _lowered(pages: Sequence[bytes], height: int, up: int) -> list[bytes]:
    """Return a picture's pages with `up` blank rows put on top."""
    if not (up and pages):
        return list(pages)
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
