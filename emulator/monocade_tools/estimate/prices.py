"""What the simulated chip takes for each kind of operation. `tests.bench.calibrate` writes it."""

import json
import struct
from collections.abc import Mapping
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("rp2040.json")

Prices = Mapping[str, int]

_NS_BITS = 64
_COUNT_BITS = 32
NS = (1 << _NS_BITS) - 1  # The part of a weight that is its time.


@cache
def calibrated(section: str) -> Prices:
    """Return a section of the file.

    They are each operation's "nanoseconds" and "flash lines", the rates of "flash misses", and the
    "bytes" that code takes on the heap.
    """
    prices: Prices = json.loads(FILE.read_text(encoding="utf-8"))[section]
    return prices


class Weights(dict[str, int]):
    """A number for each operation, such that a sum of them holds the time and every count.

    The price is in the low bits, and above them each operation has a digit of its own. Metered code
    thus needs only one addition for a whole statement.
    """

    def __missing__(self, name: str) -> int:
        price = calibrated("nanoseconds").get(name, 0)  # A new one has yet to be calibrated.
        self[name] = price + (1 << _NS_BITS + _COUNT_BITS * len(self))
        return self[name]

    def of(self, counts: Mapping[str, int]) -> int:
        return sum(self[name] * count for name, count in counts.items())

    def counts(self, weight: int) -> dict[str, int]:
        bits = _COUNT_BITS * len(self)
        digits = (weight >> _NS_BITS & (1 << bits) - 1).to_bytes(bits // 8, "little")
        counts = zip(self, struct.unpack(f"<{len(self)}I", digits), strict=True)
        return {name: count for name, count in counts if count}


WEIGHTS = Weights()
