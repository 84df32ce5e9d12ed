"""Snake's live score, lives and item countdown, in a line above the arena or a column beside it."""

from __future__ import annotations

from monocade.display.pixels import BLACK, HEIGHT, WIDTH
from monocade.font import LARGE, SMALL
from monocade.games.snake.art import ITEM_ICONS, ROUND_TO_WIN, ROUND_WON
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.rules import ROUNDS_TO_WIN, SLOW_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.font import Font
    from monocade.games.snake.rules import Match

    # The labels, each with its x and y; where each thing stands; the bar's width; the x of the
    # column, or 0 for a line; and the scores' font.
    Layout = tuple[list[tuple[bytes, int, int]], tuple[tuple[int, int], ...], int, int, Font]

# The things shown, each redrawn only when its value changes.
FIRST = 0
SECOND = 1
FIRST_MARKS = 2
SECOND_MARKS = 3
_ITEM = 4
_BAR = 5


class SnakeStatus:
    """One player sees score, record and lives; two see each one's score and rounds."""

    def __init__(self, match: Match, layout: Layout) -> None:
        self.match = match
        self._labels, self._places, self._bar_width, self._column, self._font = layout
        self.forget()

    def forget(self) -> None:
        """Have the next `draw` start afresh."""
        self._hint: bytes | None = None

    def draw(self, screen: Screen, best: int, hint: bytes) -> None:
        """Update all but the timer. A hint, shown only while nothing moves, covers the timer."""
        afresh = hint != self._hint
        if afresh:
            self._hint = hint
            screen.fill(self._column, 0, WIDTH, HEIGHT if self._column else 5, BLACK)
            for label, x, y in self._labels:
                screen.text(label, x, y)
            self._drawn = [-1] * len(self._places)
            self._widths = [0] * len(self._places)
        self.draw_values(screen, best)
        if afresh and hint:
            self._draw_hint(screen, hint)

    def draw_values(self, screen: Screen, best: int) -> None:
        match = self.match
        self.show(screen, FIRST, match.scores[0])
        if match.duel:
            self.show(screen, SECOND, match.scores[1])
            self.show(screen, FIRST_MARKS, match.rounds[0])
            self.show(screen, SECOND_MARKS, match.rounds[1])
        else:
            if match.variant.ranked:
                self.show(screen, SECOND, best)
            self.show(screen, FIRST_MARKS, match.lives)

    def draw_timer(self, screen: Screen) -> bool:
        """Show the time left for the item, or else for a slow-down. Return whether there is any."""
        if self._hint:
            return False
        items = self.match.items
        if items.cell:
            item = BONUS + items.bonus() if items.kind == BONUS else items.kind
            bar = -(-items.left * self._bar_width // items.lifetime)
        else:
            bar = -(-self.match.slow_steps * self._bar_width // SLOW_STEPS)
            item = SLOW if bar else 0
        if item != self._drawn[_ITEM]:
            self.show(screen, _ITEM, item)
        drawn = self._drawn[_BAR]
        if bar != drawn:
            self._drawn[_BAR] = bar
            x, y = self._places[_BAR]
            if bar < drawn:
                screen.fill(x + bar, y, drawn - bar, 3, BLACK)
            else:
                screen.fill(x, y, bar, 3)
        return bar > 0

    def show(self, screen: Screen, thing: int, value: int) -> None:
        if value != self._drawn[thing]:
            self._drawn[thing] = value
            x, y = self._places[thing]
            tall = thing <= SECOND and self._font is LARGE
            screen.fill(x, y, self._widths[thing], 7 if tall else 5, BLACK)
            self._widths[thing] = self._paint(screen, thing, value, x, y) - x - 1

    def _paint(self, screen: Screen, thing: int, value: int, x: int, y: int) -> int:
        """Return the x at which more would follow."""
        duel = self.match.duel
        if thing <= SECOND:
            return screen.number(min(value, 999 if duel else 9999), x, y, self._font)
        if thing != _ITEM:
            earned = ROUND_WON if duel else ITEM_ICONS[LIFE]
            for mark in range(ROUNDS_TO_WIN if duel else value):
                screen.stamp(earned if mark < value else ROUND_TO_WIN, x, y)
                x += 6
            return x
        if value:
            screen.stamp(ITEM_ICONS[min(value, BONUS)], x, y)
            x += 6
        return screen.number(value - BONUS, x, y) if value > BONUS else x  # A bonus's worth.

    def _draw_hint(self, screen: Screen, hint: bytes) -> None:
        if self._column:
            words = hint.split()
            y = HEIGHT + 1 - 7 * len(words)
            screen.fill(self._column, y - 1, WIDTH, HEIGHT, BLACK)
            for word in words:
                screen.text(word, self._column, y)
                y += 7
        else:
            width = SMALL.width(hint)
            x = (WIDTH - 1 - width) // 2
            if width > (36 if self.match.duel else 46):  # It would run into the scores.
                screen.fill(0, 0, WIDTH, 5, BLACK)
            screen.fill(x - 1, 0, width + 2, 5, BLACK)
            screen.text(hint, x, 0)
