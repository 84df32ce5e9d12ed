"""One snake: its cells in a ring buffer, and the turns that it has been asked to make."""

from __future__ import annotations

from array import array

from monocade.games.snake.field import FREE, HEAD, PLAYERS, TAIL, Field


class Snake:
    """Moving costs the same at any length: only the two ends are written."""

    def __init__(self, field: Field, player: int) -> None:
        self.field = field
        self.code = PLAYERS[player]
        self._capacity = field.area + 1
        self._ring = array("H", bytes(2 * self._capacity))
        self._head_at = self._tail_at = 0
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
        self._tail_at = 0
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
        """Take the next turn, and return the cell that it leads into."""
        if self.queued:
            self.queued -= 1
            self.direction = self._first_turn
            self._first_turn = self._last_turn
        self.target = target = self.field.neighbour(self.head, self.direction)
        return target

    def pull_tail(self) -> None:
        field = self.field
        field.put(self.tail, FREE)
        self.length -= 1
        self._tail_at = at = (self._tail_at + 1) % self._capacity
        if self.length:
            self.tail = tail = self._ring[at]
            if tail != self.head:
                field.put(tail, self.code + TAIL + (field.cells[tail] & 3))

    def push_head(self) -> None:
        field = self.field
        head = self.head
        onward = self.code + self.direction
        if self.length > 1:
            field.put(head, onward + 4 * (field.cells[head] & 3))
        elif self.length:
            field.put(head, onward + TAIL)
        else:
            self.tail = self.target
        self._head_at = at = (self._head_at + 1) % self._capacity
        self._ring[at] = self.head = head = self.target
        self.length += 1
        field.put(head, onward + HEAD)
