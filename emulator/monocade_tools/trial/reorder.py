"""Finds the lines at which the order of a dict or set shows, by playing again in another order."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from monocade_tools.check.findings import Harm, Problem
from monocade_tools.check.probes.operators import another_order
from monocade_tools.check.probes.order import Line, Order

Moments = Sequence[object]  # How a game stood after each tick.
Replay = Callable[[Order], Iterator[object]]  # Plays with the same presses, and yields its moments.

_MOST_LINES = 5  # Each takes a few more runs to find.


def findings(order: Order, moments: Moments, replay: Replay) -> Iterator[Problem]:
    """Take the order and the moments of the first run."""

    def parting(backwards: list[Line], ticks: int) -> int:
        """Return after how many ticks a run first differs, or 0."""
        pairs = zip(islice(moments, ticks), replay(order.again(backwards)), strict=False)
        return next((tick for tick, (old, new) in enumerate(pairs, 1) if old != new), 0)

    suspects = list(order.met)
    if not order.is_by_rank:  # Backwards might happen to be the order that a dict has just had.
        moments = list(islice(replay(order.again(())), len(moments)))
    for _ in range(_MOST_LINES):
        ticks = parting(suspects, len(moments)) if suspects else 0
        if not ticks or parting([], ticks):  # The second is a game that never repeats itself.
            return
        low, high = 0, len(suspects)  # It differs with those from `low` on, and not from `high` on.
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if parting(suspects[middle:], ticks) else (low, middle)
        line = suspects.pop(low)
        yield Problem(*line, another_order(order.met[line]), Harm.DIFFERS)
