"""Snake's live score, lives and item countdown, in a line above the arena or a column beside it."""

from __future__ import annotations

from monocade.font import LARGE, SMALL
from monocade.framebuffer import WIDTH
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.match import ROUNDS_TO_WIN, SLOW_STEPS
from monocade.screen import BLACK, WHITE
from monocade.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.arena_view import ArenaView
    from monocade.games.snake.match import Match
    from monocade.screen import Screen

_HEART = Sprite(".#.#. ##### ##### .###. ..#..")
_HOURGLASS = Sprite("##### .###. ..#.. .#.#. #####")
_ROUND_WON = Sprite(".###. ##### ##### ##### .###.")
_ROUND_TO_WIN = Sprite(".###. #...# #...# #...# .###.")

# The things shown, each redrawn only when its value changes.
_FIRST = 0
_SECOND = 1
_FIRST_MARKS = 2
_SECOND_MARKS = 3
_ITEM = 4
_BAR = 5


class Scoreboard:
    """One player sees score, record and lives; two see each one's score and rounds."""

    def __init__(self, match: Match, arena: ArenaView) -> None:
        self._match = match
        self._duel = duel = len(match.snakes) == 2
        second = ("CPU" if match.variant.pilots[1] else "P2") if duel else "BEST"
        self._names = ("P1" if duel else "SCORE", second)
        self._font = SMALL
        self._goal_at = None
        self._name_places: tuple[tuple[int, int], ...]
        if arena.beside:
            x = min(arena.right + 4, WIDTH - 20)
            if x <= WIDTH - 23:  # Room for four large digits.
                self._font = LARGE
            self._name_places = ((x, 1), (x, 27))
            self._places = ((x, 8), (x, 34), (x, 17), (x, 43), (x, 57), (x + 9, 58))
            self._bar_width = min(20, WIDTH - x - 9)
            if match.variant.goal < match.variant.area and not duel and self._font is LARGE:
                self._goal_at = (x, 48)
        elif duel:
            self._name_places = ((2, 0), (81, 0))
            self._places = ((13, 0), (95, 0), (26, 0), (108, 0), (49, 0), (58, 1))
            self._bar_width = 18
        else:
            self._name_places = ((2, 0), (91, 0))
            self._places = ((25, 0), (110, 0), (42, 0), (0, 0), (62, 0), (71, 1))
            self._bar_width = 17
        self._drawn = [0] * len(self._places)

    def draw(self, screen: Screen, best: int) -> None:
        for name, (x, y) in zip(self._names, self._name_places):
            screen.text(name, x, y)
        if self._goal_at:
            x, y = self._goal_at
            screen.number(self._match.variant.goal, screen.text("GOAL ", x, y), y)
        self._drawn = [-1] * len(self._places)
        self.draw_changes(screen, best)

    def draw_changes(self, screen: Screen, best: int) -> None:
        match = self._match
        self._show(screen, _FIRST, match.scores[0])
        if self._duel:
            self._show(screen, _SECOND, match.scores[1])
            self._show(screen, _FIRST_MARKS, match.rounds[0])
            self._show(screen, _SECOND_MARKS, match.rounds[1])
        else:
            self._show(screen, _SECOND, best)
            self._show(screen, _FIRST_MARKS, match.lives)
        self.draw_timer(screen)

    def draw_timer(self, screen: Screen) -> None:
        """Show how long the item will stay or, with none out, how long a slow-down will last."""
        items = self._match.items
        if items.cell:
            # A bonus shows its worth, and the other kinds their icon.
            item = BONUS + items.bonus() if items.kind == BONUS else items.kind
            bar = -(-items.left * self._bar_width // items.lifetime)
        else:
            bar = -(-self._match.slow_steps * self._bar_width // SLOW_STEPS)
            item = SLOW if bar else 0
        if item != self._drawn[_ITEM]:
            self._show(screen, _ITEM, item)
        drawn = self._drawn[_BAR]
        if bar != drawn:
            self._drawn[_BAR] = bar
            x, y = self._places[_BAR]
            if bar < drawn:
                screen.fill(x + bar, y, drawn - bar, 3, BLACK)
            else:
                screen.fill(x, y, bar, 3)

    def _show(self, screen: Screen, thing: int, value: int) -> None:
        drawn = self._drawn[thing]
        if value != drawn:
            self._drawn[thing] = value
            if drawn >= 0:
                self._paint(screen, thing, drawn, BLACK)
            self._paint(screen, thing, value, WHITE)

    def _paint(self, screen: Screen, thing: int, value: int, ink: int) -> None:
        x, y = self._places[thing]
        if thing <= _SECOND:
            screen.number(min(value, 999 if self._duel else 9999), x, y, self._font, ink)
        elif thing != _ITEM:
            for mark in range(ROUNDS_TO_WIN if self._duel else value):
                icon = (_ROUND_WON if mark < value else _ROUND_TO_WIN) if self._duel else _HEART
                screen.sprite(icon, x + 6 * mark, y, ink)
        elif value > BONUS:
            screen.number(value - BONUS, screen.text("*", x, y, SMALL, ink), y, SMALL, ink)
        elif value:
            screen.sprite(_HEART if value == LIFE else _HOURGLASS, x + 2, y, ink)
