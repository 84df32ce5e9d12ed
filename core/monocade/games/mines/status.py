"""Drawing what stands beside the board: mines left, the clock, the face, messages and the map."""

from __future__ import annotations

from monocade.font import LARGE, SMALL
from monocade.games.mines.board_art import CLOCK_ICON, HEAD, HOURGLASS_ICON, MINE_ICON, SMILING
from monocade.games.mines.viewport import SIDE_WIDTH
from monocade.screen import BLACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.viewport import Viewport
    from monocade.screen import Screen

BAR_LENGTH = 21
_NO_BAR = -1
_DIGITS_X = 9


class Status:
    """Set the public attributes, and the next draw shows them."""

    def __init__(self, view: Viewport, countdown: bool) -> None:
        self.mines = self._mines = 0
        self.seconds = self._seconds = 0
        self.face = self._face = SMILING
        self.message: tuple[str, ...] = ()  # Up to two lines of about six letters.
        self.bar = self._bar = _NO_BAR  # Progress, up to BAR_LENGTH, under a one-line message.
        self.best = ""
        self._message: tuple[str, ...] = ()
        self._view = view
        self._clock_icon = HOURGLASS_ICON if countdown else CLOCK_ICON
        self._clock_y = 0 if view.two_sides else 8
        self._message_y = 24 if view.two_sides else 37

    def say(self, message: tuple[str, ...], bar: int = _NO_BAR) -> None:
        self.message = message
        self.bar = bar

    def draw(self, screen: Screen) -> None:
        view = self._view
        screen.tile(view.left_x, MINE_ICON, 0)
        screen.tile(self._clock_y << 4 | view.right_x, self._clock_icon, 0)
        self._draw_mines(screen)
        self._draw_clock(screen)
        self._draw_face(screen)
        self._draw_message(screen)
        if view.scrolls:
            self._draw_map(screen)
        if view.two_sides and self.best:
            self._write(screen, "BEST", 50)
            self._write(screen, self.best, 57)

    def draw_changes(self, screen: Screen) -> None:
        view = self._view
        if self.mines != self._mines:
            screen.fill(view.left_x + _DIGITS_X, 0, 17, 7, BLACK)
            self._draw_mines(screen)
        if self.seconds != self._seconds:
            screen.fill(view.right_x + _DIGITS_X, self._clock_y, 17, 7, BLACK)
            self._draw_clock(screen)
        if self.face is not self._face:
            self._draw_features(screen)
        if self.message != self._message or self.bar < self._bar:
            screen.fill(view.right_x, self._message_y, SIDE_WIDTH, 11, BLACK)
            self._draw_message(screen)
        elif self.bar != self._bar:
            self._draw_bar(screen)

    def _draw_mines(self, screen: Screen) -> None:
        self._mines = self.mines
        x = self._view.left_x + _DIGITS_X
        screen.number(max(self.mines, -99), x, 0, LARGE)

    def _draw_clock(self, screen: Screen) -> None:
        self._seconds = seconds = self.seconds
        x = self._view.right_x + _DIGITS_X
        if seconds < 1000:
            screen.number(seconds, x, self._clock_y, LARGE)
        else:
            x = screen.number(min(seconds // 60, 99), x, self._clock_y, LARGE)
            screen.text("m", x, self._clock_y, LARGE)

    def _draw_face(self, screen: Screen) -> None:
        screen.sprite(HEAD, self._view.face_x, self._view.face_y)
        self._draw_features(screen)

    def _draw_features(self, screen: Screen) -> None:
        self._face = self.face
        screen.tile(self._view.face_y + 4 << 4 | self._view.face_x + 2, self.face, 0)

    def _draw_message(self, screen: Screen) -> None:
        self._message = self.message
        y = self._message_y
        for line in self.message:
            self._write(screen, line, y)
            y += 6
        self._draw_bar(screen)

    def _draw_bar(self, screen: Screen) -> None:
        self._bar = self.bar
        if self.bar != _NO_BAR:
            x = self._view.right_x + 3
            screen.fill(x, self._message_y + 10, BAR_LENGTH, 1)
            screen.fill(x, self._message_y + 7, self.bar, 3)

    def _draw_map(self, screen: Screen) -> None:
        view = self._view
        screen.rect(view.map_x - 1, view.map_y - 1, view.map_width + 2, view.map_height + 2)
        left = view.left // 2
        top = view.top // 2
        right = (view.left + view.columns + 1) // 2
        bottom = (view.top + view.rows + 1) // 2
        screen.fill(view.map_x + left, view.map_y + top, right - left, bottom - top)

    def _write(self, screen: Screen, text: str, y: int) -> None:
        screen.text(text, self._view.right_x + (SIDE_WIDTH - SMALL.width(text)) // 2, y)
