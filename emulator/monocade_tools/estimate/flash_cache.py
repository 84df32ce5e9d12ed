"""How often some work misses the RP2040's cache, through which it runs code that is in flash.

The interpreter's core is in RAM, but most operations also run some lines of flash. The cache has
two ways of 1,024 lines, so a line is lost once two others of its set have been used. Which those
are differs with each build of CircuitPython, so this gives the mean over all layouts.
"""

from collections.abc import Mapping
from math import exp

from monocade_tools.estimate.prices import Prices, calibrated

MISS_NS = 896
PER = 1_000_000  # The rates are for so many of each exposure.
_SETS = 1024


def misses(counts: Mapping[str, int], ns: int) -> int:
    """Return the misses in a stretch of work, such as a tick, which otherwise takes so long."""
    rates = calibrated("flash misses")
    exposed = exposures(counts, ns, calibrated("flash lines"))
    return sum(rates[name] * amount for name, amount in exposed.items()) // PER


def exposures(counts: Mapping[str, int], ns: int, lines: Prices) -> dict[str, int]:
    """Return the amount of each thing that brings misses.

    A line may be gone at its "first use", after other work. At a "later use" it may have been
    pushed out by all that has run since. Interrupts bring some in every "microsecond".
    """
    used = sorted((count, lines[name]) for name, count in counts.items() if lines.get(name))
    first = commoner = sum(size for _, size in used)
    rarer, later = 0, 0.0
    for count, size in used:
        # Between two uses, each commoner operation runs, and each rarer one now and then.
        crowding = (commoner + rarer / count) / _SETS
        later += (count - 1) * size * (1 - exp(-crowding) * (1 + crowding))
        commoner -= size
        rarer += count * size
    return {"first use": first, "later use": round(later), "microsecond": ns // 1000}
