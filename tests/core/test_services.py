"""Random numbers, input, sound and options."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocade.input import DOWN, UP, A, Input
from monocade.options import Option, OptionError, size, whole_number
from monocade.packing import pack_numbers, unpack_numbers
from monocade.rng import Random
from monocade.storage.choices import choose


def chi_square(counts, bins):
    mean = sum(counts.values()) / bins
    return sum((counts[n] - mean) ** 2 / mean for n in range(bins))


def test_the_sequence_that_replays_rely_on():
    random = Random(1)
    assert [random.word() for _ in range(3)] == [114866583, 117565342, 237492871]


def test_pairs_of_draws_are_uniform():
    random = Random(7)
    counts = Counter(random.below(16) * 16 + random.below(16) for _ in range(50_000))
    assert 180 < chi_square(counts, 256) < 335  # 255 degrees of freedom, 0.1% in each tail.


def test_neighbouring_seeds_give_unrelated_games():
    counts = Counter(Random(seed).below(420) for seed in range(20_000))
    assert 330 < chi_square(counts, 420) < 515


def test_a_large_limit_has_no_modulo_bias():
    random = Random(3)
    low = sum(random.below(3 << 26) < 1 << 26 for _ in range(6000))
    assert 1850 < low < 2150


def test_a_tap_within_a_tick_counts():
    keys = Input()
    keys.press(UP)
    keys.release(UP)
    keys.press(A)
    assert (keys.held, keys.pressed, keys.events[: keys.count]) == (A, UP | A, [UP, -UP, A])
    keys.next_tick()
    assert (keys.held, keys.pressed, keys.count) == (A, 0, 0)


@pytest.mark.parametrize(("button", "ticks"), [(DOWN, [0, 28, 35, 42, 49]), (A, [0])])
def test_only_directions_repeat(button, ticks):
    keys = Input()
    keys.press(button)
    seen = []
    for tick in range(50):
        if keys.repeated:
            seen.append(tick)
        keys.next_tick()
    assert seen == ticks


OPTIONS = (
    Option("mode", ("easy", "Hard", 3)),
    Option("count", (1, 2), default=2, other=whole_number),
    Option("size", ("4x4",), other=size),
)


def test_options_forgive_case_and_spaces():
    texts = {" MODE": "hARD ", "size": "10 X 07"}
    assert choose(OPTIONS, texts) == {"mode": "Hard", "count": 2, "size": "10x7"}


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ({"mood": "x"}, "no option 'mood': the options are mode, count, size"),
        ({"mode": "4"}, "choose from easy, Hard, 3"),
        ({"count": "-1"}, "whole number"),
        ({"count": "1a1"}, "whole number"),
        ({"count": "9" * 5000}, "whole number"),
        ({"size": "10"}, "WIDTHxHEIGHT"),
    ],
)
def test_a_bad_option_is_explained(texts, reason):
    with pytest.raises(OptionError, match=reason):
        choose(OPTIONS, texts)


@given(st.lists(st.integers(0, 2**28 - 1)))
def test_packed_numbers_read_back_and_a_cut_is_noticed(numbers):
    packed = pack_numbers(numbers)
    assert unpack_numbers(b"?" + packed + b"?", len(numbers), 1) == (numbers, 1 + len(packed))
    with pytest.raises(ValueError, match="damaged"):
        unpack_numbers(packed + b"\x80", len(numbers) + 1)


@pytest.mark.parametrize("number", [-1, 2**28])
def test_a_number_that_cannot_be_packed_is_refused(number):
    with pytest.raises(ValueError, match="0 to"):
        pack_numbers([number])
