"""A world of tiles, written as text with a character for each cell, and a camera to view it."""

from __future__ import annotations

from monocade.display.drawing import not_whole
from monocade.display.pixels import HEIGHT, WIDTH
from monocade.display.tiles import painter_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.display.tile_blocks import TileBlocks
    from monocade.display.tiles import TilePages
    from monocade.screen import Screen
    from monocade.sprite import Sprite


class TileMap:
    """`text` is rows on lines of their own, or a list of rows, in which spaces are allowed.

    `tiles` gives a Sprite for each character that is drawn; the others are blank. Beyond the
    edges every cell reads as `outside`.
    """

    def __init__(
        self, text: str | Sequence[str], tiles: dict[str, Sprite], outside: str = " "
    ) -> None:
        # A row is replaced and never changed, so that copies of a map share their rows.
        self._cells = _rows(text)
        self.columns = len(self._cells[0])
        self.rows = len(self._cells)
        self.outside = outside
        # A cache of `chr`, which on a board searches all the interned strings.
        self._characters: dict[int, str] = {}
        self.tile_width = self.tile_height = 8
        for sprite in tiles.values():
            self.tile_width, self.tile_height = _size(sprite)
            break
        self._across = 3 + self.tile_width // 16  # The shifts from a pixel to its cell.
        self._down = 3 + self.tile_height // 16
        self.width = self.columns * self.tile_width
        self.height = self.rows * self.tile_height
        self._tiles: dict[str, Sprite] = {}
        self._painter: TilePages | TileBlocks | None = None
        for cell, sprite in tiles.items():
            self.set_tile(cell, sprite)

    def get(self, column: int, row: int) -> str:
        try:
            if (column | row) < 0 or column >= self.columns or row >= self.rows:
                return self.outside
        except TypeError:
            raise not_whole() from None
        code = self._cells[row][column]
        return self._characters.get(code) or self._characters.setdefault(code, chr(code))

    def at(self, x: int, y: int) -> str:
        """Return the cell that holds a pixel of the map."""
        try:
            if (x | y | self.width + ~x | self.height + ~y) < 0:
                return self.outside
            return self._characters[self._cells[y >> self._down][x >> self._across]]
        except TypeError:
            raise not_whole() from None
        except KeyError:
            return self.get(x >> self._across, y >> self._down)

    def set(self, column: int, row: int, cell: str) -> None:
        self.get(column, row)  # It refuses a float.
        if not (0 <= column < self.columns and 0 <= row < self.rows):
            raise IndexError(f"cell {column},{row} is outside the {self.columns}x{self.rows} map")
        cells = self._cells[row]
        self._cells[row] = cells[:column] + bytes((_code(cell),)) + cells[column + 1 :]

    def find(self, cell: str) -> list[tuple[int, int]]:
        """Return the column and row of each such cell, in reading order."""
        wanted = bytes((_code(cell),))
        places = []
        for row, cells in enumerate(self._cells):
            column = cells.find(wanted)
            while column >= 0:
                places.append((column, row))
                column = cells.find(wanted, column + 1)
        return places

    def set_tile(self, cell: str, sprite: Sprite, frame: int = 0) -> None:
        """Change how every such cell looks. It costs little if that is how they look already."""
        if not hasattr(sprite, "pages") or self._tiles.get(cell) is not sprite.pose(frame):
            code = _code(cell)
            if _size(sprite) != (self.tile_width, self.tile_height):
                size = f"{self.tile_width}x{self.tile_height}"
                raise ValueError(f"the tile for {cell!r} is not {size}, as the others are")
            self._tiles[cell] = sprite = sprite.pose(frame)
            if self._painter:
                self._painter.set_tile(code, _pages(sprite))

    def draw(self, screen: Screen, x: int = 0, y: int = 0) -> None:
        """Cover the screen, or its clip, with the map. The map's pixel `x`, `y` goes top left."""
        self.at(x, y)  # It refuses a float.
        if not self._painter:
            self._painter = painter_for(self._cells, self.tile_width, self.tile_height)
            for cell, sprite in self._tiles.items():
                self._painter.set_tile(ord(cell), _pages(sprite))
        self._painter.draw(screen, x, y)

    def __getstate__(self) -> dict[str, object]:
        return dict(self.__dict__, _painter=None)  # A copy makes its own when it is drawn.


class Camera:
    """The map's pixel at the top left of a view, which never leaves the map."""

    def __init__(self, tilemap: TileMap, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.x = self.y = 0
        self._middle_x = width // 2
        self._middle_y = height // 2
        self._last_x = max(tilemap.width - width, 0)
        self._last_y = max(tilemap.height - height, 0)

    def follow(self, x: int, y: int, slack_x: int = 0, slack_y: int = 0) -> None:
        """Move just enough to have a pixel of the map within the slack of the view's middle."""
        if not isinstance(x + y + slack_x + slack_y, int):
            raise not_whole()
        self.x = _towards(self.x, x - self._middle_x, slack_x, self._last_x)
        self.y = _towards(self.y, y - self._middle_y, slack_y, self._last_y)


def _pages(tile: Sprite) -> bytes:
    """Return the lit pixels of a sprite's first frame."""
    starts = range(0, tile.height // 8 * tile.strip_width, tile.strip_width)
    return b"".join([tile.pages[start : start + tile.width] for start in starts])


def _towards(value: int, goal: int, slack: int, last: int) -> int:
    if value < goal - slack:
        value = goal - slack
    elif value > goal + slack:
        value = goal + slack
    return 0 if value < 0 else last if value > last else value


def _rows(text: str | Sequence[str]) -> list[bytes]:
    spaced = not isinstance(text, str)
    if isinstance(text, str):
        text = [row for row in [line.strip() for line in text.split("\n")] if row]
    if not text or not text[0]:
        raise ValueError("a map needs at least one cell")
    rows = [row.encode() for row in text]
    for number, row in enumerate(text):
        fault = ""
        if len(rows[number]) != len(row):
            fault = "has a character that is not ASCII"
        elif not spaced and len(row.split()) > 1:
            fault = "has a space: write an empty cell as '.'"
        elif len(row) != len(rows[0]):
            fault = f"has {len(row)} cells, and the first has {len(rows[0])}"
        if fault:
            raise ValueError(f"row {number} of the map {fault}")
    return rows


def _code(cell: str) -> int:
    if not (isinstance(cell, str) and len(cell) == 1 and " " <= cell <= "~"):
        raise ValueError(f"a cell is one ASCII character, not {cell!r}")
    return ord(cell)


def _size(sprite: Sprite) -> tuple[int, int]:
    if not hasattr(sprite, "pages"):
        raise TypeError(f"a tile is a Sprite, not {type(sprite).__name__}")
    if sprite.width not in (8, 16) or sprite.height not in (8, 16):
        raise ValueError(f"a tile is 8 or 16 px each way, not {sprite.width}x{sprite.height}")
    return sprite.width, sprite.height
