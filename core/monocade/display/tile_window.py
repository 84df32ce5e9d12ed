"""The part of a tile map that is in view, kept as pictures from one frame to the next.

A step up or down changes every byte of the screen, so there is a picture for each of the eight rows
within a page at which the view can start. A picture moves by whole blocks of 8x8 px: it slides, and
only the blocks that come into view are painted.
"""

from __future__ import annotations

from array import array

from monocade.display.framebuffer import PAGES, views

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.screen import Screen
    from monocade.sprite import Sprite

    Change = tuple[int, int] | int  # A cell's column and row, or the code of a tile.

_BLOCKS = 17  # Enough to cover the screen's width at any x.
_STRIDE = 8 * _BLOCKS
_MOST_CHANGES = 32  # After more, it is as quick to paint a picture afresh.
_MAPS_WITH_PICTURES = 2


class _Picture:
    def __init__(self, left: int, top: int, down: int) -> None:
        # `left` and `top` are the map's block at the top left. `down` is how many pixel rows of
        # that block lie above the picture.
        self.left = left
        self.top = top
        self.down = down
        self.changes: set[Change] = set()
        columns = bytearray(PAGES * _STRIDE)
        self.columns = memoryview(columns)
        self.words = self.columns.cast("H")
        self.pages = views(columns, _STRIDE)


