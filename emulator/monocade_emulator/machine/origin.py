"""Tells a new version of a user's game from another game whose file has the same name."""

import itertools
import os
from collections.abc import Mapping
from typing import NamedTuple, Self

from monocade.packing import pack_numbers, unpack_numbers

SAMPLE = 12
_LONGEST_NAME = 32
# File names that say nothing of a game.
_STOCK_NAMES = {"main", "game", "code", "app", "src", "my_game", "mygame", "test", "untitled"}


class Origin(NamedTuple):
    """What is remembered of a game. The numbers are checksums."""

    name: str  # Its file's or folder's.
    title: str  # As it is declared, or "".
    kind: int  # Of its class's name.
    place: str  # Its path without ".py", or "" if that is not known.
    text: int
    sample: list[int]  # Of those of its lines that have the lowest.

    def encode(self) -> bytes:
        numbers = pack_numbers([len(self.sample), self.kind, self.text, *self.sample])
        return numbers + f"{self.name}/{self.place}\0{self.title}".encode(errors="replace")

    @classmethod
    def decode(cls, data: bytes) -> Self | None:
        try:
            (_, kind, text, *sample), end = unpack_numbers(data, 3 + sum(data[:1]))
            name, rest = data[end:].decode().split("/", 1)
            place, title = rest.split("\0", 1)
        except ValueError:
            return None
        return cls(name, title, kind, place, text, sample)

    def after(self, old: Self | None) -> Self:
        """Return what to remember in place of `old`. Saves stay at home while a copy uses them."""
        if old and old.place != self.place and old.is_there():
            return old
        return self

    def is_there(self) -> bool:
        return bool(self.place) and any(os.path.exists(self.place + end) for end in ("", ".py"))

    def likeness(self, other: Self) -> int:
        """Return 0 for another game. Of two versions of this one, the nearer gets more."""
        if self.name.lower() != other.name.lower():
            return 0
        same_kind, same_title = self.kind == other.kind, self.title == other.title
        nameless = self.name.lower() in _STOCK_NAMES and not self.title
        if self.place == other.place:
            if same_title and (same_kind or self.title) and not nameless:
                return 3
            return 3 * ((same_kind or not (self.title and other.title)) and self._resembles(other))
        if self.text == other.text:
            return 2
        if nameless and self.place and other.place:
            return 0
        return int(same_kind and same_title and self._resembles(other))

    def _resembles(self, other: Self) -> bool:
        """Tell whether the two seem to have at least a quarter of their lines in common."""
        sample = sorted({*self.sample, *other.sample})[:SAMPLE]
        return 4 * sum(n in self.sample and n in other.sample for n in sample) >= len(sample)


def name_for(name: str, origin: Origin, known: Mapping[str, Origin | None]) -> str:
    """Return the name that a game's saves go by: an earlier version's, or else a new one.

    A game that is known only by its name is taken to be an earlier version.
    """
    likeness = {other: origin.likeness(old) if old else 0 for other, old in known.items()}
    if any(likeness.values()):
        return max(likeness, key=likeness.__getitem__)
    taken = {other.lower() for other, old in known.items() if old}
    numbered = (f"{name[: _LONGEST_NAME - 4]}_{number}" for number in itertools.count(2))
    others = (n for n in numbered if n.lower() not in map(str.lower, known))
    return next(n for n in itertools.chain([name], others) if n.lower() not in taken)
