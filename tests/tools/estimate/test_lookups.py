from collections import Counter

import pytest

from monocade_tools.estimate import flash_cache, lookups, sorting, tables
from monocade_tools.estimate.prices import WEIGHTS
from monocade_tools.estimate.tally import Tally


def spent(tally):
    return Counter(WEIGHTS.counts(sum(part.total() for part in tally.take().values())))


def thing(*names):
    made = type("Thing", (), {"act": lambda self: None})()
    vars(made).update(dict.fromkeys(names))
    return made


def test_a_method_is_sought_in_every_slot_of_a_full_instance():
    names = [f"n{n}" for n in range(24)]
    full, roomy = (lookups.of_member(thing(*names[:n]), "act", True) for n in (23, 24))
    assert WEIGHTS.counts(full.weight)["probe"] == 23
    assert WEIGHTS.counts(roomy.weight)["probe"] < 23
    assert len(tables.laid_out(tuple(names))) == 29


def test_a_name_is_searched_for_again_only_if_its_hint_is_wrong():
    tally, one = Tally(), thing("x", "y", "z")
    slot = tables.laid_out(("x", "y", "z")).index("x")
    other = thing("x", *[f"n{n}" for n in range(14)])
    assert tables.laid_out(tuple(vars(other))).index("x") % 4 != slot
    for owners, searches in (([one] * 10, 0), ([other, one] * 5, 10)):
        tally.member(one, "x", False)
        tally.take()
        for owner in owners:
            tally.member(owner, "x", False)
        assert spent(tally)["lookup"] == searches


def test_only_a_repeated_use_of_much_code_misses_the_cache():
    def later(lines):
        counts = dict.fromkeys(lines, 100)
        return flash_cache.exposures(counts, 0, lines)["later use"] / sum(lines.values())

    assert later({"call": 50}) < 0.2
    assert later({"call": 50, "format": 1000}) > 20


@pytest.mark.parametrize(
    ("ranks", "least", "most"),
    [
        (range(60), 1770, 1770),
        (range(60, 0, -1), 1770, 1770),
        ([n * 23 % 60 for n in range(60)], 250, 450),
        ([0] * 60, 200, 350),
    ],
)
def test_a_board_sorts_ordered_items_slowest(ranks, least, most):
    assert least <= sorting.on_board(ranks).comparisons <= most


def test_a_metered_sort_calls_the_games_code_no_more_than_a_plain_one():
    calls = []

    def key(number):
        calls.append(number)
        return -number

    assert Tally().sort(sorted, None, (n for n in (1, 3, 2)), key=key) == [3, 2, 1]
    assert calls == [1, 3, 2]
