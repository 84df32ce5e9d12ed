"""Where the arena sits on the screen, and drawing its cells and walls."""

from __future__ import annotations

from monocade.framebuffer import HEIGHT, WIDTH
from monocade.games.snake.field import MAX_CHANGES
from monocade.games.snake.variant import fits_beside_score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.field import Field
    from monocade.games.snake.variant import Variant
    from monocade.screen import Screen

    Strip = tuple[int, list[bytes], int]

_SCORE_COLUMN = 30


class ArenaView:
    """`left`, `top`, `right` and `bottom` are the walls. The score is `beside` them or above."""

    def __init__(self, variant: Variant, field: Field) -> None:
        from monocade.games.snake.tile_art import tiles

        self._field = field
        self.size = size = variant.cell_size
        width = field.width * size
        height = field.height * size
        self.beside = fits_beside_score(width, height)
        if self.beside:
            self._x = max(2, (WIDTH - _SCORE_COLUMN - width) // 2)
            self._y = (HEIGHT + 1 - height) // 2
        else:
            self._x = (WIDTH + 1 - width) // 2
            self._y = 8 + (HEIGHT - 8 - height) // 2
        if 8 % size == 0 and self._y > size:  # A cell within one page is half the work.
            self._y -= self._y % size
        self.left = max(0, self._x - 2)
        self.top = max(0, self._y - 2)
        self.right = self._x + width
        # An arena that reaches the last pixel row lends its cells' gap row to the wall.
        self.bottom = min(self._y + height, HEIGHT - 1)
        self._rows = self._cut_strips(tiles(size, variant.players))

    def centre(self, cell: int) -> tuple[int, int]:
        """Return the pixel at a cell's middle, or for a border cell the nearest one on the wall."""
        x, y = self._field.position(cell)
        middle = self.size // 2 - 1 + (self.size & 1)
        return (
            min(max(self._x + x * self.size + middle, self.left), self.right),
            min(max(self._y + y * self.size + middle, self.top), self.bottom),
        )

    def draw(self, screen: Screen) -> None:
        field = self._field
        self._draw_walls(screen)
        for row in range(1, field.height + 1):
            first = row * field.stride + 1
            codes = field.cells[first : first + field.width]
            if any(codes):
                for origin, tiles, _ in self._rows[row]:
                    screen.tile_row(origin + first * self.size, codes, tiles)
        field.changed = 0

    def draw_changes(self, screen: Screen) -> bool:
        """Draw the cells that have changed, or return False if there are too many."""
        field = self._field
        count = field.changed
        if count == MAX_CHANGES:
            return False
        changes = field.changes
        cells = field.cells
        stride = field.stride
        size = self.size
        rows = self._rows
        back = screen.back
        # This is `screen.tile` inlined, with neighbours joined so that they travel in one write.
        start = end = 0
        for index in range(count):
            cell = changes[index]
            for origin, tiles, keep in rows[cell // stride]:
                first = at = origin + cell * size
                for column in tiles[cells[cell]]:
                    back[at] = back[at] & keep | column
                    at += 1
                if first == end:
                    end = at
                elif at == start:
                    start = first
                elif first != start:
                    if end:
                        screen.mark(start, end)
                    start = first
                    end = at
        if end:
            screen.mark(start, end)
        field.changed = 0
        return True

    def _draw_walls(self, screen: Screen) -> None:
        width = self.right - self.left + 1
        if not self._field.wrap:
            screen.rect(self.left, self.top, width, self.bottom - self.top + 1)
            return
        dots = b"\1\0\0\0" * (width // 4 + 1)
        for y in (self.top, self.bottom):
            screen.tile_row((y >> 3 << 7) + self.left, dots[:width], [b"\0", bytes([1 << (y & 7)])])
        for y in range(self.top + 4, self.bottom, 4):
            screen.pixel(self.left, y)
            screen.pixel(self.right, y)

    def _cut_strips(self, tiles: list[bytes]) -> list[tuple[Strip, ...]]:
        """Work out, once, the part of each grid row that falls in each page.

        A strip is the buffer index that cell 0 would have, the tiles as they lie in that page, and
        the bits there that belong to others.
        """
        size = self.size
        shifted: dict[tuple[int, int], list[bytes]] = {}
        rows: list[tuple[Strip, ...]] = [()]
        for row in range(self._field.height):
            y = self._y + row * size
            rows_used = (1 << min(size, self.bottom - y)) - 1
            origin = self._x - ((row + 1) * self._field.stride + 1) * size
            strips = []
            for page in range(y >> 3, ((y + size - 1) >> 3) + 1):
                shift = y - 8 * page + 8
                mask = rows_used << shift >> 8 & 0xFF
                if (shift, mask) not in shifted:
                    moved = {t: bytes([c << shift >> 8 & mask for c in t]) for t in set(tiles)}
                    shifted[shift, mask] = [moved[tile] for tile in tiles]
                strips.append((page * WIDTH + origin, shifted[shift, mask], ~mask))
            rows.append(tuple(strips))
        return rows
