"""The mouse of the desktop classic, on top of the buttons."""

from __future__ import annotations

from monocade import input as buttons
from monocade.games.mines.board_art import HEAD
from monocade.games.mines.controls import CHORD, FLAG, NEW_BOARD, OPEN, SAME_BOARD, Controls
from monocade.games.mines.viewport import PITCH
from monocade.input import MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.viewport import Viewport

_WHEEL_STEP = 2
_MAP_SLACK = 2


class MouseControls(Controls):
    def __init__(self, view: Viewport) -> None:
        super().__init__(view)
        self._x = self._y = -1
        self.let_go()

    def let_go(self) -> None:
        self.armed = self._down = 0
        self._dragging = False

    def point(self, x: int, y: int) -> None:
        if x != self._x or y != self._y:
            self._x = x
            self._y = y
            if self._dragging:
                self._follow_map()
            else:
                self._on_cell()

    def read(self, event: int) -> int:
        move = super().read(event)
        if event < 0:
            return self._release(-event) if -event & self._down else 0
        if event & (MOUSE_LEFT | MOUSE_RIGHT | MOUSE_MIDDLE):
            return self._press(event)
        across = (event == buttons.WHEEL_RIGHT) - (event == buttons.WHEEL_LEFT)
        down = (event == buttons.WHEEL_DOWN) - (event == buttons.WHEEL_UP)
        if across or down:
            view = self.view
            if view.rows == view.height:
                across += down
            view.scroll_to(view.left + across * _WHEEL_STEP, view.top + down * _WHEEL_STEP)
            self._on_cell()
        return move

    def _press(self, button: int) -> int:
        self._down |= button
        if self._on_face():
            self.armed = NEW_BOARD if button == MOUSE_LEFT else SAME_BOARD
        elif self._on_map():
            self._dragging = True
            self._follow_map()
        elif self._down == MOUSE_RIGHT:
            return FLAG if self._on_cell() else 0
        else:
            self.armed = OPEN if self._down == MOUSE_LEFT else CHORD
        return 0

    def _release(self, button: int) -> int:
        """As in the classic, sliding off the board or the face before letting go cancels."""
        move = self.armed
        self.armed = 0
        self._down ^= button
        self._dragging = False
        if move >= NEW_BOARD:
            return move if self._on_face() else 0
        return move if self._on_cell() else 0

    def _on_cell(self) -> bool:
        """Put the cursor on the cell under the pointer, if there is one, without scrolling."""
        view = self.view
        column = (self._x - view.screen_x) // PITCH
        row = (self._y - view.screen_y) // PITCH
        if not (0 <= column < view.columns and 0 <= row < view.rows):
            return False
        view.x = view.left + column
        view.y = view.top + row
        return True

    def _on_face(self) -> bool:
        return self._within(self.view.face_x, self.view.face_y, HEAD.width, HEAD.height, 0)

    def _on_map(self) -> bool:
        view = self.view
        inside = self._within(view.map_x, view.map_y, view.map_width, view.map_height, _MAP_SLACK)
        return view.scrolls and inside

    def _within(self, x: int, y: int, width: int, height: int, slack: int) -> bool:
        return -slack <= self._x - x < width + slack and -slack <= self._y - y < height + slack

    def _follow_map(self) -> None:
        view = self.view
        view.centre((self._x - view.map_x) * 2, (self._y - view.map_y) * 2)
