"""Counts what a board's sort does. See mp_quicksort in CircuitPython's py/objlist.c.

It takes the last item as its pivot, so items that are already in order are its worst case. It calls
`key` anew for every comparison.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from monocade.rng import Random

_MOST = 1_000_000  # So many comparisons take a board seconds, which is all that needs saying.


class Work(NamedTuple):
    comparisons: int
    partitions: int


def ranks_of(items: Sequence[Any], keys: Sequence[Any], result: Sequence[Any]) -> list[int]:
    """Return each item's place in the result of a sort. Ties share one."""
    places = {id(item): place for place, item in enumerate(result)}
    ties: dict[object, int] = {}
    ranks = [places.get(id(item), 0) for item in items]
    return [ties.setdefault(k, r) if is_plain(k) else r for k, r in zip(keys, ranks, strict=True)]


def jumbled(count: int) -> list[int]:
    """Return ranks for a set, whose order is not a board's, and may differ from run to run."""
    ranks = list(range(count))
    Random(count).shuffle(ranks)
    return ranks


def on_board(ranks: Sequence[int], reverse: bool = False) -> Work:
    """Sorting in reverse, a board runs past ties, where it would otherwise stop and swap."""
    items = list(ranks)
    comparisons = partitions = 0
    waiting = [(-1, len(items) - 1)]
    while waiting and comparisons < _MOST:
        head, tail = waiting.pop()
        if tail - head <= 1:
            continue
        low, high, pivot = head, tail, items[tail]
        while True:
            low += 1
            while low < high and (items[low] < pivot or (reverse and items[low] == pivot)):
                low += 1
            high -= 1
            while low < high and (pivot < items[high] or (reverse and items[high] == pivot)):
                high -= 1
            if low >= high:
                break
            items[low], items[high] = items[high], items[low]
        items[low], items[tail] = pivot, items[low]
        comparisons += tail - head - 1
        partitions += 1
        waiting += [(head, high), (low, tail)]
    return Work(comparisons, partitions)


def is_plain(key: object) -> bool:
    """Comparing anything else might run the game's own code."""
    return type(key) in (int, bool, str) or (type(key) is tuple and all(map(is_plain, key)))
