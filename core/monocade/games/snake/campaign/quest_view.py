"""What every level adds to Snake's picture: the exit, and the foods and steps in the status."""

from __future__ import annotations

from monocade.display.pixels import BLACK, INVERT
from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.field import DOOR, EXIT, SLOW
from monocade.games.snake.view import SnakeView
from monocade.games.snake.view.status import FIRST, FIRST_MARKS, SnakeStatus
from monocade.sprite import sheet, strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.games.snake.campaign.quest import Quest

# The open exit twice, as it pulses, and the shut one.
_EXITS = sheet("""
    .###. .###. .###.
    ##### #...# #####
    ##.## #...# #####
    ##.## #...# #####
    ##.## #...# #####""")
_KEY = strip("""
    ###....
    #.#####
    ###.#.#
    ....#.#""")
_KEYS_X = 48
_MOST_KEYS = 5  # That there is room to show.
STEPS_X = 98
_SHORT_HINT = 11  # Characters. A longer one covers the steps.


class QuestStatus(SnakeStatus):
    """The foods still to eat, the spare lives, and the steps made of those that a medal allows."""

    match: Quest

    def draw_values(self, screen: Screen, best: int) -> None:
        quest = self.match
        self.show(screen, FIRST, quest.variant.foods - quest.scores[0])
        self.show(screen, FIRST_MARKS, quest.lives)
        self.draw_steps(screen)

    def draw_timer(self, screen: Screen) -> bool:
        """A room's star has no timer, and the keys in hand take its place."""
        level = self.match.variant
        if self._hint or not level.start:
            return super().draw_timer(screen)
        screen.fill(_KEYS_X, 0, 8 * _MOST_KEYS, 5, BLACK)
        for key in range(min(level.keys, _MOST_KEYS)):
            screen.stamp(_KEY, _KEYS_X + 8 * key, 0)
        return False

    def draw_steps(self, screen: Screen) -> None:
        if self.match.variant.par and len(self._hint or b"") <= _SHORT_HINT:
            screen.stamp(ITEM_ICONS[SLOW], STEPS_X - 7, 0)
            screen.fill(STEPS_X, 0, 11, 5, BLACK)
            screen.number(min(self.match.steps, 999), STEPS_X, 0, digits=3)


class QuestView(SnakeView):
    """What is larger than a cell is drawn inverted, and is taken off again to redraw the cells."""

    def _draw_arena(self, screen: Screen) -> None:
        self._exit = b""  # The picture that is on the screen.
        super()._draw_arena(screen)

    def _cover(self, screen: Screen) -> bytes:
        content = self._match.field.cells[self._match.field.exit]
        pose = self._match.steps >> 1 & 1 if content == EXIT else 2
        self._exit = _EXITS[pose] if content in (EXIT, DOOR) else b""
        self.toggle(screen, self._exit, self._match.field.exit, 2)
        hint = super()._cover(screen)
        self.stale = True  # The steps change with every one.
        return hint

    def _uncover(self, screen: Screen) -> None:
        super()._uncover(screen)
        self.toggle(screen, self._exit, self._match.field.exit, 2)

    def toggle(self, screen: Screen, picture: bytes, cell: int, margin: int) -> None:
        screen.stamp(picture, self.x_of(cell) - margin, self.y_of(cell) - margin, INVERT)
