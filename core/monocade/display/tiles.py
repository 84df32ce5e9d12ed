"""Draws the part of a tile map that is in view."""

from __future__ import annotations

from monocade.display import kernels
from monocade.display.drawing import FAR, not_bytes
from monocade.display.pixels import PAGES
from monocade.display.tile_blocks import TileBlocks
from monocade.display.tile_kernels import CODES, tile_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen


def painter_for(rows: list[bytes], width: int, height: int) -> TilePages | TileBlocks:
    return (TileBlocks if kernels.is_bytecode else TilePages)(rows, width, height)


class TilePages:
    """Shows a tile of 8 or 16 px each way for each byte of `rows`, or a blank if it has none."""

    def __init__(self, rows: list[bytes], width: int, height: int) -> None:
        self._rows = rows
        self._width = width
        self._tall = height // 8
        self._no_row = bytes(len(rows[0]))
        self._tiles = bytes(CODES + width * self._tall)

    def set_tile(self, code: int, pages: bytes) -> None:
        size = self._width * self._tall
        tiles = bytearray(self._tiles)
        if not tiles[code]:
            tiles[code] = (len(tiles) - CODES) // size
        start = CODES + tiles[code] * size
        tiles[start : start + size] = pages
        self._tiles = bytes(tiles)

    def draw(self, screen: Screen, x: int, y: int) -> None:
        tiles = self._tiles
        size = len(tiles)
        width = self._width
        tall = self._tall
        height = 8 * tall
        back = screen._back
        clip = screen._clip
        screen.drawn = True
        rows = self._rows
        last = len(rows) - 1
        if not -FAR < x < FAR:
            x = -FAR
        for page in range(PAGES):
            number = y // height
            upper = rows[number] if 0 <= number <= last else self._no_row
            number = (y + 7) // height
            lower = rows[number] if 0 <= number <= last else self._no_row
            if type(upper) is not bytes or type(lower) is not bytes:
                raise not_bytes()
            count = min(len(upper), len(lower))
            tile_page(back, tiles, size, width, tall, upper, lower, count, clip, x, y & 15, page)
            y += 8
