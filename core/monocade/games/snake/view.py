"""Snake's whole picture: the arena and the status, under a banner or the mark of a crash."""

from __future__ import annotations

from monocade.display.drawing import BLACK, INVERT
from monocade.display.framebuffer import HEIGHT, WIDTH
from monocade.display.tile_grid import TileGrid
from monocade.font import LARGE, SMALL
from monocade.games.snake.art import cell_tiles
from monocade.games.snake.field import REMEMBERED_STEPS
from monocade.games.snake.status import SnakeStatus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.games.snake.rules import Match

_SCORE_COLUMN = 30
_BANNER_HEIGHT = 16


class SnakeView:
    """The game sets `banner`, `ring` and `best`, and `stale` when more than the snakes has changed.

    `banner` is a heading, or two small lines. `ring` is the radius of a square around what was hit.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        variant = match.variant
        size = variant.cell_size
        width = variant.width * size
        height = variant.height * size
        if variant.score_beside:
            x, y = max(2, (WIDTH - _SCORE_COLUMN - width) // 2), (HEIGHT + 1 - height) // 2
        else:
            x, y = (WIDTH + 1 - width) // 2, 8 + (HEIGHT - 8 - height) // 2
        if 8 % size == 0 and y > size:
            y -= y % size  # A cell within one page is half the work.
        self._origin = x, y
        # An arena that reaches the last pixel row lends its cells' gap row to the bottom wall.
        bottom = min(y + height, HEIGHT - 1)
        self._walls = max(0, x - 2), max(0, y - 2), x + width, bottom
        tiles = cell_tiles(size, variant.players)
        self._grid = TileGrid(match.field.cells, match.field.stride, tiles, x, y, bottom)
        self._status = SnakeStatus(match, x + width)
        self.banner: tuple[str, ...] = ()
        self.ring = self.best = 0
        self.stale = False
        # What is on the screen.
        self._round = self._steps = 0
        self._things = [0, 0, 0]  # The cells of the food, the item before this one, and the item.
        self._timer_drawn = False
        self._rings: list[tuple[int, int, int]] = []
        self._under_banner: list[tuple[bytes, int, int]] = []

    def draw(self, screen: Screen) -> None:
        match = self._match
        self._round = match.round_number
        self._steps = match.steps
        self._things[2] = match.items.cell
        self._rings.clear()
        self._under_banner.clear()
        self._draw_walls(screen)
        self._grid.draw(screen)
        self._status.draw(screen, self.best)
        self._cover(screen)

    def draw_changes(self, screen: Screen) -> None:
        match = self._match
        moved = match.steps - self._steps
        if moved > REMEMBERED_STEPS or match.round_number != self._round:
            screen.clear()
            self.draw(screen)
            return
        if self.stale:
            self._uncover(screen)
        if moved:
            self._steps += moved
            for snake in match.snakes:  # Only the ends of a snake change.
                head = snake.head_at
                tail = head - snake.length + 1
                self._grid.redraw(screen, snake.track, tail - moved, tail)
                self._grid.redraw(screen, snake.track, head - moved, head)
        if self.stale:
            self._draw_things(screen)
            self._status.draw_changes(screen, self.best)
            self._cover(screen)
        elif self._timer_drawn:
            if match.items.cell != self._things[2]:
                self._draw_things(screen)
            self._timer_drawn = self._status.draw_timer(screen)

    def _draw_things(self, screen: Screen) -> None:
        things = self._things
        things[0] = self._match.food
        things[1] = things[2]
        things[2] = self._match.items.cell
        self._grid.redraw(screen, things, 0, 2)

    def _draw_walls(self, screen: Screen) -> None:
        left, top, right, bottom = self._walls
        if not self._match.field.wrap:
            screen.rect(left, top, right - left + 1, bottom - top + 1)
            return
        for x in range(left, right + 1, 4):
            screen.pixel(x, top)
            screen.pixel(x, bottom)
        for y in range(top + 4, bottom, 4):
            screen.pixel(left, y)
            screen.pixel(right, y)

    def _centre(self, cell: int) -> tuple[int, int]:
        """Return the pixel at a cell's middle, or for a border cell the nearest one on the wall."""
        size = self._match.variant.cell_size
        left, top, right, bottom = self._walls
        column, row = self._match.field.position(cell)
        x = self._origin[0] + column * size + (size - 1) // 2
        y = self._origin[1] + row * size + (size - 1) // 2
        return min(max(x, left), right), min(max(y, top), bottom)

    def _cover(self, screen: Screen) -> None:
        self.stale = False
        self._timer_drawn = self._status.draw_timer(screen)
        for snake in self._match.snakes:
            if self.ring and snake.crashed:
                x, y = self._centre(snake.target)
                ring = (x - self.ring, y - self.ring, 2 * self.ring + 1)
                if ring not in self._rings:
                    self._rings.append(ring)
                    screen.rect(ring[0], ring[1], ring[2], ring[2], INVERT)
        if self.banner:
            self._draw_banner(screen)

    def _uncover(self, screen: Screen) -> None:
        while self._under_banner:
            columns, x, page = self._under_banner.pop()
            screen.paste(columns, x, page)
        while self._rings:
            x, y, side = self._rings.pop()
            screen.rect(x, y, side, side, INVERT)

    def _draw_banner(self, screen: Screen) -> None:
        head_is_low = self._centre(self._match.snakes[0].head)[1] >= HEIGHT // 2
        y = 8 if head_is_low else 40
        font = LARGE if len(self.banner) == 1 else SMALL
        width = max([font.width(line) for line in self.banner]) + 8
        x = max(0, (self._walls[0] + self._walls[2] + 1 - width) // 2)
        for page in range(y // 8, (y + _BANNER_HEIGHT) // 8):
            self._under_banner.append((screen.copy(x, page, width), x, page))
        screen.fill(x, y, width, _BANNER_HEIGHT, BLACK)
        if font is LARGE:
            screen.rect(x + 1, y + 2, width - 2, 13)
        y += 5 if font is LARGE else 3
        for line in self.banner:
            screen.text(line, x + (width - font.width(line)) // 2, y, font)
            y += 7
