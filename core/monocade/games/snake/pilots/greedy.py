"""The beginner's pilot: straight for the food, with no thought for what comes after."""

from __future__ import annotations

from monocade.games.snake.field import SOLID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.match import Match


class Greedy:
    def __init__(self, match: Match, player: int) -> None:
        self.match = match
        self.snake = match.snakes[player]

    def think(self) -> int:
        """Return the way to the open neighbour of least `cost`: of equals, the first direction."""
        field = self.match.field
        snake = self.snake
        choice = snake.direction
        least = 1 << 20
        for direction in range(4):
            cell = field.neighbour(snake.head, direction)
            if field.cells[cell] < SOLID and direction != snake.direction ^ 2:
                cost = self.cost(cell)
                if cost < least:
                    least = cost
                    choice = direction
        return choice

    def cost(self, cell: int) -> int:
        """Return the Manhattan distance to the food."""
        stride = self.match.field.stride
        food = self.match.food
        return abs(cell % stride - food % stride) + abs(cell // stride - food // stride)
