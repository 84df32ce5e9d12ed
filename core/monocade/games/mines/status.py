"""Drawing what stands beside the board: mines left, the clock, the face, messages and the map."""

from __future__ import annotations

from monocade.display.drawing import Screen
from monocade.display.pixels import BLACK
from monocade.font import LARGE, SMALL
from monocade.game import READY
from monocade.games.mines import art
from monocade.games.mines.rules import Round
from monocade.games.mines.viewport import SIDE_WIDTH, Viewport

_BAR_LENGTH = 21
_NO_BAR = -1
_PAGE_TICKS = 150


def _draw_count(screen: Screen, count: int, icon_x: int, y: int) -> int:
    """Replace the number beside an icon, and return the x after it."""
    screen.fill(icon_x + 9, y, 17, 7, BLACK)
    return screen.number(count, icon_x + 9, y, LARGE)


class MinesStatus:
    def __init__(self, round_: Round, viewport: Viewport) -> None:
        self._round = round_
        self._viewport = viewport
        self._clock_y = 0 if viewport.two_sides else 8
        self.best = ""
        self.face = art.SMILING
        self.say(())

    def say(self, message: tuple[str, ...], bar: int = _NO_BAR) -> None:
        """Show up to four lines of up to seven letters, or one line and a progress bar."""
        self.message = message
        self._bar = bar
        self._page_ticks = 0

    def turn_page(self) -> bool:
        """Beside a wide board, pairs of lines take turns. Return whether to draw the other pair."""
        if len(self.message) <= 2 or self._viewport.two_sides:
            return False
        self._page_ticks = (self._page_ticks + 1) % (2 * _PAGE_TICKS)
        return not self._page_ticks % _PAGE_TICKS

    def say_tally(self, played: int, won: int, streak: int) -> None:
        share = f"{won}/{played}" if played < 1000 else f"{100 * won // played}%"
        self.say(("WON", share, "STREAK", str(streak)))

    def say_progress(self, ticks: int) -> None:
        # A search cannot tell how long it will take, so the bar slows down as it fills.
        usual = self._viewport.width * self._viewport.height // 12 + 1
        doing = ("LAYING",) if self._round.state == READY else ("HINT",)
        self.say(doing, _BAR_LENGTH * ticks // (ticks + usual))

    def draw(self, screen: Screen) -> None:
        view = self._viewport
        screen.stamp(art.MINE_ICON, view.left_x, 0)
        clock = art.HOURGLASS_ICON if self._round.limit else art.CLOCK_ICON
        screen.stamp(clock, view.right_x, self._clock_y)
        if view.scrolls:
            screen.rect(view.map_x - 1, view.map_y - 1, view.map_width + 2, view.map_height + 2)
            self.draw_map(screen)
        if view.two_sides and self.best:
            self._write(screen, "BEST", 50)
            self._write(screen, self.best, 57)
        self._drawn_mines = self._drawn_seconds = -1000  # Values that they never have.
        self._drawn_face = b""
        self._drawn_message: tuple[str, ...] = ()
        self._drawn_bar = _NO_BAR
        self._drawn_page = 0
        self.draw_changes(screen)

    def draw_changes(self, screen: Screen) -> None:
        view = self._viewport
        if self._round.field.mines_left != self._drawn_mines:
            self._drawn_mines = mines = self._round.field.mines_left
            _draw_count(screen, max(mines, -99), view.left_x, 0)
        if self._round.seconds() != self._drawn_seconds:
            self._drawn_seconds = seconds = self._round.seconds()
            shown = seconds if seconds < 1000 else min(seconds // 60, 99)
            x = _draw_count(screen, shown, view.right_x, self._clock_y)
            if seconds >= 1000:
                screen.text(b"m", x, self._clock_y, LARGE)
        if self.face is not self._drawn_face:
            self._drawn_face = self.face
            screen.sprite(art.BLANK_FACE, view.face_x, view.face_y)
            screen.stamp(self.face, view.face_x + 2, view.face_y + 4, BLACK)
        page = self._page_ticks // _PAGE_TICKS
        if (
            self.message is not self._drawn_message
            or self._bar != self._drawn_bar
            or page != self._drawn_page
        ):
            self._drawn_message = self.message
            self._drawn_bar = self._bar
            self._drawn_page = page
            if view.two_sides:
                self._draw_lines(screen, 0, 17)
                self._draw_lines(screen, 2, 32)
            else:
                self._draw_lines(screen, 2 * page, 37)

    def _draw_lines(self, screen: Screen, first: int, y: int) -> None:
        x = self._viewport.right_x
        screen.fill(x, y, SIDE_WIDTH, 11, BLACK)
        for line in range(first, min(first + 2, len(self.message))):
            self._write(screen, self.message[line], y + 6 * (line - first))
        if self._bar != _NO_BAR and not first:
            screen.fill(x + 3, y + 10, _BAR_LENGTH, 1)
            screen.fill(x + 3, y + 7, self._bar, 3)

    def draw_map(self, screen: Screen) -> None:
        view = self._viewport
        screen.fill(view.map_x, view.map_y, view.map_width, view.map_height, BLACK)
        left = view.left // 2
        top = view.top // 2
        right = (view.left + view.columns + 1) // 2
        bottom = (view.top + view.rows + 1) // 2
        screen.fill(view.map_x + left, view.map_y + top, right - left, bottom - top)

    def _write(self, screen: Screen, text: str, y: int) -> None:
        screen.text(text, self._viewport.right_x + (SIDE_WIDTH - SMALL.width(text)) // 2, y)
