"""Least squares, for prices that cannot be negative."""

from collections import defaultdict
from typing import NamedTuple

_USUAL = 0.06  # An error, beyond which a row has some chance of its own, such as a shared hint.


class Row(NamedTuple):
    name: str
    counts: dict[str, float]
    measured: float
    scale: float  # An error of this size counts as 1.

    def error(self, prices):
        return sum(prices[name] * count for name, count in self.counts.items()) - self.measured


def fit(rows):
    """Return the prices that explain the rows best. One that is far out counts for less."""
    prices = _least_squares(rows)
    for _ in range(2):
        excess = [max(1, abs(row.error(prices)) / row.scale / _USUAL) for row in rows]
        scaled = zip(rows, excess, strict=True)
        prices = _least_squares([row._replace(scale=row.scale * n**0.5) for row, n in scaled])
    return prices


def _least_squares(rows):
    columns = defaultdict(list)
    for index, row in enumerate(rows):
        for name, count in row.counts.items():
            columns[name] += [(index, count / row.scale)] * bool(count)
    found = dict.fromkeys(sorted(columns), 0.0)
    errors = [row.measured / row.scale for row in rows]
    for _ in range(2000):
        for name, price in found.items():
            column = columns[name]
            step = sum(errors[i] * a for i, a in column) / (sum(a * a for _, a in column) or 1)
            step = max(step, -price)
            found[name] += step
            for index, share in column:
                errors[index] -= step * share
    return {name: round(price) for name, price in found.items()}
