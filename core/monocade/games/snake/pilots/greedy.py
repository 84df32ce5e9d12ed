"""The greedy pilot, which looks no further than the next cells. Both opponents build on it."""

from __future__ import annotations

from monocade.games.snake.field import SOLID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.field import Snake
    from monocade.games.snake.rules import Match

FAR = 200  # More steps than any way to the food.


class GreedyPilot:
    """Goes straight for the food, with no thought for what comes after."""

    def __init__(self, match: Match, player: int) -> None:
        self._match = match
        self._snake = match.snakes[player]

    def think(self) -> int | None:
        """Return the way to the open neighbour of least cost: of equals, the first direction."""
        choice = self._snake.direction
        least = 1 << 20
        for direction in range(4):
            cell = self._target(self._snake, direction)
            if cell:
                cost = self.cost(cell, direction)
                if cost < least:
                    least = cost
                    choice = direction
        return choice

    def _target(self, snake: Snake, direction: int) -> int:
        """Return the cell that a snake can enter in a direction, or 0."""
        field = self._match.field
        cell = field.neighbour(snake.head, direction)
        return cell if field.cells[cell] < SOLID and direction != snake.direction ^ 2 else 0

    def cost(self, cell: int, direction: int) -> int:
        """Return the Manhattan distance to the food."""
        stride = self._match.field.stride
        food = self._match.food
        return abs(cell % stride - food % stride) + abs(cell // stride - food // stride)
