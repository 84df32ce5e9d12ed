"""Snake's live score, lives and item countdown, in a line above the arena or a column beside it."""

from __future__ import annotations

from monocade.display.drawing import BLACK
from monocade.display.framebuffer import WIDTH
from monocade.font import LARGE, SMALL
from monocade.games.snake.art import HEART, HOURGLASS, ROUND_TO_WIN, ROUND_WON
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.rules import ROUNDS_TO_WIN, SLOW_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.games.snake.rules import Match

# The things shown, each redrawn only when its value changes.
_FIRST = 0
_SECOND = 1
_FIRST_MARKS = 2
_SECOND_MARKS = 3
_ITEM = 4
_BAR = 5

# Where each of them stands in the line above the arena.
_PLACES_FOR_ONE = ((25, 0), (110, 0), (42, 0), (0, 0), (62, 0), (71, 1))
_PLACES_FOR_TWO = ((13, 0), (95, 0), (26, 0), (108, 0), (49, 0), (58, 1))


class SnakeStatus:
    """One player sees score, record and lives; two see each one's score and rounds."""

    def __init__(self, match: Match, right_wall: int) -> None:
        self._match = match
        variant = match.variant
        self._duel = duel = variant.players == 2
        first = "P1" if duel else "SCORE"
        second = "BEST" if variant.ranked else ""
        if duel:
            second = "CPU" if variant.pilots[1] else "P2"
        self._font = SMALL
        if variant.score_beside:
            x = min(right_wall + 4, WIDTH - 20)
            self._labels = [(first, x, 1), (second, x, 27)]
            if variant.goal < variant.area and not duel and x <= WIDTH - 31:
                self._labels.append((f"GOAL {variant.goal}", x, 48))
            self._places = ((x, 8), (x, 34), (x, 17), (x, 43), (x, 57), (x + 9, 58))
            self._bar_width = min(20, WIDTH - x - 9)
            if x <= WIDTH - 23:
                self._font = LARGE
        else:
            self._labels = [(first, 2, 0), (second, 81 if duel else 91, 0)]
            self._places = _PLACES_FOR_TWO if duel else _PLACES_FOR_ONE
            self._bar_width = 17
        self._drawn: list[int] = []

    def draw(self, screen: Screen, best: int) -> None:
        for label, x, y in self._labels:
            screen.text(label, x, y)
        self._drawn = [-1] * len(self._places)
        self._widths = [0] * len(self._places)
        self.draw_changes(screen, best)

    def draw_changes(self, screen: Screen, best: int) -> None:
        """Bring all but the timer up to date."""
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

    def draw_timer(self, screen: Screen) -> bool:
        """Show the time left to the item or, with none out, to a slow-down. Tell whether any is."""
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
        return bar > 0

    def _show(self, screen: Screen, thing: int, value: int) -> None:
        if value != self._drawn[thing]:
            self._drawn[thing] = value
            x, y = self._places[thing]
            tall = thing <= _SECOND and self._font is LARGE
            screen.fill(x, y, self._widths[thing], 7 if tall else 5, BLACK)
            self._widths[thing] = self._paint(screen, thing, value, x, y) - x - 1

    def _paint(self, screen: Screen, thing: int, value: int, x: int, y: int) -> int:
        """Return the x at which more would follow."""
        if thing <= _SECOND:
            return screen.number(min(value, 999 if self._duel else 9999), x, y, self._font)
        if thing != _ITEM:
            earned = ROUND_WON if self._duel else HEART
            for mark in range(ROUNDS_TO_WIN if self._duel else value):
                screen.stamp(earned if mark < value else ROUND_TO_WIN, x, y)
                x += 6
            return x
        if value > BONUS:
            return screen.number(value - BONUS, screen.text(b"*", x, y), y)
        if value:
            screen.stamp(HEART if value == LIFE else HOURGLASS, x + 2, y)
        return x + 8 if value else x
