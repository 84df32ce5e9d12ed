from collections import Counter

import pytest

from monocade.storage.choices import choose
from monocade_emulator.testing import Player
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


def test_leaving_continue_after_changing_its_game_is_like_a_redraw():
    player = Player()
    shell = player.machine.shell
    for arena in ("pocket", "box"):
        shell.start("snake", choose(shell.library.load("snake").options, {"arena": arena}))
        player.press("up", 30)
        shell.play.leave()
    shell.open("snake")
    player.wait(2)
    player.press("right down")
    shown = player.rows()
    player.machine.loop.redraw()
    assert shown == player.rows()
