"""Snake's whole picture: the arena and the scoreboard, under a banner or the mark of a crash."""

from __future__ import annotations

from monocade.display.framebuffer import HEIGHT, WIDTH
from monocade.font import LARGE, SMALL
from monocade.games.snake.arena_view import ArenaView
from monocade.games.snake.scoreboard import Scoreboard
from monocade.screen import BLACK, INVERT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.match import Match
    from monocade.screen import Screen

_BANNER_HEIGHT = 16  # Two pages.


class View:
    """The game sets `banner`, `ring` and `best`, and `stale` if more than cells may have changed.

    `banner` is a heading, or two small lines. `ring` is the radius of a square around what was hit.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._arena = ArenaView(match)
        self._scoreboard = Scoreboard(match)
        self.banner: tuple[str, ...] = ()
        self.ring = 0
        self.best = 0
        self.stale = False
        self._timer_drawn = False
        self._drawn_rings: list[tuple[int, int, int]] = []
        self._under_banner = b""
        self._banner_y = 0

    def draw(self, screen: Screen) -> None:
        self._arena.draw(screen)
        self._scoreboard.draw(screen, self.best)
        self._drawn_rings = []
        self._under_banner = b""
        self._cover(screen)

    def draw_changes(self, screen: Screen) -> None:
        stale = self.stale
        if stale:
            self._uncover(screen)
        if not self._arena.draw_changes(screen):
            screen.clear()
            self.draw(screen)
        elif stale:
            self._scoreboard.draw_changes(screen, self.best)
            self._cover(screen)
        elif self._timer_drawn:
            self._scoreboard.draw_timer(screen)
            self._timer_drawn = self._timer_runs()

    def _timer_runs(self) -> bool:
        return self._match.items.cell + self._match.slow_steps > 0

    def _cover(self, screen: Screen) -> None:
        self.stale = False
        self._timer_drawn = self._timer_runs()
        for snake in self._match.snakes:
            if self.ring and snake.crashed:
                x, y = self._arena.centre(snake.target)
                ring = (x - self.ring, y - self.ring, 2 * self.ring + 1)
                if ring not in self._drawn_rings:
                    self._drawn_rings.append(ring)
                    screen.rect(ring[0], ring[1], ring[2], ring[2], INVERT)
        if self.banner:
            self._draw_banner(screen)

    def _uncover(self, screen: Screen) -> None:
        if self._under_banner:
            start = self._banner_y // 8 * WIDTH
            screen.back[start : start + len(self._under_banner)] = self._under_banner
            screen.touch(self._banner_y, _BANNER_HEIGHT)
            self._under_banner = b""
        while self._drawn_rings:
            x, y, side = self._drawn_rings.pop()
            screen.rect(x, y, side, side, INVERT)

    def _draw_banner(self, screen: Screen) -> None:
        arena = self._arena
        head_is_low = arena.centre(self._match.snakes[0].head)[1] >= HEIGHT // 2
        self._banner_y = y = 8 if head_is_low else 40
        self._under_banner = bytes(screen.back[y // 8 * WIDTH : (y + _BANNER_HEIGHT) // 8 * WIDTH])
        font = LARGE if len(self.banner) == 1 else SMALL
        width = max([font.width(line) for line in self.banner]) + 8
        x = max(0, (arena.left + arena.right + 1 - width) // 2)
        screen.fill(x, y, width, _BANNER_HEIGHT, BLACK)
        if font is LARGE:
            screen.rect(x + 1, y + 2, width - 2, 13)
        y += 5 if font is LARGE else 3
        for line in self.banner:
            screen.text(line, x + (width - font.width(line)) // 2, y, font)
            y += 7
