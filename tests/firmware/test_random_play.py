from collections import Counter

import pytest

from tests.modes import STARTS, missed, report
from tests.stress import play_at_random


def test_after_every_tick_the_panel_equals_the_back_buffer_and_a_redraw():
    visits = sum((play_at_random(seed, 1200) for seed in range(27)), Counter())
    assert not missed(visits)
    assert visits.keys() >= {"Pause", "GameOver", "Settings", "Help"}


def test_a_run_that_misses_a_mode_fails():
    visits = Counter(dict.fromkeys(STARTS, 500))
    report(visits)
    visits["Campaign"] = 3
    with pytest.raises(SystemExit, match=r"not visited: Campaign$"):
        report(visits)
