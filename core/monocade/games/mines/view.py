"""The whole picture of a round: the board's frame, its tiles, the cursor, and the status."""

from __future__ import annotations

from monocade.display.cells import draw_row, invert_cursor, touch_move
from monocade.display.drawing import Screen
from monocade.game import WON
from monocade.games.mines.art import COOL, COVERED, DEAD, HIT, TARGET, TILES
from monocade.games.mines.field import lowest
from monocade.games.mines.looks import Looks
from monocade.games.mines.rules import Round
from monocade.games.mines.status import MinesStatus
from monocade.games.mines.viewport import PITCH, Viewport

# The cursor inverts some of the 9x9 pixels around its tile. These are columns, bit 0 at the top.
_BOX_COLUMN = 0b011111110
_TILE_COLUMN = 0b001111100
_CORE_COLUMN = 0b000111000


class MinesView:
    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._cells = bytearray(viewport.height << 5)
        self._cursor = [0] * 9  # The pixels that the cursor has inverted...
        self._cursor_x = self._cursor_y = 0  # ...and their corner.

    def show(self, round_: Round) -> None:
        self.looks = Looks(round_, self._cells)
        self.status = MinesStatus(round_, self._viewport)
        self._left = self._top = -1  # The first column and row in view when it was last drawn.

    def drop_hint(self) -> None:
        self.looks.show_hint(None)
        self.status.say(())

    def animate(self, cells: int) -> bool:
        """Update that many cells, or else blink the hint. Return whether to draw."""
        looks = self.looks
        if looks.behind():
            looks.ripple(cells)
            return True
        if looks.hint is not None:
            looks.blink()
            if self.status.message != looks.hint.words:
                self.status.say(looks.hint.words)
                return True
        return False

    def show_ending(self, round_: Round, ticks: int) -> None:
        """Show the end of a round over its first three ticks, as it would not fit in one."""
        if ticks == 1:
            self.status.face = COOL if round_.state == WON else DEAD
        elif ticks == 2:
            loss = ("BOOM" if round_.field.exploded else "TIME", "A:MENU")
            self.status.say(("CLEAR",) if round_.state == WON else loss)
        elif ticks == 3:
            self.looks.reveal()

    def draw(self, screen: Screen) -> None:
        view = self._viewport
        self._left = view.left
        self._top = view.top
        self._draw_frame(screen)
        for y in range(view.top, view.top + view.rows):
            self._draw_tiles(screen, view.left, y, view.columns)
            self.looks.unpainted[y] = 0
        self.looks.unpainted_rows = 0
        self._draw_cursor(screen)
        screen.touch(self._cursor_y, 9)
        self.status.draw(screen)

    def needs_redraw(self) -> bool:
        """Return whether the board has scrolled or is a new one, so `draw_changes` will not do."""
        return self._left != self._viewport.left or self._top != self._viewport.top

    def draw_changes(self, screen: Screen) -> None:
        view = self._viewport
        x = self._cursor_x
        y = self._cursor_y
        across = self._pixel_x(view.x) - 2 - x
        down = self._pixel_y(view.y) - 2 - y
        if across or down or self.looks.unpainted_rows:
            invert_cursor(screen, self._cursor, x, y)
            self._draw_unpainted(screen)
            self._draw_cursor(screen)
            touch_move(screen, x, y, across, down)
        self.status.draw_changes(screen)

    def _pixel_x(self, x: int) -> int:
        return self._viewport.screen_x + (x - self._left) * PITCH

    def _pixel_y(self, y: int) -> int:
        return self._viewport.screen_y + (y - self._top) * PITCH

    def _draw_frame(self, screen: Screen) -> None:
        """Draw a line along each edge of the board that is in view. The other sides stay open."""
        view = self._viewport
        x = view.screen_x - 2
        y = view.screen_y - 2
        width = view.columns * PITCH + 3
        height = view.rows * PITCH + 3
        if not view.top:
            screen.fill(x, y, width, 1)
        if view.top + view.rows == view.height:
            screen.fill(x, y + height - 1, width, 1)
        if not view.left:
            screen.fill(x, y, 1, height)
        if view.left + view.columns == view.width:
            screen.fill(x + width - 1, y, 1, height)

    def _draw_tiles(self, screen: Screen, x: int, y: int, count: int) -> None:
        first = y << 5 | x
        draw_row(
            screen, TILES, self._cells, first, first + count, self._pixel_x(x), self._pixel_y(y), 5
        )

    def _draw_unpainted(self, screen: Screen) -> None:
        view = self._viewport
        looks = self.looks
        while looks.unpainted_rows:
            y = lowest(looks.unpainted_rows)
            looks.unpainted_rows ^= 1 << y
            while looks.unpainted[y]:
                x = lowest(looks.unpainted[y])
                looks.unpainted[y] ^= 1 << x
                if 0 <= x - view.left < view.columns and 0 <= y - view.top < view.rows:
                    self._draw_tiles(screen, x, y, 1)

    def _draw_cursor(self, screen: Screen) -> None:
        """Draw a lit box with the cell's symbol dark in it, and trim the covered tiles beside it.

        They are lit too, and would otherwise touch the box and hide its shape.
        """
        view = self._viewport
        looks = self._cells
        x = view.x
        y = view.y
        cell = y << 5 | x
        look = looks[cell]
        column = _BOX_COLUMN
        if y > view.top and looks[cell - 32] == COVERED:
            column |= 1
        if y + 1 < view.top + view.rows and looks[cell + 32] == COVERED:
            column |= 256
        if look == 0 or look == HIT or look >= TARGET:  # These keep their own pixels.
            column ^= _TILE_COLUMN
        cursor = self._cursor
        cursor[1] = cursor[7] = _BOX_COLUMN
        cursor[2] = cursor[6] = column
        cursor[3] = cursor[4] = cursor[5] = column ^ _CORE_COLUMN if look == COVERED else column
        cursor[0] = _TILE_COLUMN if x > view.left and looks[cell - 1] == COVERED else 0
        beyond = x + 1 < view.left + view.columns and looks[cell + 1] == COVERED
        cursor[8] = _TILE_COLUMN if beyond else 0
        self._cursor_x = self._pixel_x(x) - 2
        self._cursor_y = self._pixel_y(y) - 2
        invert_cursor(screen, cursor, self._cursor_x, self._cursor_y)
