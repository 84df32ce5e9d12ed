import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from monocade_emulator.testing import Player
from tests.emulator.support import COUNTER, write_game

SNAKE = "play snake --headless --json"


def test_snake_waits_and_then_follows_the_keys(monocade):
    assert monocade(f"{SNAKE} --ticks 50").report["state"] == "ready"
    report = monocade(f"{SNAKE} --ticks 60 --keys", "10:right 42:up").report
    assert (report["game"], report["state"], report["steps"]) == ("snake", "playing", 5)
    assert report["head"] == [18, 5]


def test_holding_b_pauses(monocade):
    keys = "5:a 100:b+60"
    report = monocade("play mines --headless --json --ticks 200 --keys", keys).report
    assert report["state"] == "paused"
    assert "F" not in "".join(report["board"])


def test_no_game_is_the_launcher(monocade):
    assert monocade("play --headless --json --ticks 5").report["game"] is None
    assert monocade("--headless --json --ticks 50 --keys", "5:a 20:a").report["game"] == "snake"


def test_the_seed_decides_the_game(monocade):
    foods = [monocade(f"{SNAKE} --ticks 1 --seed {seed}").report["food"] for seed in (1, 2, 1)]
    assert foods[0] == foods[2] != foods[1]


def test_set_takes_any_case_and_the_last_value(monocade):
    assert monocade(f"{SNAKE} --ticks 1 --set length=3 --set Length=2").report["length"] == 2


@pytest.mark.parametrize("board", ["pico", "pico_spi", "macropad"])
@pytest.mark.parametrize("ticks", [0, 1])
def test_the_screenshot_is_the_panel(monocade, board, ticks):
    monocade(f"play snake --headless --ticks {ticks} --screenshot s.png --board {board}")
    with Image.open("s.png") as image:
        assert (image.size, image.mode) == ((128, 64), "1")
        rows = ["".join(".#"[bool(image.getpixel((x, y)))] for x in range(128)) for y in range(64)]
    assert rows == Player("snake").rows()


def test_scale_enlarges_both_pictures(monocade):
    monocade("play --headless --ticks 9 --scale 3 --screenshot s.PNG --gif g.gif")
    for name in ("s.PNG", "g.gif"):
        with Image.open(name) as image:
            assert image.size == (384, 192)


def test_headless_leaves_the_saves_alone(monocade, workdir):
    assert monocade("play mines --headless --ticks 600 --keys", "5:a 200:menu").code == 0
    assert list(workdir.parent.rglob("*")) == [workdir]


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("snake --headless", 2, "needs --ticks"),
        ("tetris --headless --ticks 1", 2, "no game 'tetris'"),
        ("absent.py --headless --ticks 1", 1, "cannot read absent.py"),
        ("--headless --ticks 1 --set speed=3", 2, "needs a game"),
        ("snake --headless --ticks 1 --set speed", 2, "NAME=VALUE"),
        ("snake --headless --ticks 1 --set pace=3", 2, "no option 'pace'"),
        ("mines --headless --ticks 1 --set mines=99", 2, "mines"),
        ("snake --headless --ticks -1", 2, "--ticks"),
        ("snake --headless --ticks 1 --seed 1073741824", 2, "0 to 1073741823"),
        ("snake --headless --ticks 1 --scale 0", 2, "1 to 32"),
        ("snake --headless --ticks 1 --keys right", 2, "cannot read 'right'"),
        ("snake --headless --ticks 1 --keys 1:jump", 2, "no button 'jump'"),
        ("snake --headless --ticks 1 --keys 1:a+0", 2, "at least one tick"),
        ("snake --headless --ticks 1 --keys 1:mouse_left@128,0", 2, "outside"),
        ("snake --headless --ticks 1 --keys 1:up2 --board youmaketech", 2, "no second pad"),
        ("snake --headless --ticks 1 --board amiga", 2, "no board 'amiga'"),
        ("snake --headless --ticks 1 --screenshot notes.txt", 2, "ends in .png"),
        ("snake --headless --ticks 1 --gif nowhere/a.gif", 1, "no folder nowhere"),
        ("snake --headless --ticks 1 --record .", 1, "not a plain file"),
        ("snake --headless --ticks 1 --record a.gif --gif a.gif", 2, "both"),
    ],
)
def test_a_mistake_gets_one_line(monocade, workdir, line, code, cause):
    assert cause in monocade("play " + line).refusal(code)
    assert not list(workdir.iterdir())


