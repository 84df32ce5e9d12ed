from pathlib import Path

import pytest

from monocade.storage.log import CAPACITY
from monocade.storage.records import ERASED
from monocade_emulator.machine.machine import text_art
from monocade_emulator.replay import file
from monocade_emulator.runs import live as live_module
from tests.emulator.support import COUNTER, live, write_game


def settle(run):
    run.poll()
    run.poll()
    run.tick()
    return text_art(run.machine.picture())[0].count("#")


def test_a_saved_file_is_reloaded_and_an_error_does_not_end_the_run(workdir):
    run = live(write_game())
    assert settle(run) == 1
    write_game(COUNTER.replace("+ 1,", "+ 20,"))
    assert settle(run) == 20
    write_game(COUNTER + "def (")
    settle(run)
    assert (run.error.line, run.error.source) == (10, "def (")
    Path("counter.py").unlink()
    settle(run)
    assert run.error.line == 10
    write_game(COUNTER.replace("+ 1,", "+ 100,"))
    assert (settle(run), run.error) == (100, None)


def test_a_file_that_starts_broken_plays_once_it_is_mended(workdir):
    run = live(write_game("oops"))
    assert "NameError" in run.error.error
    write_game()
    assert (settle(run), run.error) == (1, None)


def test_a_reload_wakes_the_panel(workdir):
    run = live(write_game("oops"))
    for _ in range(31_000):
        run.tick()
    assert not run.machine.controller.lit
    write_game()
    assert settle(run) == 1


def test_a_recording_is_on_disk_before_the_run_ends(workdir, monkeypatch):
    monkeypatch.setattr(live_module, "AUTOSAVE_SECONDS", -1)
    run = live("snake", "1:up", record=Path("r"))
    for _ in range(30):
        run.tick()
    run.poll()
    assert [tape.ticks for tape in file.load(Path("r"))] == [30]


def test_leaving_stores_a_game_and_its_continuation_replays(workdir, monocade):
    storage = bytearray(ERASED * CAPACITY)
    first = live("mines", "1:a", storage=storage)
    for _ in range(300):
        first.tick()
    first.leave()
    second = live(None, "1:down 5:a 25:a", storage=storage, record=Path("r"))
    for _ in range(200):
        second.tick()
    second.leave()
    assert second.machine.report()["board"] == first.machine.report()["board"]
    assert monocade("replay r --headless --json").report == second.machine.report()


def test_a_file_that_exits_as_it_loads_is_an_error_like_any_other(workdir):
    run = live(write_game())
    write_game(COUNTER + "raise SystemExit")
    settle(run)
    assert (run.error.line, run.error.error) == (10, "SystemExit")


@pytest.mark.parametrize(
    "game",
    [
        "--ticks 9",
        "snake --ticks 0",
        "snake --ticks 99",
        "snake --ticks 99 --keys 5:menu",
        "counter.py --ticks 99",
        "broken.py --ticks 9 --keys 1:a",
        "stillborn.py --ticks 9 --keys 1:a",
    ],
)
def test_a_run_with_no_play_keeps_an_earlier_replay_and_says_so(monocade, game):
    write_game()
    write_game("oops", "broken.py")
    write_game(COUNTER + "    def start(self): [][0]", "stillborn.py")
    monocade("play snake --headless --ticks 50 --keys 1:up --record r")
    earlier = Path("r").read_bytes()
    said = monocade(f"play {game} --headless --record r").err
    assert "none was recorded, and r is as it was" in said
    assert Path("r").read_bytes() == earlier


@pytest.mark.parametrize("play", ["--keys 1:down", "--set pilot=perfect"])
def test_a_press_or_a_pilot_replaces_an_earlier_replay(monocade, play):
    monocade("play snake --headless --ticks 50 --keys 1:up --record r")
    assert monocade(f"play snake --headless --ticks 70 --record r {play}").err == ""
    assert [tape.ticks for tape in file.load(Path("r"))] == [70]


def test_an_autosave_keeps_an_earlier_replay_until_the_first_press(monocade, monkeypatch):
    monocade("play snake --headless --ticks 50 --keys 1:up --record r")
    monkeypatch.setattr(live_module, "AUTOSAVE_SECONDS", -1)
    run = live("snake", "15:up", record=Path("r"))
    for expected in (50, 20):
        for _ in range(10):
            run.tick()
        run.poll()
        assert [tape.ticks for tape in file.load(Path("r"))] == [expected]


def test_a_run_that_scores_without_a_press_replaces_an_earlier_replay(monocade):
    write_game(COUNTER.replace("bool(keys.pressed & A)", "1"))
    for ticks in (10, 20):
        result = monocade(f"play counter.py --headless --json --ticks {ticks} --record r")
    assert monocade("replay r --game counter.py --headless --json").report == result.report
