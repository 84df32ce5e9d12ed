"""Drawing the arena's cells and walls."""

from __future__ import annotations

from monocade.games.snake.field import MAX_CHANGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.match import Match
    from monocade.screen import Screen


class ArenaView:
    """`left`, `top`, `right` and `bottom` are the walls."""

    def __init__(self, match: Match) -> None:
        from monocade.games.snake.layout_setup import layers, origin, walls

        variant = match.variant
        self._field = match.field
        self.size = variant.cell_size
        self._x, self._y = origin(variant)
        self.left, self.top, self.right, self.bottom = walls(variant)
        self._layers = layers(variant)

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
                for layer in self._layers:
                    strip = layer[row]
                    if strip:
                        screen.tile_row(strip[0] + first * self.size, codes, strip[1])
        field.changed = 0

    def draw_changes(self, screen: Screen) -> bool:
        """Draw the cells that have changed, or return False if there are too many."""
        field = self._field
        count = field.changed
        if count == MAX_CHANGES:
            return False
        field.changed = 0
        cells = field.cells
        changes = field.changes
        stride = field.stride
        size = self.size
        back = screen.back
        # This is `screen.tile` inlined, with neighbours joined so that they travel in one write.
        for layer in self._layers:
            start = end = -1
            for index in range(count):
                cell = changes[index]
                strip = layer[cell // stride]
                if strip:
                    at, tiles, keep = strip
                    at += cell * size
                    if not start - size <= at <= end:
                        if end > 0:
                            screen.mark(start, end)
                        start = end = at
                    elif at < start:
                        start = at
                    if size == 4:  # The default arena, unrolled.
                        first, second, third, fourth = tiles[cells[cell]]
                        back[at] = back[at] & keep | first
                        back[at + 1] = back[at + 1] & keep | second
                        back[at + 2] = back[at + 2] & keep | third
                        back[at + 3] = back[at + 3] & keep | fourth
                        at += 4
                    else:
                        for column in tiles[cells[cell]]:
                            back[at] = back[at] & keep | column
                            at += 1
                    if at > end:
                        end = at
            if end > 0:
                screen.mark(start, end)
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