def test_a_crash_names_the_line_and_keeps_a_replay_that_repeats_it(monocade, workdir):
    write_game()
    line = monocade("play counter.py --headless --json --ticks 99 --keys", "3:a 20:b").refusal(1)
    (replay,) = workdir.glob("counter-crash-*.replay")
    assert "counter.py:7: ZeroDivisionError" in line
    assert replay.name in line
    again = f"replay {replay.name} --game counter.py --headless --json"
    assert "counter.py:7: ZeroDivisionError" in monocade(again).refusal(1)
    write_game(COUNTER.replace("//= not", "+= 0 * keys.pressed  #"))
    assert monocade(again).report["score"] == 1


@pytest.mark.parametrize(
    "fault",
    [
        "def start(self): [][0]",
        "def draw(self, screen): screen.text(5, 0, [][0])",
        "def tick(self, keys): self.console.ask(self)\n    def think(self): [][0]",
        "def summary(self): [][0]\n    def tick(self, keys): self.state = 'lost'",
        "def resume(self, action): [][0]",
    ],
)
def test_a_crash_anywhere_in_a_game_is_repeated_by_its_replay(monocade, workdir, fault):
    write_game(f"{COUNTER}    {fault}\n")
    line = monocade("play counter.py --headless --ticks 199 --keys", "80:menu 90:a").refusal(1)
    (replay,) = workdir.glob("*.replay")
    repeated = monocade(f"replay {replay.name} --game counter.py --headless").refusal(1)
    assert "IndexError" in repeated
    assert line.startswith(repeated.strip())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (COUNTER + "def (", "counter.py:10: SyntaxError"),
        (COUNTER + "oops", "counter.py:10: NameError"),
        (COUNTER.replace("self.score + 1", "None"), "counter.py:9: TypeError"),
        ("", "needs one subclass of Game"),
    ],
)
def test_a_broken_file_is_blamed_for_its_own_line(monocade, text, cause):
    write_game(text)
    result = monocade("play counter.py --headless --ticks 5")
    assert result.code == 1
    assert cause in result.err.splitlines()[-1]


def test_what_would_fail_on_the_board_is_reported_and_prints_stay_out_of_the_json(monocade):
    write_game("import random\nprint('hello')\n" + COUNTER)
    result = monocade("play counter.py --headless --json --ticks 5")
    assert result.out == '{"game": "counter", "state": "playing", "score": 0}\n'
    assert result.err.startswith("counter.py:1: ")
    assert result.err.endswith("hello\n")


def test_a_file_from_windows_and_one_named_like_a_built_in_game_play(monocade, workdir):
    Path("snake.py").write_bytes(COUNTER.replace("\n", "\r\n").encode("utf-8-sig"))
    report = monocade("play snake.py --headless --json --ticks 5 --keys 1:a").report
    assert (report["game"], report["score"]) == ("my_snake", 1)
    assert [path.name for path in workdir.iterdir()] == ["snake.py"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_points_to_headless(tmp_path):
    environment = {"HOME": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    earlier = tmp_path / "r"
    earlier.write_text("monocade replay 1\n# An earlier recording.\nend\n")
    command = [sys.executable, "-m", "monocade_tools", "play", "snake", "--record", earlier]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=30)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "--headless" in result.stderr
    assert "An earlier recording" in earlier.read_text()


def test_play_may_be_left_out_before_a_game(monocade):
    assert monocade("Snake --headless --ticks 1 --json").report["game"] == "snake"
    assert monocade(f"{write_game()} --headless --ticks 1 --json").report["game"] == "counter"
    assert "invalid choice" in monocade("flsah").refusal(2)


@pytest.mark.parametrize("option", ["--record", "--gif"])
def test_a_name_that_the_system_refuses_is_refused_before_the_run(monocade, option):
    call = f"{SNAKE} --ticks 1 --screenshot s.png {option} {'x' * 300}.gif"
    assert "cannot write" in monocade(call).refusal(1)
    assert not Path("s.png").exists()


def test_a_built_in_game_also_goes_by_its_title(monocade):
    assert monocade("play Minesweeper --headless --ticks 1 --json").report["game"] == "mines"
