"""A game with a 30 ms tick on real CircuitPython, in step with the emulator."""

from pathlib import Path

import pytest

from tests.rig.twin import Twin

PACED = Path(__file__).with_name("games") / "paced"


@pytest.fixture(scope="module")
def paced(build, board):
    return Twin(build, board, build.flashed("--game", PACED), [PACED])


def test_quick_taps_all_arrive_even_across_a_pause(paced):
    paced.start("paced")
    paced.press("a a a left a b right right")
    paced.set_button("down", True)
    paced.tick()
    paced.run("shell.pause()")
    paced.set_button("down", False)
    paced.wait(2)
    paced.choose("Resume")
    paced.wait(12)
    assert paced.device.ask("shell.play.session.game.score") == paced.game.score == 9


def test_steady_play_draws_once_for_each_tick_and_allocates_nothing(paced):
    paced.start("paced")
    paced.press("a")
    paced.until(lambda: not paced.machine.pacer.phase)
    paced.device.ask("start_counting()")
    turns = paced.press("right", ticks=44) + paced.press("a left up", ticks=2)
    assert paced.device.ask("counted") == 0
    assert [turn.drew for turn in turns] == [False, False, True] * 18
