"""The whole picture of a round: the board's frame, its tiles, the cursor, and the status."""

from __future__ import annotations

from monocade.display.drawing import Screen
from monocade.display.framebuffer import SLICES
from monocade.display.pixels import BLACK, INVERT
from monocade.game import WON
from monocade.games.mines.art import COOL, DEAD, TILE_SIZE, TILES
from monocade.games.mines.field import lowest
from monocade.games.mines.looks import Looks
from monocade.games.mines.rules import NO_PROOF, Hint, Round
from monocade.games.mines.status import MinesStatus
from monocade.games.mines.viewport import PITCH, Viewport

# The cursor inverts a square of one of these sides. It pulses: the large one catches the eye, and
# the small one leaves the cells around it whole.
_LARGE_CURSOR = 9
_SMALL_CURSOR = 7
_LARGE_TICKS = 30
_PULSE_TICKS = 80
_LEAVE = ("A:MENU",)


class MinesView:
    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._cells = bytearray(viewport.height << 5)
        self._row = bytearray(viewport.columns)
        # The frame's columns, which a scroll clears by copying and without allocating.
        self._blank = bytes(viewport.columns * PITCH + 3)
        self._columns = SLICES[viewport.screen_x - 2 : viewport.screen_x - 2 + len(self._blank)]
        self._one = bytearray(1)
        self.pulse = 0  # Ticks into the cursor's pulse.
        self._cursor = _LARGE_CURSOR  # The square that the cursor has inverted...
        self._cursor_x = self._cursor_y = 0  # ...and the corner of its cell.

    def show(self, round_: Round) -> None:
        self.looks = Looks(round_, self._cells)
        self.status = MinesStatus(round_, self._viewport)
        self._left = self._top = -1  # The first column and row in view when it was last drawn.

    def drop_hint(self) -> None:
        self.looks.show_hint(None)
        self.status.say(())

    def animate(self, cells: int) -> bool:
        """Update up to `cells` cells or, with none to do, the blinking. Return whether to draw."""
        looks = self.looks
        if looks.behind():
            looks.ripple(cells)
            return True
        if looks.hint is not None:
            looks.blink()
            if self.status.message != looks.hint.words:
                self.status.say(looks.hint.words)
                return True
        self.pulse = (self.pulse + 1) % _PULSE_TICKS
        return self.status.turn_page() or not self.pulse or self.pulse == _LARGE_TICKS

    def show_ending(self, round_: Round, ticks: int) -> None:
        """Show the end of a round over its first three ticks, as it would not fit in one."""
        if ticks == 1:
            self.status.face = COOL if round_.state == WON else DEAD
        elif ticks == 2:
            loss = ("BOOM" if round_.field.exploded else "TIME",) + _LEAVE
            self.status.say(("CLEAR",) if round_.state == WON else loss)
        elif ticks == 3:
            self.looks.reveal()

    def show_lesson(self, hint: Hint) -> None:
        """Show the hint that the player could have had, just before the loss."""
        if hint.found:
            self._viewport.go_showing(hint.x, hint.y, hint.numbers)
            self.looks.ripple_from(hint.x, hint.y)
        elif hint.verdict == NO_PROOF:
            hint.words = ("HAD TO", "GUESS")
        else:
            return
        hint.words += _LEAVE
        self.looks.show_hint(hint)

    def draw(self, screen: Screen) -> None:
        self._draw_board(screen)
        self.status.draw(screen)

    def needs_redraw(self) -> bool:
        """Return whether the board is a new one, so `draw_changes` will not do."""
        return self._left < 0

    def draw_changes(self, screen: Screen) -> None:
        view = self._viewport
        if self._left != view.left or self._top != view.top:
            for page in screen.back_pages:
                page[self._columns] = self._blank
            self._draw_board(screen)
            self.status.draw_map(screen)
        moved = self._pixel_x(view.x) != self._cursor_x or self._pixel_y(view.y) != self._cursor_y
        pulsed = (self.pulse < _LARGE_TICKS) != (self._cursor == _LARGE_CURSOR)
        if moved or pulsed or self.looks.unpainted_rows:
            self._toggle_cursor(screen)
            self._draw_unpainted(screen)
            self._draw_cursor(screen)
        self.status.draw_changes(screen)

    def _pixel_x(self, x: int) -> int:
        return self._viewport.screen_x + (x - self._left) * PITCH

    def _pixel_y(self, y: int) -> int:
        return self._viewport.screen_y + (y - self._top) * PITCH

    def _draw_board(self, screen: Screen) -> None:
        view = self._viewport
        self._left = view.left
        self._top = view.top
        self._draw_frame(screen)
        for y in range(view.top, view.top + view.rows):
            self._draw_tiles(screen, view.left, y, self._row)
            self.looks.unpainted[y] = 0
        self.looks.unpainted_rows = 0
        self._draw_cursor(screen)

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

    def _draw_tiles(self, screen: Screen, x: int, y: int, looks: bytearray) -> None:
        """Draw as many cells as `looks` holds, on a dark area, as a line of text in TILES."""
        cells = self._cells
        first = y << 5 | x
        for at in range(len(looks)):
            looks[at] = cells[first + at]
        screen.text(looks, self._pixel_x(x), self._pixel_y(y), TILES)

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
                    screen.fill(self._pixel_x(x), self._pixel_y(y), TILE_SIZE, TILE_SIZE, BLACK)
                    self._draw_tiles(screen, x, y, self._one)

    def _draw_cursor(self, screen: Screen) -> None:
        self._cursor = _LARGE_CURSOR if self.pulse < _LARGE_TICKS else _SMALL_CURSOR
        self._cursor_x = self._pixel_x(self._viewport.x)
        self._cursor_y = self._pixel_y(self._viewport.y)
        self._toggle_cursor(screen)

    def _toggle_cursor(self, screen: Screen) -> None:
        side = self._cursor
        margin = (side - TILE_SIZE) // 2
        screen.fill(self._cursor_x - margin, self._cursor_y - margin, side, side, INVERT)
