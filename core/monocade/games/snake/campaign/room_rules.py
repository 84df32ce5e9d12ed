"""A room: a level with all its foods laid out, and with portals, keys, locks and saws."""

from __future__ import annotations

from monocade.games.snake.campaign.quest import OPENED, Quest
from monocade.games.snake.field import (
    BONUS,
    DOOR,
    FOOD,
    FREE,
    LOOSE,
    PLAYERS,
    TRACK,
    Snake,
    SnakeField,
)
from monocade.games.snake.rules import CRASHED

BEAT = 2  # The snake's steps for each of a saw's.
_STRIDE = 32
SQUARE = (0, 1, _STRIDE, _STRIDE + 1)  # A block's cells, from its corner.
_FOR_EVER = 1 << 20  # Steps. A room's star lies there from the start, and stays.
_A_FOOD = bytes([FOOD])


def saw_corner(saw: tuple[int, int, int, int], steps: int) -> int:
    """Return a saw's top left cell after so many steps. It runs to and fro along its track."""
    first, offset, span, lead = saw
    return first + (span - abs((steps // BEAT + lead) % (2 * span) - span)) * offset


class RoomField(SnakeField):
    leaps: dict[int, int] = {}

    def neighbour(self, cell: int, direction: int) -> int:
        """A step into a portal comes out beyond its twin, in the same lane and direction."""
        offset = self.offsets[direction]
        leap = self.leaps.get(cell + offset)
        return cell + leap + 3 * offset if leap else cell + offset


class Room(Quest):
    """`food` is any one of the foods, until the snake is about to eat another."""

    field: RoomField
    field_kind = RoomField

    def next_round(self) -> None:
        if self.field.exit:  # There is none while the match is being made.
            self.field.leaps = self.variant.leaps
            self.items.lifetime = _FOR_EVER
            super().next_round()
            self.furnish()

    def step(self) -> int:
        cells = self.field.cells
        snake = self.snakes[0]
        ahead = self.field.neighbour(snake.head, snake.next_direction())
        content = cells[ahead]
        if content == FOOD:
            self.food = ahead
        if content in (FOOD, LOOSE):
            self._take(ahead)
        tail = snake.tail
        outcome = super().step()
        if outcome >= CRASHED:
            return outcome
        if not cells[tail] and self.variant.ground[tail] == TRACK:
            cells[tail] = TRACK
        for saw in self.variant.saws:
            corner = saw_corner(saw, self.steps)
            for offset in SQUARE:
                if cells[corner + offset] >= PLAYERS[0]:
                    snake.crashed = True
                    snake.target = corner + offset
                    return self._end_round(CRASHED)
        return OPENED if content == LOOSE else outcome

    def may_set_off(self, snake: Snake, direction: int) -> bool:
        """Saws wait with the snake, so it is let into one if it has no other way."""
        corners = [saw_corner(saw, self.steps + 1) for saw in self.variant.saws]
        sawn = [corner + offset for corner in corners for offset in SQUARE]
        ways = [way for way in range(4) if Quest.may_set_off(self, snake, way)]
        safe = [way for way in ways if self.field.neighbour(snake.head, way) not in sawn]
        return direction in (safe or ways)

    def _take(self, cell: int) -> None:
        """Take the food, key or lock on a cell out of the room."""
        ground = self.variant.ground
        content = ground[cell]
        ground[cell] = FREE
        if content != FOOD:
            cell -= (cell - 1) % 2 + (cell // _STRIDE - 1) % 2 * _STRIDE  # To its corner.
            self.variant.keys += 1 if content == LOOSE else -1
            for offset in SQUARE:
                ground[cell + offset] = self.field.cells[cell + offset] = FREE
            self._set_locks()
        self.variant.taken.append(cell)

    def furnish(self) -> bool:
        """Lay all that is left around the snake."""
        cells = self.field.cells
        ground = self.variant.ground
        items = self.items
        fits = super().furnish() and self.variant.keys >= 0
        items.remove()
        if cells[self.food] == FOOD:
            cells[self.food] = FREE
        for cell in range(len(ground)):
            content = ground[cell]
            if content == BONUS and not self.caught:
                items.cell = cell
                items.kind = BONUS
                items.left = _FOR_EVER
            elif content in (FREE, BONUS):
                continue
            if cells[cell] < PLAYERS[0]:
                cells[cell] = content
            elif content != TRACK:
                fits = False
        self._set_locks()
        self._lay_food()
        return fits and ground.count(_A_FOOD) == self.variant.foods - self.scores[0]

    def _set_locks(self) -> None:
        for corner in self.variant.pictures:
            if self.variant.ground[corner] == DOOR:
                for offset in SQUARE:
                    self.field.cells[corner + offset] = LOOSE if self.variant.keys else DOOR

    def _lay_food(self) -> None:
        self.food_since = self.steps
        self.food = max(0, self.variant.ground.find(_A_FOOD)) or self.field.exit
        self._hang_door()