class TileWindow:
    """Shows a tile of 8 or 16 px each way for each byte of `rows`, or a blank if it has none."""

    def __init__(
        self, rows: list[bytes], tiles: dict[str, Sprite], width: int, height: int
    ) -> None:
        self._rows = rows
        self._columns = len(rows[0])
        self._no_row = bytes(self._columns)
        self._wide = width >> 4  # 1 if a tile is two blocks wide.
        self._tall = height >> 4
        # For each block of a tile, in reading order, its four words by code.
        self._blocks: list[list[tuple[int, ...]]] = [
            [(0, 0, 0, 0)] * 128 for _ in range(1 << self._wide + self._tall)
        ]
        self.release()
        for cell, sprite in tiles.items():
            self.set_tile(ord(cell), sprite)

    def release(self) -> None:
        self.pictures: list[_Picture | None] = [None] * 8

    def set_tile(self, code: int, sprite: Sprite) -> None:
        words = tuple(array("H", b"".join(sprite.pages)))
        for part, blocks in enumerate(self._blocks):
            blocks[code] = words[4 * part : 4 * part + 4]
        self.note_change(code)

    def note_change(self, change: Change) -> None:
        for picture in self.pictures:
            if picture and len(picture.changes) <= _MOST_CHANGES:
                picture.changes.add(change)

    def draw(self, screen: Screen, x: int, y: int) -> None:
        windows = screen.tile_windows
        if self not in windows:
            windows.append(self)
            if len(windows) > _MAPS_WITH_PICTURES:
                windows.pop(0).release()
        picture = self.pictures[y & 7]
        if not picture:
            _make_room(windows, screen.most_pictures)
            # Start it a whole screen away, so that `_move` paints all of it.
            picture = self.pictures[y & 7] = _Picture(x >> 3, (y >> 3) + PAGES, y & 7)
        if x >> 3 != picture.left or y >> 3 != picture.top:
            self._move(picture, (x >> 3) - picture.left, (y >> 3) - picture.top)
        if picture.changes:
            self._catch_up(picture)
        screen.cover(picture.pages, x & 7)

    def _move(self, picture: _Picture, across: int, down: int) -> None:
        picture.left += across
        picture.top += down
        if not (-_BLOCKS < across < _BLOCKS and -PAGES < down < PAGES):
            picture.changes.clear()
            self._paint(picture, 0, _BLOCKS, 0, PAGES)
            return
        columns = picture.columns
        shift = down * _STRIDE + 8 * across
        if shift > 0:
            columns[:-shift] = columns[shift:]
        else:
            columns[-shift:] = columns[:shift]
        top = -down if down < 0 else 0  # The pages from here to `bottom` were in view before.
        bottom = PAGES - down if down > 0 else PAGES
        if down:
            self._paint(picture, 0, _BLOCKS, 0 if top else bottom, top or PAGES)
        if across > 0:
            self._paint(picture, _BLOCKS - across, _BLOCKS, top, bottom)
        elif across:
            self._paint(picture, 0, -across, top, bottom)

    def _catch_up(self, picture: _Picture) -> None:
        """Repaint the cells and tiles that have changed since this picture was last shown."""
        if len(picture.changes) > _MOST_CHANGES:
            self._paint(picture, 0, _BLOCKS, 0, PAGES)
        else:
            for change in picture.changes:
                if isinstance(change, int):
                    self._paint_every(picture, bytes((change,)))
                else:
                    self._paint_cell(picture, change[0], change[1])
        picture.changes.clear()

    def _paint_every(self, picture: _Picture, cell: bytes) -> None:
        first = max(picture.left >> self._wide, 0)
        end = max((picture.left + _BLOCKS >> self._wide) + 1, 0)
        last_row = min(picture.top + PAGES >> self._tall, len(self._rows) - 1)
        for row in range(max(picture.top >> self._tall, 0), last_row + 1):
            column = self._rows[row].find(cell, first, end)
            while column >= 0:
                self._paint_cell(picture, column, row)
                column = self._rows[row].find(cell, column + 1, end)

    def _paint_cell(self, picture: _Picture, column: int, row: int) -> None:
        first = (column << self._wide) - picture.left
        end = first + 1 + self._wide
        top = (row << self._tall) - picture.top
        bottom = top + 1 + self._tall
        if picture.down:
            top -= 1
        first = first if first > 0 else 0
        end = end if end < _BLOCKS else _BLOCKS
        if first < end:
            self._paint(picture, first, end, top if top > 0 else 0, min(bottom, PAGES))

    def _paint(self, picture: _Picture, first: int, end: int, top: int, bottom: int) -> None:
        """Paint the blocks from `first` to `end` in the pages from `top` to `bottom`."""
        wide = self._wide
        left = picture.left
        if left + first < 0 or left + end > self._columns << wide:
            blank = bytes(8 * (end - first))
            for page in range(top, bottom):
                picture.pages[page][8 * first : 8 * end] = blank
        for half in range(wide + 1):
            start = left + first + wide - half >> wide
            stop = left + end + wide - half >> wide
            start = start if start > 0 else 0
            stop = stop if stop < self._columns else self._columns
            at = top * (_STRIDE >> 1) + 4 * ((start << wide) + half - left)
            self._paint_half(picture, half, start, stop, at, picture.top + top, bottom - top)

    def _paint_half(
        self, picture: _Picture, half: int, start: int, stop: int, corner: int, top: int, pages: int
    ) -> None:
        """Paint one block's width of each cell from `start` to `stop`, from word `corner` on.

        A page shows the foot of one row of blocks above the head of the next.
        """
        words = picture.words
        down = picture.down
        up = 8 - down
        low = (0xFF >> down) * 0x101
        high = low ^ 0xFFFF
        step = 4 << self._wide
        count = len(self._rows)
        below = self._no_row
        lower = self._blocks[0]
        for line in range(top, top + pages + 1):
            above = below
            upper = lower
            row = line >> self._tall
            below = self._rows[row] if 0 <= row < count else self._no_row
            lower = self._blocks[(line & self._tall) << self._wide | half]
            if line == top:
                continue
            at = corner
            corner += _STRIDE >> 1
            for column in range(start, stop):
                a, b, c, d = upper[above[column]]
                if not down:
                    words[at] = a
                    words[at + 1] = b
                    words[at + 2] = c
                    words[at + 3] = d
                else:
                    e, f, g, h = lower[below[column]]
                    words[at] = a >> down & low | e << up & high
                    words[at + 1] = b >> down & low | f << up & high
                    words[at + 2] = c >> down & low | g << up & high
                    words[at + 3] = d >> down & low | h << up & high
                at += step


def _make_room(windows: list[TileWindow], most: int) -> None:
    """Drop a picture of the oldest map that has one, if one more would be too many."""
    held = [(w.pictures, at) for w in windows for at in range(8) if w.pictures[at]]
    if len(held) >= most:
        pictures, at = held[0]
        pictures[at] = None
