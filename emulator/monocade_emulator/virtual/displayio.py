"""As much of displayio as `TilePainter` uses: one grid of tiles in a group."""

from collections.abc import Iterator

Area = tuple[range, range]  # Columns and rows.


class Bitmap(bytearray):
    """It has a byte for each pixel."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        assert value_count == 256
        super().__init__(width * height)
        self.width = width


class Palette(list[int]):
    def __init__(self, count: int) -> None:
        super().__init__([0] * count)


class TileGrid:
    """Like displayio's, it keeps one box around all that has changed."""

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int,
        height: int,
        tile_width: int,
        tile_height: int,
    ) -> None:
        assert tile_width == 1
        self.flip_x = self.flip_y = self.hidden = False
        self._bitmap = bitmap
        self._palette = pixel_shader
        self._width = width
        self._height = height * tile_height
        self._tile_height = tile_height
        self._tiles = bytearray(width * height)
        self._changed: list[int] = []
        self._drawn = False

    def __setitem__(self, index: int, tile: int) -> None:
        self._tiles[index] = tile
        self._changed.append(index)

    def take_changes(self) -> Area | None:
        changed, self._changed = self._changed, []
        if self._drawn == self.hidden:
            self._drawn = not self.hidden
            return range(self._width), range(self._height)
        if self.hidden or not changed:
            return None
        xs = [self._x(index % self._width) for index in changed]
        tops = [index // self._width * self._tile_height for index in changed]
        ys = [self._y(min(tops)), self._y(max(tops) + self._tile_height - 1)]
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def row(self, columns: range, y: int) -> list[bool]:
        """Return which pixels of a row are lit."""
        line, within = divmod(self._y(y), self._tile_height)
        tiles = (self._tiles[line * self._width + self._x(x)] for x in columns)
        first = within * self._bitmap.width
        return [self._palette[self._bitmap[first + t]] > 0 and not self.hidden for t in tiles]

    def _x(self, x: int) -> int:
        return self._width - 1 - x if self.flip_x else x

    def _y(self, y: int) -> int:
        return self._height - 1 - y if self.flip_y else y


class Group(list[TileGrid]):
    def __init__(self, *, scale: int, x: int, y: int) -> None:
        super().__init__()
        self.scale = scale
        self.x = x
        self.y = y

    def changes(self) -> Iterator[tuple[TileGrid, Area]]:
        for grid in self:
            if area := grid.take_changes():
                yield grid, area
