import re
from pathlib import Path

import pytest

from monocade.games.mines.solver.dealer import Dealer
from monocade_emulator.replay import file
from tests.emulator.support import COUNTER, live, random_keys, write_game

SESSIONS = {
    "snake": ("snake --set walls=wrap", "up down left right a b menu"),
    "restarts": ("snake --set arena=box", "up right a a a a a a a a a a a a menu"),
    "two pads": ("snake --set players=2", "left right up2 left2 down2 right2"),
    "shared pad": ("snake --set players=2", "left right a b up"),
    "computer": ("snake --set players=cpu", "up left down right"),
    "pilot": ("snake --set pilot=perfect", "a"),
    "mines": ("mines", "up down left right a b menu"),
    "mouse": ("mines --set level=expert", "mouse_left mouse_right mouse_middle wheel_down"),
}
RECORD = "--headless --json --record r --ticks"
REPLAY = "replay r --headless --json"


@pytest.mark.parametrize("name", SESSIONS)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_play_replays_to_the_same_state(monocade, name, seed):
    game, buttons = SESSIONS[name]
    keys = random_keys(seed, 2000, buttons, gap=12 + 40 * (name == "restarts"))
    played = monocade(f"play {game} --seed {seed} {RECORD} 2000 --keys", keys).report
    replayed = monocade(REPLAY).report
    assert len(Path("r").read_text().splitlines()) > 8
    assert replayed == played or played["game"] is None


@pytest.mark.parametrize(("keys", "ticks"), [("9:right", 99), ("9:up", 600), ("9:up 30:menu", 60)])
def test_the_last_frame_is_the_same_too(monocade, keys, ticks):
    monocade(f"play snake --screenshot a.png {RECORD} {ticks} --keys", keys)
    monocade(f"{REPLAY} --screenshot b.png --board macropad")
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes()


def test_every_game_of_a_sitting_is_kept(monocade):
    restart = "20:menu 22:down 24:a 26:down 28:a"
    to_mines = "60:menu 62:up 64:a 70:down 72:a 90:a 100:a"
    played = monocade(f"play snake {RECORD} 300 --keys", f"1:up {restart} 30:down {to_mines}")
    assert [tape.name for tape in file.load(Path("r"))] == ["snake", "snake", "mines"]
    assert monocade(REPLAY).report == played.report
    assert monocade(f"{REPLAY} --only 1").report["head"] == [15, 5]
    assert "holds only 3" in monocade(f"{REPLAY} --only 4").refusal(2)


def test_ticks_stops_a_replay_early(monocade):
    monocade(f"play snake {RECORD} 99 --keys 0:right")
    assert monocade(f"{REPLAY} --ticks 25").report["steps"] == 3


def test_a_replay_needs_no_search(monocade, monkeypatch):
    played = monocade(f"play mines {RECORD} 300 --keys 1:a").report
    monkeypatch.delattr(Dealer, "think")
    assert monocade(REPLAY).report == played
    assert played["state"] == "playing"


def test_a_difference_is_reported_with_its_tick(monocade):
    monocade(f"play snake --set walls=wrap {RECORD} 400 --keys", "0:right 130:up")
    Path("r").write_text(Path("r").read_text().replace("+up", "+down"))
    line = monocade(REPLAY).refusal(1)
    assert re.search(r"at tick 150 \(it last agreed at tick 100\): head is \[26,9\], rec", line)


def test_new_art_options_and_facts_do_not_break_a_replay(monocade):
    write_game()
    monocade(f"play counter.py {RECORD} 99 --keys", "5:a 60:a")
    later = "    options = (Option('new', (1, 2)),)\n    def report(self): return {'new': 1}\n"
    write_game("from monocade.options import Option\n" + COUNTER.replace("0, 0", "5, 5") + later)
    assert monocade(f"{REPLAY} --game counter.py").report["score"] == 2


@pytest.mark.parametrize("name", ["counter", "counter.py", "./counter.py"])
def test_a_replay_never_loads_the_file_that_it_names(monocade, name):
    write_game()
    monocade(f"play counter.py {RECORD} 9 --keys 1:a")
    Path("r").write_text(Path("r").read_text().replace('"counter"', f'"{name}"'))
    write_game("open('ran', 'w')\n" + COUNTER)
    assert "--game FILE.py" in monocade(REPLAY).refusal(1)
    assert not Path("ran").exists()
    write_game(name="renamed.py")
    assert monocade(f"{REPLAY} --game renamed.py").report["score"] == 1


def test_only_a_replay_is_recorded_over_and_only_by_a_game(monocade):
    Path("r").write_text("my notes")
    assert "not a replay" in monocade(f"play snake {RECORD} 9").refusal(1)
    assert Path("r").read_text() == "my notes"
    Path("r").unlink()
    for game in ("snake", "mines", ""):
        result = monocade(f"play {game} {RECORD} 9 --keys 1:up")
    assert "none was recorded" in result.err
    assert monocade(REPLAY).report["game"] == "mines"


@pytest.mark.parametrize(("limit", "value"), [("MAX_TICKS", 120), ("MAX_BYTES", 65536 + 200)])
def test_a_recording_that_outgrows_the_format_stays_readable(monocade, monkeypatch, limit, value):
    monkeypatch.setattr(file, limit, value)
    keys = "1:up 500:menu 502:down 504:a"
    assert "is full" in monocade(f"play snake --set walls=wrap {RECORD} 900 --keys", keys).err
    assert 5 < monocade(REPLAY).report["steps"] < 20


VISITS = """\
from monocade.game import Game
class Visits(Game):
    def start(self):
        self.console.data += b"v"
        self.score = len(self.console.data)
"""


def test_a_replay_has_the_data_that_its_game_started_with(monocade):
    storage = bytearray(b"\xff" * 4096)
    for _ in range(3):
        run = live(write_game(VISITS, "visits.py"), "2:a", record=Path("r"), storage=storage)
        for _ in range(10):
            run.tick()
        run.leave()
    assert monocade("replay r --game visits.py --headless --json").report["score"] == 3
