"""What the pad and the mouse mean. They move the cursor and the view, and name the moves."""

from __future__ import annotations

from monocade import input as buttons
from monocade.games.mines.art import FACE_SIZE
from monocade.input import MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.viewport import Viewport
    from monocade.input import Input

# Moves. The first three act on the cell at the cursor, and OPEN | CHORD does whichever fits.
OPEN = 1
CHORD = 2
FLAG = 4
NEW_BOARD = 8
SAME_BOARD = 16

_MOUSE = MOUSE_LEFT | MOUSE_RIGHT | MOUSE_MIDDLE
_WHEEL_STEP = 2


class Controls:
    def __init__(self, view: Viewport) -> None:
        self.armed = 0  # The move that letting go of the mouse button would make.
        self.browsing = False  # The player's latest act was to look around, or used the mouse.
        self._view = view
        self._down = 0
        self._dragging = False
        self._x = self._y = -1

    def let_go(self) -> None:
        """Forget the buttons that were down when a menu opened, so that they make no move."""
        self.armed = self._down = 0
        self._dragging = False

    def follow(self, keys: Input) -> None:
        """Follow the pointer and a held direction. Call it before this tick's `read`s."""
        view = self._view
        if keys.x != self._x or keys.y != self._y:
            self._x = keys.x
            self._y = keys.y
            if self._dragging:
                view.centre((keys.x - view.map_x) * 2, (keys.y - view.map_y) * 2)
            else:
                view.point(keys.x, keys.y)
        if keys.repeated & ~keys.pressed:
            self._step(keys.repeated & ~keys.pressed)

    def read(self, event: int) -> int:
        """Take a press or a release, and return the move that it makes, or 0."""
        if event < 0:
            return self._release(-event) if -event & self._down else 0
        self.browsing = not event & (buttons.A | buttons.B)
        if event == buttons.A:
            return OPEN | CHORD
        if event == buttons.B:
            return FLAG
        if event & _MOUSE:
            return self._press(event)
        if event & buttons.PAD:
            self._step(event)
        else:
            self._wheel(event)
        return 0

    def _step(self, direction: int) -> None:
        across = (direction == buttons.RIGHT) - (direction == buttons.LEFT)
        down = (direction == buttons.DOWN) - (direction == buttons.UP)
        self._view.go(self._view.x + across, self._view.y + down)

    def _wheel(self, notch: int) -> None:
        view = self._view
        across = (notch == buttons.WHEEL_RIGHT) - (notch == buttons.WHEEL_LEFT)
        down = (notch == buttons.WHEEL_DOWN) - (notch == buttons.WHEEL_UP)
        if view.rows == view.height:
            across += down
        view.scroll_to(view.left + across * _WHEEL_STEP, view.top + down * _WHEEL_STEP)
        view.point(self._x, self._y)

    def _press(self, button: int) -> int:
        view = self._view
        self._down |= button
        if self._on_face():
            self.armed = NEW_BOARD if button == MOUSE_LEFT else SAME_BOARD
        elif view.on_map(self._x, self._y):
            self._dragging = True
            view.centre((self._x - view.map_x) * 2, (self._y - view.map_y) * 2)
        elif self._down == MOUSE_RIGHT:
            return FLAG if view.point(self._x, self._y) else 0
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
        return move if self._view.point(self._x, self._y) else 0

    def _on_face(self) -> bool:
        view = self._view
        return 0 <= self._x - view.face_x < FACE_SIZE and 0 <= self._y - view.face_y < FACE_SIZE
