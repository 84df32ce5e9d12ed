"""What the simulated chip takes for each kind of operation. `tests.bench.calibrate` writes it."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("rp2040.json")

Prices = Mapping[str, int]


@cache
def calibrated(section: str) -> Prices:
    """Return the "nanoseconds" of each operation, or the "bytes" that code takes on the heap."""
    prices: Prices = json.loads(FILE.read_text(encoding="utf-8"))[section]
    return prices
