"""Draws a tile map on a board without machine code, where the kernel would take 25 ms.

A page of the screen shows the foot of one row of tiles above the head of the next. Few pairs of
tiles meet in that way, so the columns for each pair are made once, and pages are joined from them.
"""

from __future__ import annotations

from monocade.display.pixels import HEIGHT, PAGES, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen

_MOST_PAIRS = 127  # Each takes about 50 bytes.
_MOST_MAPS = 2


class _Cache:
    def __init__(self, tiles: dict[int, bytes]) -> None:
        self.tiles = tiles  # Those of the map that it serves.
        # By `row << 16 | upper code << 8 | lower code`, where a page starts at that row of a tile.
        self.blocks: dict[int, bytes] = {}
        self.pages: list[memoryview] = []  # One cell wider than the screen.
        self.view: object = None  # What they show.


_caches: list[_Cache] = []  # For the maps that were drawn last, so that others hold no memory.


def _make_room(blocks: dict[int, bytes], y: int) -> None:
    """Drop the pairs for the rows beside this one, to which a steady scroll will return last."""
    beside = [key for key in blocks if (key >> 16) - y & 7 in (1, 7)]
    for key in beside or list(blocks):
        del blocks[key]


class TileBlocks:
    """It is used as `TilePages` is, and draws the same pixels."""

    def __init__(self, rows: list[bytes], width: int, height: int) -> None:
        self._rows = rows
        self._width = width
        self._height = height
        self._blank = bytes(width * height // 8)
        self._tiles: dict[int, bytes] = {}

    def set_tile(self, code: int, pages: bytes) -> None:
        self._tiles[code] = pages
        cache = self._cache()
        cache.view = None
        for key in [key for key in cache.blocks if key >> 8 & 0xFF == code or key & 0xFF == code]:
            del cache.blocks[key]

    def draw(self, screen: Screen, x: int, y: int) -> None:
        cache = self._cache()
        top = y // self._height
        rows = self._rows[max(top, 0) : max(top + HEIGHT // self._height + 1, 0)]
        view = x // self._width, y, rows
        if view != cache.view:
            self._join(cache, x // self._width, y)
            cache.view = view
        x = -(x % self._width)
        for page in range(PAGES):
            screen.paste(cache.pages[page], x, page)

    def _cache(self) -> _Cache:
        for cache in _caches:
            if cache.tiles is self._tiles:
                return cache
        if len(_caches) == _MOST_MAPS:
            _caches.pop(0)
        _caches.append(_Cache(self._tiles))
        return _caches[-1]

    def _join(self, cache: _Cache, first: int, y: int) -> None:
        height = self._height
        blocks = cache.blocks
        count = WIDTH // self._width + 1
        top = y // height
        rows = [self._cells(top + row, first, count) for row in range(HEIGHT // height + 1)]
        y %= height
        cache.view = None
        cache.pages = []
        parts = [b""] * count
        for _ in range(PAGES):
            upper = rows[y // height]
            lower = rows[(y + 7) // height]
            row = y % height << 16
            for at in range(count):
                key = row | upper[at] << 8 | lower[at]
                if key not in blocks:
                    if len(blocks) == _MOST_PAIRS:
                        _make_room(blocks, y)
                    blocks[key] = self._block(upper[at], lower[at], y % height)
                parts[at] = blocks[key]
            cache.pages.append(memoryview(b"".join(parts)))
            y += 8

    def _cells(self, row: int, first: int, count: int) -> bytes:
        """Return some cells of a row, with code 0 for those outside the map."""
        cells = self._rows[row] if 0 <= row < len(self._rows) else b""
        if not -count < first < len(cells):
            return bytes(count)
        end = first + count
        cells = cells[first:end] if first >= 0 else bytes(-first) + cells[:end]
        return cells if len(cells) == count else cells + bytes(count - len(cells))

    def _block(self, upper: int, lower: int, row: int) -> bytes:
        columns = self._page_of(upper, row)
        if down := row & 7:
            below = self._page_of(lower, row + 7)
            return bytes([(a | b << 8) >> down & 0xFF for a, b in zip(columns, below)])
        return columns

    def _page_of(self, code: int, row: int) -> bytes:
        start = row % self._height // 8 * self._width
        return self._tiles.get(code, self._blank)[start : start + self._width]
