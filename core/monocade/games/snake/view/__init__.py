"""Snake's whole picture: the arena and the status, with icons, words and rings over them."""

from __future__ import annotations

from monocade.display.pixels import BLACK, INVERT
from monocade.font import LARGE, SMALL
from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.field import BONUS, FOOD, GAPING, HEAD, REMEMBERED_STEPS
from monocade.games.snake.view.grid import TileGrid, is_dark
from monocade.games.snake.view.status import SnakeStatus
from monocade.shell.modules import forget_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.font import Font
    from monocade.games.snake.pilots.course import Course
    from monocade.games.snake.rules import Match
    from monocade.games.snake.view.status import Layout

# The sideways offsets that a label tries, to find a dark area. A popup tries fewer, as it is drawn
# during play.
_NAME_SHIFTS = (0, -3, 3, -6, 6, -9, 9, -12, 12)
_POPUP_SHIFTS = (0, 9, -9)


class SnakeView:
    """The game sets the public attributes, and `stale` when more than the snakes has changed.

    Words are written only where the arena is dark, so they never hide anything.
    """

    def __init__(
        self, match: Match, status: type[SnakeStatus] = SnakeStatus, layout: Layout | None = None
    ) -> None:
        self._match = match
        from monocade.games.snake.tiles import load

        self._origin, self._walls, layers, usual = load(match.variant)
        size = match.variant.cell_size
        forget_folder("monocade.games.snake.tiles")
        self._grid = TileGrid(match.field.cells, match.field.stride, size, layers)
        self._status = status(match, layout or usual)
        # The offsets from a head at which food opens its mouth.
        self._close = {a + b for a in match.field.offsets for b in (0,) + match.field.offsets}
        self.best = 0
        # Drawn large in the arena or, if there is no room, in place of the hint.
        self.headline = b""
        self.hint = b""  # In the status.
        self.names: tuple[bytes, ...] = ()  # Beside each snake's head.
        self.ring = 0  # The radius of a square around what was hit.
        self.popup: bytes = b""  # Beside `popup_cell`, until step `popup_ends`.
        self.popup_cell = self.popup_ends = 0
        self.course: Course | None = None
        self.stale = False
        # What is on the screen.
        self._round = self._steps = self._icon_cell = 0
        self._icon = b""
        self._food = [0]
        self._timer_drawn = False
        self._rings: list[tuple[int, int, int]] = []
        self._written: list[int] = []

    def draw(self, screen: Screen) -> None:
        self._draw_arena(screen)
        self.draw_changes(screen)

    def draw_changes(self, screen: Screen) -> None:
        match = self._match
        moved = match.steps - self._steps
        if moved > REMEMBERED_STEPS or match.round_number != self._round:
            screen.clear()
            self._draw_arena(screen)
            moved = 0
        self._steps += moved
        stale = self.stale or (self._icon_cell and self._touches_icon(moved))
        if stale:
            self._uncover(screen)
        for snake in match.snakes:  # Only the ends of a snake change.
            head = snake.head_at
            if match.food - snake.head in self._close:
                match.field.cells[snake.head] += GAPING - HEAD  # For this one picture only.
                self._grid.redraw(screen, snake.track, head - snake.length + 1, head, moved)
                match.field.cells[snake.head] -= GAPING - HEAD
            else:
                self._grid.redraw(screen, snake.track, head - snake.length + 1, head, moved)
        if stale:
            if match.food:
                self._food[0] = match.food
                self._grid.redraw(screen, self._food, 0, 0, 0)
            self._status.draw(screen, self.best, self._cover(screen))
            self._timer_drawn = self._status.draw_timer(screen)
            if self.ring:
                self._draw_rings(screen)
        elif self._timer_drawn:
            self._timer_drawn = self._status.draw_timer(screen)

    def _draw_arena(self, screen: Screen) -> None:
        """Draw the walls and the cells on a blank screen. `draw_changes` adds the rest."""
        self._round = self._match.round_number
        self._steps = self._match.steps
        self._icon_cell = 0
        self._rings.clear()
        self._written.clear()
        self._draw_walls(screen)
        self._grid.draw(screen)
        self._status.forget()
        if self.course:
            self.course.forget()
        self.stale = True

    def _touches_icon(self, moved: int) -> bool:
        """Tell whether this step draws near the icon, which overlaps the cells around its own.

        If so, the icon must be removed first and drawn again afterwards.
        """
        match = self._match
        stride = match.field.stride
        corner = self._icon_cell - 2 * stride - 2
        for snake in match.snakes:
            head = snake.head - corner
            tail = snake.tail - corner
            if head % stride < 5 and 0 <= head // stride < 5:
                return True
            if tail % stride < 5 and 0 <= tail // stride < 5:
                return True
        return moved > 1 or not match.field.cells[self._icon_cell]

    def _draw_walls(self, screen: Screen) -> None:
        left, top, right, bottom = self._walls
        size = self._match.variant.cell_size
        if not self._match.field.wrap:
            screen.rect(left, top, right - left + 1, bottom - top + 1)
            return
        for x in range(left, right + 1, size):
            screen.pixel(x, top)
            screen.pixel(x, bottom)
        for y in range(top + size, bottom, size):
            screen.pixel(left, y)
            screen.pixel(right, y)

    def x_of(self, cell: int) -> int:
        """Return the x of a cell's middle, or for a border cell the nearest x on the wall."""
        return self._middle(cell % self._match.field.stride, 0)

    def y_of(self, cell: int) -> int:
        return self._middle(cell // self._match.field.stride, 1)

    def _middle(self, place: int, axis: int) -> int:
        size = self._match.variant.cell_size
        middle = self._origin[axis] + place * size - size + (size - 1) // 2
        return min(max(middle, self._walls[axis]), self._walls[axis + 2])

    def _cover(self, screen: Screen) -> bytes:
        """Draw the dots, the icon and the words over the cells. Return the hint for the status."""
        match = self._match
        if self.course:
            self.course.draw(screen, self)
        cell = match.items.cell or match.food
        content = match.field.cells[cell]
        exposed = False
        if FOOD < content <= BONUS or (cell and match.variant.cell_size == 2):
            self._icon = ITEM_ICONS[content]
            self._icon_cell = cell
            self._toggle_icon(screen)
            field = match.field
            x, y = cell % field.stride, cell // field.stride
            # Near a wrapping wall, `_touches_icon` would miss a snake that comes through it, so
            # redraw the icon at every step.
            exposed = field.wrap and not (2 < x < field.width - 1 and 2 < y < field.height - 1)
        for player in range(len(self.names)):
            head = match.snakes[player].head
            self._label(screen, self.names[player], head, _NAME_SHIFTS, -6 if player else 6)
        left = self.popup_ends - match.steps
        if left > 0:
            self._label(screen, self.popup, self.popup_cell, _POPUP_SHIFTS, min(left, 3) - 9)
        hint = self.hint
        if self.headline and not self._announce(screen):
            hint = hint or self.headline
        self.stale = bool(self._written or self.course or left > 0 or exposed)
        return hint

    def _draw_rings(self, screen: Screen) -> None:
        for snake in self._match.snakes:
            if snake.crashed:
                x, y = self.x_of(snake.target), self.y_of(snake.target)
                ring = (x - self.ring, y - self.ring, 2 * self.ring + 1)
                if ring not in self._rings:
                    self._rings.append(ring)
                    screen.rect(ring[0], ring[1], ring[2], ring[2], INVERT)

    def _uncover(self, screen: Screen) -> None:
        """Remove the icon, words and rings, so that the cells under them can be redrawn."""
        while self._rings:
            x, y, side = self._rings.pop()
            screen.rect(x, y, side, side, INVERT)
        while self._written:
            area = self._written.pop()
            screen.fill(area & 127, area >> 7 & 127, area >> 14 & 127, area >> 21, BLACK)
        if self._icon_cell:
            self._toggle_icon(screen)
            self._icon_cell = 0

    def _toggle_icon(self, screen: Screen) -> None:
        cell = self._icon_cell
        screen.stamp(self._icon, self.x_of(cell) - 2, self.y_of(cell) - 2, INVERT)

    def _announce(self, screen: Screen) -> bool:
        """Write the headline across the middle: above the snakes' lane, or else below it."""
        left, top, right, bottom = self._walls
        width = LARGE.width(self.headline)
        room = bottom - top - 10
        for down in range(0, room, 2):
            y = top + 2 + (room // 5 + down) % room
            if self._write(screen, self.headline, LARGE, width, (left + right + 1 - width) // 2, y):
                return True
        return False

    def _label(
        self, screen: Screen, text: bytes, cell: int, shifts: tuple[int, ...], down: int
    ) -> None:
        """Write text `down` pixels below a cell or, if that is not dark, as far above it."""
        width = SMALL.width(text)
        x = min(max(self.x_of(cell) - width // 2, self._walls[0] + 2), self._walls[2] - width - 1)
        y = self.y_of(cell) - 2
        for side in (1, -1, 3) if self.names else (1, -1):
            for shift in shifts:
                if self._write(screen, text, SMALL, width, x + shift, y + side * down):
                    return

    def _write(self, screen: Screen, text: bytes, font: Font, width: int, x: int, y: int) -> bool:
        left, top, right, bottom = self._walls
        fits = left < x - 1 and x + width < right and top < y - 1 and y + font.height < bottom
        if not (fits and is_dark(screen, x - 1, y - 1, width + 2, font.height + 2)):
            return False
        screen.text(text, x, y, font)
        self._written.append(x | y << 7 | width << 14 | font.height << 21)
        return True
