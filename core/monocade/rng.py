"""Random numbers that are the same on every platform and never leave 31-bit small ints."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableSequence, Sequence
    from typing import Any, TypeVar

    Item = TypeVar("Item")

MAX_SEED = 0x3FFFFFFF
_MASK = (1 << 28) - 1


class Random:
    """A small chaotic generator with a counter (the SFC construction) on 28-bit words.

    The counter guarantees a period of at least 2**28 for every seed. Replays depend on the exact
    sequence, so it must never change.
    """

    def __init__(self, seed: int) -> None:
        self._a = seed & 0x7FFF
        self._b = seed >> 15 & 0x7FFF
        self._c = 0x5A3C96D
        self._counter = 1
        for _ in range(16):  # Neighbouring seeds part ways within a dozen rounds.
            self.word()

    def state(self) -> tuple[int, int, int, int]:
        """Return four numbers below 2**28, from which `set_state` goes on with the sequence."""
        return self._a, self._b, self._c, self._counter

    def set_state(self, a: int, b: int, c: int, counter: int) -> None:
        self._a, self._b, self._c, self._counter = a, b, c, counter

    def word(self) -> int:
        """Return 28 random bits, which also make a good seed for another generator."""
        b = self._b
        c = self._c
        result = (self._a + b + self._counter) & _MASK
        self._counter = (self._counter + 1) & _MASK
        self._a = b ^ b >> 8
        self._b = (c + ((c & 0x1FFFFFF) << 3)) & _MASK
        self._c = (((c & 0x3FF) << 18 | c >> 10) + result) & _MASK
        return result

    def below(self, limit: int) -> int:
        """Return one of 0 to `limit` - 1, each equally likely. `limit` is 1 to 2**28."""
        if not 0 < limit <= _MASK + 1:
            raise ValueError("the limit must be 1 to 2**28")
        last_fair = _MASK - (_MASK + 1) % limit
        value = self.word()
        while value > last_fair:
            value = self.word()
        return value % limit

    def between(self, low: int, high: int) -> int:
        """Return one of `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[Item]) -> Item:
        """Return one of `items`, each equally likely."""
        if not len(items):
            raise IndexError("there is nothing to choose from")
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Put a list or bytearray in a random order, each equally likely."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
