"""The real window on a real X server, with key and mouse events from outside."""

import shutil
import signal
import subprocess
from contextlib import ExitStack

import pytest
from PIL import Image

from monocade_emulator.testing import Player
from monocade_emulator.virtual.save_file import SaveFile
from monocade_emulator.virtual.shared_saves import SharedSaves
from monocade_emulator.window.layout import Layout
from tests.emulator.support import COUNTER, write_game
from tests.emulator.window import desktop
from tests.emulator.window.desktop import until

pytestmark = pytest.mark.skipif(
    bool(desktop.MISSING), reason="needs " + " and ".join(desktop.MISSING)
)


@pytest.fixture(scope="module")
def display():
    with desktop.display() as name:
        yield name


@pytest.fixture
def start(display, workdir):
    with ExitStack() as stack:

        def start(line):
            app = desktop.App(stack, display, workdir, line.split())
            app.focus()
            return app

        yield start


def shows(app, player):
    until(lambda: app.rows() == player.rows())


def bar(app):
    return app.rows()[0].count("#")


def test_from_the_launcher_into_a_game_at_any_size(start):
    app = start("--json")
    twin = Player()
    shows(app, twin)
    for key, button in (("Down", "down"), ("w", "up"), ("Return", "a")):
        app.xdotool("key " + key)
        twin.press(button)
        twin.wait(5)
        shows(app, twin)
    app.xdotool(f"windowsize {app.window} 640 420")
    until(lambda: Layout(app.box()[2:]).scale == 4)
    shows(app, twin)
    app.xdotool("key z")
    until(lambda: app.rows() != twin.rows())
    report, said = app.close()
    assert (report["game"], report["state"], said) == ("snake", "ready", "")


def test_a_window_that_opens_under_a_resting_mouse_keeps_snake_selected(start, monkeypatch):
    first = start("")
    first.point(60, 41)  # On Minesweeper, where the next window will have it too.
    first.close()
    monkeypatch.setattr(desktop.App, "rows", lambda app: ["#"])  # Looking would move the mouse.
    app = start("--json")
    app.xdotool("sleep 0.5 key z sleep 0.5 key z sleep 0.5")
    assert app.close()[0]["game"] == "snake"


def test_the_menus_follow_the_mouse(start):
    app = start("play --json")
    twin = Player()
    for x, y, keys, clicked in (
        (60, 41, "down", False),
        (60, 27, "up a", True),
        (30, 22, "down down", False),
        (126, 11, "right", True),
    ):
        (app.click if clicked else app.point)(x, y)
        twin.press(keys)
        twin.wait(5)
        shows(app, twin)
    assert twin.machine.shell.scene.card[1] == "hard"


def test_the_mouse_plays_mines_and_the_recording_and_the_save_hold_it(start, monocade, workdir):
    app = start("play mines --seed 5 --json --record r")
    twin = Player("mines", seed=5)
    for x, y, button, name in ((36, 4, 3, "right"), (66, 34, 1, "left")):
        app.click(x, y, button)
        twin.click(x, y, name)
        twin.wait(200)
        until(lambda: [r[33:95] for r in app.rows()] == [r[33:95] for r in twin.rows()])
    report, _ = app.close()
    assert report["board"] == twin.report()["board"]
    assert report["board"][0][0] == "F"
    assert monocade("replay r --headless --json").report == report
    assert SharedSaves(SaveFile(next(workdir.rglob("saves.bin")))).names("mines/unfinished")


def test_ctrl_flags_and_shift_the_wheel_and_an_edge_scroll_on_tape(start, monocade, workdir):
    app = start("play mines --set level=expert --json --record r")
    app.point(4, 4)
    app.xdotool("keydown ctrl click 1 keyup ctrl keydown shift click 5 keyup shift click 3")
    app.xdotool("click 7 click 3")  # Button 7 is a wheel that turns to the right.
    until(lambda: app.rows()[2][2:7] == ".##..")
    app.point(40, 64)
    until(lambda: app.rows()[62][:98] == "#" * 98)
    report, _ = app.close()
    assert report["board"][3] == "#######F#F#F" + "#" * 18
    assert (workdir / "r").read_text().count("+wheel_down") == 2
    assert monocade("replay r --headless --json").report == report


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_wasd_is_player_two_by_position_on_a_french_keyboard(start, workdir):
    app = start("play snake --set players=2 --record r")
    before = app.rows()
    subprocess.run(["setxkbmap", "fr"], env=app.environment, check=True)
    try:
        app.xdotool("key 25 key Up sleep 0.3")  # 25 is the place where a US keyboard has W.
        until(lambda: app.rows() != before)
    finally:
        subprocess.run(["setxkbmap", "us"], env=app.environment, check=True)
    app.close()
    assert {"+up", "+up2"} <= set((workdir / "r").read_text().split())


def test_losing_the_focus_pauses(start):
    first = start("play snake --json")
    before = first.rows()
    start("--scale 1").close()
    until(lambda: first.rows() != before)
    assert first.close()[0]["state"] == "paused"


def test_freeze_step_rewind_and_capture(start, workdir):
    write_game()
    app = start("play counter.py --json")
    app.xdotool("key F9 sleep 0.1 key z sleep 0.1 key z")
    until(lambda: bar(app) == 3)
    app.xdotool("key F5 key z sleep 0.2")
    assert bar(app) == 3
    app.xdotool("key F6")
    until(lambda: bar(app) == 4)
    app.xdotool("key F12 keydown BackSpace")
    until(lambda: bar(app) == 1)
    app.xdotool("keyup BackSpace")
    assert app.close()[0]["score"] == 0
    with Image.open("monocade-1.png") as still, Image.open("monocade-1.gif") as film:
        assert still.getbbox() == (0, 0, 16, 4)
        assert film.n_frames >= 5


def test_a_game_is_edited_broken_and_mended_in_one_window(start, workdir):
    write_game()
    app = start("play counter.py")
    write_game(COUNTER.replace("+ 1,", "+ 20,"))
    until(lambda: bar(app) == 20)
    app.xdotool("key x")
    until(lambda: list(workdir.glob("counter-crash-*.replay")))
    write_game(COUNTER.replace("+ 1,", "+ 100,"))
    until(lambda: bar(app) == 100)
    assert "counter.py:7: ZeroDivisionError" in app.close()[1]


@pytest.mark.skipif(not desktop.HAS_MANAGER, reason="needs openbox")
def test_fullscreen_and_back(start):
    app = start("")
    size = app.box()[2:]
    for expected in ((1280, 900), size):
        app.xdotool("key F11")
        until(lambda expected=expected: app.box()[2:] == expected)
        shows(app, Player())


def test_ctrl_c_still_writes_the_files(start, workdir):
    app = start("play snake --gif g.gif --record r")
    app.process.send_signal(signal.SIGINT)
    assert (app.process.wait(20), app.process.stderr.read()) == (130, "")
    assert {"g.gif", "r"} <= {path.name for path in workdir.iterdir()}


def test_an_endless_loop_is_stopped_and_the_mended_file_reloads(start, workdir):
    write_game(
        COUNTER.replace("self.score //= not keys.pressed & B", "while keys.pressed & B: pass")
    )
    app = start("play counter.py")
    app.xdotool("key x")
    until(lambda: list(workdir.glob("counter-crash-*.replay")))
    write_game(COUNTER.replace("+ 1,", "+ 100,"))
    until(lambda: bar(app) == 100)
    assert "counter.py:7: EndlessLoop" in app.close()[1]
