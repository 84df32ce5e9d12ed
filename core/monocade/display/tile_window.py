"""The part of a tile map that is in view, kept as a picture from one frame to the next."""

from __future__ import annotations

from array import array

from monocade.display.framebuffer import HEIGHT, PAGES, views
from monocade.display.raster import REPLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.display.raster import Raster
    from monocade.sprite import Sprite

_BLOCKS = 17  # Columns of 8x8 blocks, which cover the screen at any x.
_STRIDE = 8 * _BLOCKS
_EVERY_COLUMN = (1 << _BLOCKS) - 1
_BLANK = (0,) * 8


class TileWindow:
    """Shows `tiles[code]` for each byte of `rows`, and a blank where there is none.

    Moving sideways slides the picture and paints the columns that come into view. Moving up or
    down changes every byte, so it paints them all. Tiles are 8 or 16 px each way.
    """

    def __init__(
        self, rows: list[bytes], tiles: dict[int, Sprite], width: int, height: int
    ) -> None:
        self._rows = rows
        self._tiles = tiles
        self._wide = width >> 4  # 1 if a tile is two blocks wide.
        self._tall = height >> 4
        picture = bytearray(PAGES * _STRIDE)
        self._picture = memoryview(picture)
        self._pages: list[Any] = views(picture, _STRIDE)
        # The row above the first page's is read like the others, and its words go to waste.
        self._page_words = [memoryview(bytearray(_STRIDE)).cast("H")]
        self._page_words += [page.cast("H") for page in self._pages]
        self._first = self._y = 0  # The map's block column and pixel row at the top left.
        self._stale = _EVERY_COLUMN  # A bit for each column that must be painted.
        self._forget_blocks()

    def cell_changed(self, column: int) -> None:
        place = (column << self._wide) - self._first
        if -2 < place < _BLOCKS:
            self._stale |= (3 if self._wide else 1) << place + 1 >> 1

    def tile_changed(self, code: int) -> None:
        self._forget_blocks()
        first = max(self._first >> self._wide, 0)
        top = self._y >> 3 + self._tall
        cell = bytes((code,))
        for row in self._rows[max(top, 0) : max(top + PAGES + 1, 0)]:
            column = row.find(cell, first, first + _BLOCKS)
            while column >= 0:
                self.cell_changed(column)
                column = row.find(cell, column + 1, first + _BLOCKS)

    def draw(self, screen: Raster, x: int, y: int) -> None:
        moved = (x >> 3) - self._first
        self._first += moved
        if y != self._y or not -_BLOCKS < moved < _BLOCKS:
            if (y ^ self._y) & 7:
                self._forget_blocks()
            self._y = y
            self._stale = _EVERY_COLUMN
        elif moved > 0:
            self._picture[: -8 * moved] = self._picture[8 * moved :]
            self._stale = (self._stale & _EVERY_COLUMN | ~_EVERY_COLUMN) >> moved
        elif moved:
            self._picture[-8 * moved :] = self._picture[: 8 * moved]
            self._stale = ~((~self._stale & _EVERY_COLUMN >> -moved) << -moved)
        if self._stale:
            self._paint(self._stale)
            self._stale = 0
        screen.blit(self._pages, _STRIDE, HEIGHT, -(x & 7), 0, REPLACE)

    def _forget_blocks(self) -> None:
        # By block column within a tile, then by block row within it and code: what `_split` gave.
        self._blocks: list[list[Any]] = [
            [None] * (128 << self._tall) for _ in range(self._wide + 1)
        ]

    def _paint(self, stale: int) -> None:
        rows = self._rows
        columns = len(rows[0])
        lanes = []
        block_row = self._y >> 3
        nothing = None
        for words in self._page_words:
            index = block_row >> self._tall
            if 0 <= index < len(rows):
                lanes.append((rows[index], (block_row & self._tall) << 7, words))
            else:
                nothing = nothing or bytes(columns)
                lanes.append((nothing, 0, words))
            block_row += 1
        for place in range(_BLOCKS):
            if stale >> place & 1:
                block = self._first + place
                column = block >> self._wide
                if 0 <= column < columns:
                    self._paint_column(lanes, column, block & self._wide, 4 * place)
                else:
                    for page in self._pages:
                        page[8 * place : 8 * place + 8] = bytes(8)

    def _paint_column(self, lanes: list[Any], column: int, half: int, i: int) -> None:
        blocks = self._blocks[half]
        j = i + 1
        k = i + 2
        m = i + 3
        a = b = c = d = 0
        for row, part, words in lanes:
            e, f, g, h, p, q, r, s = blocks[row[column] | part] or self._split(
                row[column] | part, half
            )
            words[i] = a | e
            words[j] = b | f
            words[k] = c | g
            words[m] = d | h
            a = p
            b = q
            c = r
            d = s

    def _split(self, key: int, half: int) -> tuple[int, ...]:
        """Return a block's four words for the foot of one page, then four for the next's head."""
        tile = self._tiles.get(key & 127)
        words: tuple[int, ...] = _BLANK
        if tile:
            a, b, c, d = array("H", tile.pages[key >> 7][8 * half : 8 * half + 8])
            down = self._y & 7
            up = 8 - down
            low = (0xFF >> down) * 0x101
            high = low ^ 0xFFFF
            words = (
                a << up & high, b << up & high, c << up & high, d << up & high,
                a >> down & low, b >> down & low, c >> down & low, d >> down & low,
            )  # fmt: skip
        self._blocks[half][key] = words
        return words
