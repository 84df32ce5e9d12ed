"""The running total that metered code adds to, booked to a part of the turn and to a line."""

from collections import Counter
from typing import Any

Line = tuple[str, int] | None  # A game's file and line, or None within the console's own work.

# The loop's own work comes once a turn, however many ticks that has.
TURN, TICK, DRAW, DESKTOP = "turn", "tick", "draw", "desktop"
# Presenting: the panel's own work, going through the spans, finding them, and the I2C link's work.
BUS, SPANS, SEARCH, LINK = "bus", "spans", "search", "link"
_PARTS = (TURN, TICK, DRAW, DESKTOP, BUS, SPANS, SEARCH, LINK)


class Ledger:
    """Its totals are sums of `prices.WEIGHTS`."""

    def __init__(self) -> None:
        self.weight = 0  # Not yet booked.
        self._booked: dict[str, Counter[Line]] = {part: Counter() for part in _PARTS}
        self._part = self._booked[TURN]
        self._line: Line = None
        self._outer: list[tuple[Counter[Line], Line]] = []

    def take(self) -> dict[str, Counter[Line]]:
        """Return what each part has spent on each line, and start again."""
        self.at(None, 0)
        booked, self._booked = self._booked, {part: Counter() for part in _PARTS}
        self._part = self._booked[TURN]
        self._outer.clear()
        return booked

    def add(self, weight: int) -> None:
        self.weight += weight

    def at(self, line: Line, weight: int) -> None:
        self._part[self._line] += self.weight
        self._line = line
        self.weight = weight

    def back(self, value: Any, line: Line) -> Any:
        """Return to a line after a call, which may have gone through others."""
        if line is not self._line:
            self.at(line, 0)
        return value

    def enter(self, part: str) -> None:
        self._outer.append((self._part, self._line))
        self.at(None, 0)
        self._part = self._booked[part]

    def leave(self) -> None:
        self.at(None, 0)
        if self._outer:
            self._part, self._line = self._outer.pop()

    def _so_far(self) -> int:
        return self._part.total() + self.weight
