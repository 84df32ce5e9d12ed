"""Snake's live score, lives and item countdown, in a line above the arena or a column beside it."""

from __future__ import annotations

from monocade.font import LARGE, SMALL
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.match import ROUNDS_TO_WIN, SLOW_STEPS
from monocade.screen import BLACK, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.match import Match
    from monocade.screen import Screen

# The things shown, each redrawn only when its value changes.
_FIRST = 0
_SECOND = 1
_FIRST_MARKS = 2
_SECOND_MARKS = 3
_ITEM = 4
_BAR = 5


class Scoreboard:
    """One player sees score, record and lives; two see each one's score and rounds."""

    def __init__(self, match: Match) -> None:
        from monocade.games.snake import layout_setup as art

        self._match = match
        self._duel = len(match.snakes) == 2
        self._labels, self._places, self._bar_width, large = art.scoreboard(match.variant)
        self._font = LARGE if large else SMALL
        self._marks = (art.ROUND_TO_WIN, art.ROUND_WON) if self._duel else (art.HEART, art.HEART)
        self._icons = (art.HOURGLASS, art.HEART)
        self._drawn: list[int] = []

    def draw(self, screen: Screen, best: int) -> None:
        for label, x, y in self._labels:
            screen.text(label, x, y)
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
            if match.variant.ranked:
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
                screen.sprite(self._marks[mark < value], x + 6 * mark, y, ink)
        elif value > BONUS:
            screen.number(value - BONUS, screen.text("*", x, y, SMALL, ink), y, SMALL, ink)
        elif value:
            screen.sprite(self._icons[value == LIFE], x + 2, y, ink)
