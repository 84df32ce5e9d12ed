"""What the buttons and the mouse mean: they move the cursor and the view, and name moves."""

from __future__ import annotations

from monocade import input as buttons
from monocade.games.mines.rules import CHORD, FLAG, NEW_BOARD, OPEN, SAME_BOARD
from monocade.games.mines.viewport import PITCH, Viewport
from monocade.input import DOWN, LEFT, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, RIGHT, UP, A, B

_WHEEL_STEP = 2


class MinesControls:
    def __init__(self, viewport: Viewport, click_chords: bool) -> None:
        self._viewport = viewport
        self._click = OPEN | CHORD if click_chords else OPEN
        self.browsing = False  # The latest press was neither A nor B.
        self._x = self._y = -1
        self._has_mouse = False  # Its buttons and wheel do nothing until it has pointed somewhere.
        self.let_go()

    def let_go(self) -> None:
        """Forget the mouse buttons that were down when a menu opened, so that they make no move."""
        self.armed = 0  # The move that letting go of a mouse button would make.
        self._down = 0
        self._dragging = False

    def point(self, x: int, y: int) -> None:
        """Follow the pointer, before this tick's `read`s."""
        if x != self._x or y != self._y:
            self._x = x
            self._y = y
            self._has_mouse |= x >= 0
            if self._dragging:
                self._viewport.follow_map(x, y)
            else:
                self._viewport.point_at(x, y)

    def read(self, event: int) -> int:
        """Take a press or a release, and return the move that it makes, or 0."""
        if event < 0:
            return self._release(-event) if -event & self._down else 0
        self.browsing = not event & (A | B)
        if not self.browsing:
            return OPEN | CHORD if event == A else FLAG
        across = (event == RIGHT) - (event == LEFT)
        down = (event == DOWN) - (event == UP)
        if across or down:
            self._viewport.go(self._viewport.x + across, self._viewport.y + down)
        elif self._has_mouse:
            if event & (MOUSE_LEFT | MOUSE_RIGHT | MOUSE_MIDDLE):
                return self._press(event)
            self._turn_wheel(event)
        return 0

    def wheel_at(self, x: int, y: int) -> int:
        """Return the turns of the wheel that bring in the cell at a pixel just outside the view.

        No cell is under the mouse there, so none can slide away from a click.
        """
        view = self._viewport
        column = (x - view.screen_x) // PITCH
        row = (y - view.screen_y) // PITCH
        if not (self._has_mouse and -1 <= column <= view.columns and -1 <= row <= view.rows):
            return 0
        across = {-1: buttons.WHEEL_LEFT, view.columns: buttons.WHEEL_RIGHT}.get(column, 0)
        down = {-1: buttons.WHEEL_UP, view.rows: buttons.WHEEL_DOWN}.get(row, 0)
        across = across if 0 <= view.left + column < view.width else 0
        down = down if 0 <= view.top + row < view.height else 0
        return across | down

    def _turn_wheel(self, event: int) -> None:
        view = self._viewport
        across = (event == buttons.WHEEL_RIGHT) - (event == buttons.WHEEL_LEFT)
        down = (event == buttons.WHEEL_DOWN) - (event == buttons.WHEEL_UP)
        if across or down:
            if view.rows == view.height:  # With nothing above or below, the wheel goes sideways.
                across += down
            view.scroll_to(view.left + across * _WHEEL_STEP, view.top + down * _WHEEL_STEP)
            view.point_at(self._x, self._y)

    def _press(self, button: int) -> int:
        view = self._viewport
        self._down |= button
        if view.on_face(self._x, self._y):
            self.armed = NEW_BOARD if button == MOUSE_LEFT else SAME_BOARD
        elif view.on_map(self._x, self._y):
            self._dragging = True
            view.follow_map(self._x, self._y)
        elif self._down == MOUSE_RIGHT:
            return FLAG if view.point_at(self._x, self._y) else 0
        else:
            self.armed = self._click if self._down == MOUSE_LEFT else CHORD
        return 0

    def _release(self, button: int) -> int:
        """Return the move that a mouse button makes. Leaving the board or face first cancels it."""
        move = self.armed
        self.armed = 0
        self._down ^= button
        self._dragging = False
        if move >= NEW_BOARD:
            return move if self._viewport.on_face(self._x, self._y) else 0
        return move if self._viewport.point_at(self._x, self._y) else 0
