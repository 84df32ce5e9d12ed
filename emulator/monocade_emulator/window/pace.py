"""Counts the ticks that are due by the wall clock."""

from monocade import TICK_MS

TICK_NS = TICK_MS * 1_000_000
MAX_OWED = 15


class Pace:
    """Ticks are due at fixed times from the start, so a late wake-up never adds up to drift."""

    def __init__(self, now_ns: int) -> None:
        self.due_ns = now_ns

    def owed(self, now_ns: int) -> int:
        """Return the ticks to run now. Most of a long stall is dropped, not raced through."""
        if now_ns < self.due_ns:
            return 0
        ticks = 1 + (now_ns - self.due_ns) // TICK_NS
        self.due_ns += ticks * TICK_NS
        return min(ticks, MAX_OWED)
