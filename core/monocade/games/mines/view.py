"""The whole picture of a round: the board's frame, its tiles, the cursor, and the status."""

from __future__ import annotations

from monocade.display.drawing import Screen
from monocade.display.framebuffer import SLICES
from monocade.display.pixels import BLACK, INVERT
from monocade.game import WON
from monocade.games.mines import art
from monocade.games.mines.field import lowest
from monocade.games.mines.looks import Looks
from monocade.games.mines.rules import NO_PROOF, SAFE, Hint, Round
from monocade.games.mines.status import MinesStatus
from monocade.games.mines.viewport import PITCH, Viewport
from monocade.input import named

# The cursor pulses to catch the eye: it is bold for the first ticks of each pulse.
_BOLD_TICKS = 50
_PULSE_TICKS = 80


def _way_out() -> str:
    """A line of the status has room for seven letters, which a key's name may fill."""
    return named("A:MENU")[:7]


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
        self._bold = True  # Whether the cursor was bold when it was drawn...
        self._cursor = art.BLOCK  # ...the picture that it has inverted...
        self._cursor_x = self._cursor_y = 0  # ...that picture's corner...
        self._cursor_cell = 0  # ...and its place in `_cells`.

    def show(self, round_: Round) -> None:
        self.looks = Looks(round_, self._cells)
        self.status = MinesStatus(round_, self._viewport)
        self._left = self._top = -1  # The first column and row in view when it was last drawn.
        self._ending: tuple[str, ...] = ()  # What is said of a round that is over.

    def drop_hint(self) -> None:
        if self.looks.hint is not None:
            self.looks.show_hint(None)
        self.status.say(())

    def caption(self, hint: Hint) -> bool:
        """Give a cell's verdict only while the cursor is on it. Return whether that is a change."""
        view = self._viewport
        elsewhere = hint.found and (view.x != hint.x or view.y != hint.y)
        words = self._ending if elsewhere else hint.words
        if words == self.status.message:
            return False
        self.status.say(words)
        return True

    def animate(self, cells: int) -> bool:
        """Update up to `cells` cells or, with none to do, the blinking. Return whether to draw."""
        looks = self.looks
        if looks.behind():
            looks.ripple(cells)
            return True
        if looks.hint is not None:
            looks.blink()
            if self.caption(looks.hint):
                return True
        self.pulse = (self.pulse + 1) % _PULSE_TICKS
        return self.status.turn_page() or not self.pulse or self.pulse == _BOLD_TICKS

    def show_ending(self, round_: Round, ticks: int) -> None:
        """Show the end of a round over its first three ticks, as it would not fit in one."""
        if ticks == 1:
            self.status.face = art.COOL if round_.state == WON else art.DEAD
        elif ticks == 2:
            loss = ("BOOM" if round_.field.exploded else "TIME", _way_out())
            self._ending = ("CLEAR",) if round_.state == WON else loss
            self.status.say(self._ending)
        elif ticks == 3:
            self.looks.reveal()

    def show_lesson(self, hint: Hint) -> None:
        """Show the hint that the player could have had, just before the loss."""
        if hint.found:
            self._viewport.go_showing(hint.x, hint.y, hint.numbers)
            self.looks.ripple_from(hint.x, hint.y)
            if hint.verdict == SAFE:  # That word would seem to describe the dead face.
                hint.words = ("BETTER", "MOVE") + hint.words[1:]
        elif hint.verdict == NO_PROOF:
            hint.words = ("HAD TO", "GUESS")
        else:
            return
        hint.words += (_way_out(),)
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
        moved = (view.y << 5 | view.x) != self._cursor_cell
        if moved or (self.pulse < _BOLD_TICKS) != self._bold or self.looks.unpainted_rows:
            self._toggle_cursor(screen)
            if self.looks.unpainted_rows:
                self._draw_unpainted(screen)
            self._draw_cursor(screen)
        self.status.draw_changes(screen)

    def _draw_board(self, screen: Screen) -> None:
        view = self._viewport
        self._left = view.left
        self._top = view.top
        self._draw_frame(screen)
        for row in range(view.rows):
            self._draw_row(screen, row)
            self.looks.unpainted[view.top + row] = 0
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

    def _draw_row(self, screen: Screen, row: int) -> None:
        """Draw a row of the view, on a dark area, as a line of text in TILES."""
        view = self._viewport
        cells = self._cells
        looks = self._row
        first = view.top + row << 5 | view.left
        for at in range(len(looks)):
            looks[at] = cells[first + at]
        screen.text(looks, view.screen_x, view.screen_y + row * PITCH, art.TILES)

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
                    left = view.screen_x + (x - view.left) * PITCH
                    top = view.screen_y + (y - view.top) * PITCH
                    self._one[0] = self._cells[y << 5 | x]
                    screen.fill(left, top, art.TILE_SIZE, art.TILE_SIZE, BLACK)
                    screen.text(self._one, left, top, art.TILES)

    def _draw_cursor(self, screen: Screen) -> None:
        view = self._viewport
        self._cursor_x = view.screen_x + (view.x - view.left) * PITCH - 1
        self._cursor_y = view.screen_y + (view.y - view.top) * PITCH - 1
        self._cursor_cell = cell = view.y << 5 | view.x
        self._bold = bold = self.pulse < _BOLD_TICKS
        look = self._cells[cell]
        # The block inverts the whole tile, which would spoil a number.
        if look == art.COVERED or not look:
            self._cursor = art.BLOCK if bold else art.BRACKETS
        elif look == art.TARGET:
            self._cursor = art.BLOCK
        else:
            self._cursor = art.BRACKETS if bold else art.CORNERS
        self._toggle_cursor(screen)

    def _toggle_cursor(self, screen: Screen) -> None:
        drawn = screen.drawn
        screen.stamp(self._cursor, self._cursor_x, self._cursor_y, INVERT)
        if not drawn:  # Marking so small an area spares a search of the whole frame.
            screen.drawn = False
            screen.mark_area(self._cursor_x, self._cursor_y, art.CURSOR_SIZE, art.CURSOR_SIZE)
