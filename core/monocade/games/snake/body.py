"""One snake: its cells in a ring buffer, and the turns that it has been asked to make."""

from __future__ import annotations

from array import array

from monocade.games.snake.field import FREE, HEAD, MAX_CHANGES, PLAYERS, TAIL, Field


class Snake:
    """Moving costs the same at any length: only the two ends are written."""

    def __init__(self, field: Field, player: int) -> None:
        self.field = field
        self.code = PLAYERS[player]
        self._capacity = field.area + 1
        self._ring = array("H", bytes(2 * self._capacity))
        self._head_at = 0
        self.head = self.tail = self.length = 0
        self.direction = 0
        self.target = 0  # The cell that this step leads into, or that the snake crashed into.
        self.crashed = False
        self.queued = 0
        self._first_turn = self._last_turn = 0

    def place(self, head: int, direction: int, length: int) -> None:
        """Lay the snake out straight behind `head`."""
        field = self.field
        for behind in range(length):
            cell = head - behind * field.offsets[direction]
            self._ring[length - 1 - behind] = self.tail = cell
            field.put(cell, self.code + 4 * direction + direction)
        field.put(self.tail, self.code + TAIL + direction)
        field.put(head, self.code + HEAD + direction)
        self._head_at = length - 1
        self.head = head
        self.length = length
        self.direction = direction
        self.crashed = False
        self.queued = 0

    def segment(self, behind: int) -> int:
        """Return the cell `behind` places behind the head."""
        return self._ring[(self._head_at - behind) % self._capacity]

    def facing(self) -> int:
        """Return the direction that the snake will have once its queued turns are made."""
        return self._last_turn if self.queued else self.direction

    def turn(self, direction: int) -> None:
        """Queue a turn. Going straight on, reversing and a third turn are ignored."""
        if self.queued < 2 and (direction ^ self.facing()) & 1:
            if not self.queued:
                self._first_turn = direction
            self._last_turn = direction
            self.queued += 1

    def aim(self) -> int:
        """Take the next turn, set `target`, and return what stands there."""
        if self.queued:
            self.queued -= 1
            self.direction = self._first_turn
            self._first_turn = self._last_turn
        field = self.field
        target = self.head + field.offsets[self.direction]
        if field.wrap:
            target = field.neighbour(self.head, self.direction)
        self.target = target
        return field.cells[target]

    def advance(self, grow: bool) -> None:
        """Move into `target`. This is the hottest code in the game, so it avoids `Field.put`."""
        field = self.field
        cells = field.cells
        ring = self._ring
        code = self.code
        neck = self.head
        tail = old_tail = self.tail
        onward = code + self.direction
        self._head_at = at = (self._head_at + 1) % self._capacity
        ring[at] = self.head = head = self.target
        if cells[neck] & code:  # A snake's last cell may just have gone to the other's head.
            cells[neck] = onward + 4 * (cells[neck] & 3)
        if grow:
            self.length += 1
        else:
            if cells[tail] & code:
                cells[tail] = FREE
            self.tail = tail = ring[at - self.length + 1]
        cells[tail] = code + TAIL + (cells[tail] & 3)
        cells[head] = onward + HEAD
        count = field.changed
        if count < MAX_CHANGES - 4:
            changes = field.changes
            changes[count] = old_tail
            changes[count + 1] = tail
            changes[count + 2] = neck
            changes[count + 3] = head
            field.changed = count + 4
        else:
            field.changed = MAX_CHANGES
