"""Where a watched pilot means to go, as a trail of dots before its head."""

from __future__ import annotations

from monocade.display.pixels import BLACK
from monocade.games.snake.field import FOOD, SOLID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.display.drawing import Screen
    from monocade.games.snake.rules import Match
    from monocade.games.snake.view import SnakeView

AHEAD = 13  # Dots. With the coming step and the end mark, the directions just fit a small int.


class Course:
    """Wraps a pilot, and adds its planned route to each answer, so that a replay shows it too.

    An answer has two bits for each direction, with the coming step lowest. A 1 above the last
    direction marks the end.
    """

    def __init__(self, pilot: Any, match: Match) -> None:
        self._pilot = pilot
        self._match = match
        self._cells = [0] * (AHEAD + 1)
        self._dots = [0] * AHEAD
        self._steps = 0
        self.answer = self.plan = 0  # The latest answer; and the same without the step just made.

    def think(self) -> int | None:
        answer: int | None = self._pilot.think()
        if answer is None:
            return None
        cells = self._cells
        field = self._match.field
        cells[0] = field.neighbour(self._match.snakes[0].head, answer)
        count = self._follow_route() if hasattr(self._pilot, "route") else self._follow_greed()
        for step in range(1, count):
            answer |= field.direction(cells[step - 1], cells[step]) << 2 * step
        return answer | 1 << 2 * count

    def _follow_route(self) -> int:
        """Copy the pilot's route into `_cells` from index 1, and return how many cells are set."""
        pilot = self._pilot
        count: int = min(AHEAD + 1, pilot.planned - pilot.played + 1)
        for step in range(1, count):
            self._cells[step] = pilot.route[pilot.played + step]
        return count

    def _follow_greed(self) -> int:
        """Like `_follow_route` for a pilot with no route: repeat its choice, ignoring tails."""
        field = self._match.field
        cells = self._cells
        for step in range(1, AHEAD + 1):
            cells[step] = 0
        for step in range(1, AHEAD + 1):
            here = cells[step - 1]
            least = len(field.cells)
            for direction in range(4 if FOOD != field.cells[here] < SOLID else 0):
                cell = field.neighbour(here, direction)
                if field.cells[cell] < SOLID and cell not in cells:
                    cost = self._pilot.cost(cell, direction)
                    if cost < least:
                        least = cost
                        cells[step] = cell
            if not cells[step]:
                return step
        return AHEAD + 1

    def forget(self) -> None:
        """Note that the screen has been cleared."""
        for index in range(AHEAD):
            self._dots[index] = 0

    def draw(self, screen: Screen, view: SnakeView) -> None:
        """Change only the dots that differ, which after most steps is one."""
        field = self._match.field
        old = self._dots
        new = self._cells
        cell = self._match.snakes[0].head
        plan = self.plan
        new[AHEAD] = 0
        for step in range(AHEAD):
            cell = field.neighbour(cell, plan & 3) if plan > 1 else 0
            new[step] = 0 if field.cells[cell] else cell
            plan >>= 2
        for cell in old:
            if cell not in new and FOOD != field.cells[cell] < SOLID:
                screen.pixel(view.x_of(cell), view.y_of(cell), BLACK)
        # After several steps at once, the snake may have drawn over dots that should stay.
        hurried = self._match.steps > self._steps + 1
        self._steps = self._match.steps
        for cell in new:
            if cell and (hurried or cell not in old):
                screen.pixel(view.x_of(cell), view.y_of(cell))
        for step in range(AHEAD):
            old[step] = new[step]
