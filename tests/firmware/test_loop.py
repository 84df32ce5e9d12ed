"""The tick loop and the faults that it rides out, on virtual hardware."""

import copy
import gc
import sys
import weakref

import pytest

from monocade.game import Game
from monocade.input import DOWN, UP, A
from monocade.sound import WIN
from monocade_boards.pico import BOARD as PICO
from monocade_emulator.machine.library import DesktopLibrary
from monocade_emulator.machine.machine import Machine
from monocade_emulator.testing import Player
from monocade_emulator.virtual.controller import Controller
from monocade_emulator.virtual.hardware import VirtualHardware
from monocade_firmware.library import Library
from monocade_firmware.loop import Loop
from monocade_tools.boards.files import board_names, load_board


class Counter(Game):
    frame_ticks = 1

    def start(self):
        self.ticks = self.draws = 0
        self.events = []

    def tick(self, keys):
        self.ticks += 1
        self.events += keys.events[: keys.count]

    def draw(self, screen):
        self.draws += 1
        screen.number(self.ticks, 0, 0)


def turn(loop, count):
    for _ in range(count):
        loop.turn()


def shows_the_back_buffer(loop):
    controller = loop.host.bus.controller
    return controller.lit and controller.picture() == loop.screen.back != bytes(1024)


@pytest.mark.parametrize("name", board_names())
@pytest.mark.parametrize(
    ("panel", "flip"), [("ssd1306", True), ("sh1106", False), ("sh1106", True)]
)
def test_every_wiring_shows_the_same_picture(name, panel, flip):
    board = copy.copy(load_board(name))
    board.panel, board.flip = panel, flip
    machines = [Machine(board), Machine()]
    for machine in machines:
        machine.set_button(DOWN, True)
        turn(machine.loop, 40)
    assert machines[0].picture() == machines[1].picture() == machines[1].loop.screen.back


def test_ticks_keep_time_through_the_clocks_wrap():
    player = Player(Counter)
    hardware = player.machine.hardware
    player.game.frame_ticks = 0
    before = hardware.ticks_ms()
    player.wait(6999)
    assert hardware.ticks_ms() < before
    assert (player.game.ticks, hardware.ms) == (7000, 70_000)


@pytest.mark.parametrize(("stall_ms", "ticks"), [(9, 1), (10, 1), (25, 2), (50, 5), (900, 5)])
def test_a_stall_is_caught_up_by_five_ticks_at_most_and_drawn_once(stall_ms, ticks):
    player = Player(Counter)
    game = player.game
    player.machine.hardware.ms += stall_ms
    player.wait(1)
    game.ticks = game.draws = 0
    player.wait(1)
    assert (game.ticks, game.draws) == (ticks, 1)
    player.wait(1)
    assert game.ticks == ticks + 1


def paced(tick_ms, draw_ms, frame_ticks=3):
    """Return the game's speed and its frames a second, if its calls take so long."""
    player = Player(Counter)
    hardware, game = player.machine.hardware, player.game
    game.frame_ticks = frame_ticks

    def slowed(call, ms):
        def slow(argument):
            hardware.ms += ms
            call(argument)

        return slow

    game.tick, game.draw = slowed(game.tick, tick_ms), slowed(game.draw, draw_ms)
    player.wait(30)
    began, game.ticks, game.draws = hardware.ms, 0, 0
    while hardware.ms < began + 30_000:
        player.wait(1)
    return 10 * game.ticks / (hardware.ms - began), 1000 * game.draws / (hardware.ms - began)


@pytest.mark.parametrize("frame_ticks", [1, 3, 10])
@pytest.mark.parametrize(("tick_ms", "draw_ms"), [(0, 47), (0, 400), (5, 47), (7, 120)])
def test_a_slow_draw_costs_frames_and_no_game_time(tick_ms, draw_ms, frame_ticks):
    speed, fps = paced(tick_ms, draw_ms, frame_ticks)
    assert speed == pytest.approx(1, abs=0.005)
    most = min(100 / frame_ticks, (1000 - 100 * tick_ms) / draw_ms)
    assert fps == pytest.approx(most, rel=0.05)


def test_a_game_whose_ticks_are_too_slow_is_still_drawn():
    speed, fps = paced(15, 5)
    assert (speed, fps) == pytest.approx((70 / 110, 1000 / 110), rel=0.01)


def test_loading_owes_no_ticks():
    player = Player(Counter)
    player.machine.shell.start("counter", {})
    player.machine.hardware.ms += 900
    player.wait(3)
    assert player.game.ticks == 3


def test_a_panel_at_0x3d_is_found():
    hardware = VirtualHardware(PICO, None, 0)
    hardware.bus.address = 0x3D
    assert shows_the_back_buffer(Loop(hardware, DesktopLibrary()))
    assert hardware.lines == []


@pytest.mark.parametrize(
    ("fault", "words"), [("plugged", "0x3C or 0x3D"), ("pull_ups", "pull-ups")]
)
def test_without_a_panel_it_says_so_once_blinks_and_keeps_trying(fault, words):
    hardware = VirtualHardware(PICO, None, 0)
    setattr(hardware.bus, fault, False)
    loop = Loop(hardware, DesktopLibrary())
    lights = []
    for _ in range(300):
        loop.turn()
        lights.append(hardware.led)
    (line,) = hardware.lines
    assert all(word in line for word in (words, "GP4", "GP5"))
    assert (100 < sum(lights) < 200, hardware.tone) == (True, 0)
    setattr(hardware.bus, fault, True)
    turn(loop, 30)
    assert shows_the_back_buffer(loop)
    assert not hardware.led


@pytest.mark.parametrize("keys", ["", "right"])
def test_a_panel_that_drops_out_pauses_the_game_and_comes_back(keys):
    player = Player("snake")
    player.press(keys)
    bus = player.machine.hardware.bus
    bus.unplug()
    player.wait(30)
    player.press("a")  # Nothing happens unseen.
    player.wait(300)
    bus.plugged = True
    player.wait(30)
    assert player.report()["state"] == "paused"
    assert player.report()["steps"] <= 2
    assert shows_the_back_buffer(player.machine.loop)


def test_ctrl_c_leaves_the_buzzer_off_and_the_panel_to_displayio():
    machine = Machine()
    machine.shell.speaker.play(WIN)

    def interrupt(seconds):
        assert machine.hardware.tone
        raise KeyboardInterrupt

    machine.hardware.sleep = interrupt
    with pytest.raises(KeyboardInterrupt):
        machine.loop.run()
    assert (machine.hardware.tone, machine.hardware.bus.locked) == (0, False)
    assert (machine.controller.mode, machine.controller.lit) == (0, True)


def test_a_release_without_a_press_and_a_repeated_press_are_ignored():
    player = Player(Counter)
    for button, down in ((A, False), (UP, True), (UP, True), (UP, False)):
        player.machine.set_button(button, down)
    player.wait(1)
    assert player.game.events == [UP, -UP]


@pytest.mark.parametrize(("taps", "arrive"), [(30, 30), (100, 0)])
def test_a_flood_of_presses_leaves_no_key_stuck(taps, arrive):
    player = Player(Counter)
    player.machine.set_button(A, True)
    player.wait(1)
    for _ in range(taps):
        player.machine.set_button(UP, True)
        player.machine.set_button(UP, False)
    player.machine.set_button(A, False)
    player.wait(10)
    player.press("down")
    assert player.game.events == [A, *[UP, -UP] * arrive, -A, DOWN, -DOWN]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ("def tick(self, keys): 1 // 0", "ZeroDivisionError"),
        ("def draw(self, screen): screen.fill(0, 0, 'wide', 1)", "TypeError"),
        ("def start(self): [][1]", "IndexError"),
        ("def tick(self, keys): raise SystemExit", "SystemExit"),
        ("def start(self) oops", "SyntaxError"),
    ],
)
def test_a_crash_shows_the_games_file_and_line_and_a_returns(tmp_path, monkeypatch, body, error):
    (tmp_path / "monocade_games").mkdir()
    source = f"from monocade.game import Game\nclass Bad(Game):\n    {body}\n"
    (tmp_path / "monocade_games/bad.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "monocade_games", raising=False)
    library = Library(("bad",))
    library.free = lambda collect=True: 1 << 20
    machine = Machine(library=library)

    def tap():
        machine.set_button(A, True)
        machine.set_button(A, False)
        turn(machine.loop, 5)

    machine.shell.scene.scroll_to(2)
    for _ in range(20):
        if not machine.hardware.crash:
            tap()
    del sys.modules["monocade_games"]
    assert machine.shell.scene.text.startswith(f"bad.py line 3\n{error}")
    assert "monocade_games.bad" not in sys.modules
    tap()  # Still mashing.
    assert machine.shell.scene.heading == "The game crashed"
    turn(machine.loop, 60)
    tap()
    assert type(machine.shell.scene).__name__ == "Launcher"


def test_leaving_a_game_lets_go_of_it():
    player = Player("snake")
    game = weakref.ref(player.game)
    player.press("menu up a")
    gc.collect()
    assert game() is None


def test_the_panel_dims_then_sleeps_and_the_waking_press_does_nothing_else():
    player = Player(Counter)
    player.game.frame_ticks = 0
    controller = player.machine.controller
    bright = controller.contrast
    player.wait(5990)
    assert controller.contrast == bright
    player.wait(20)
    assert 0 < controller.contrast < bright // 10
    player.wait(23_980)
    assert controller.lit
    player.wait(20)
    assert not controller.lit
    player.press("a", 5)
    assert (controller.lit, controller.contrast, player.game.events) == (True, bright, [])


def test_the_demo_counts_as_idle_and_a_pilot_that_was_asked_for_does_not():
    player = Player()
    player.machine.shell.idle = 29_900
    player.wait(200)
    assert not player.machine.controller.lit
    player.press("a")
    assert type(player.machine.shell.scene).__name__ == "Launcher"
    player = Player("snake", pilot="perfect")
    player.machine.shell.idle = 5_900
    player.wait(200)
    assert player.machine.controller.contrast > 100


@pytest.mark.parametrize("game", ["snake", Counter])
def test_a_dip_in_the_panels_power_between_two_writes_is_noticed(game):
    player = Player(game)
    player.press("right")
    player.machine.controller.reset()
    player.wait(60)
    assert player.report()["state"] == "paused"
    assert shows_the_back_buffer(player.machine.loop)


@pytest.mark.parametrize("quirk", ["unreadable", "constant"])
def test_a_panel_whose_status_tells_nothing_still_plays(quirk, monkeypatch):
    hardware = VirtualHardware(PICO, None, 0)
    hardware.bus.readable = quirk != "unreadable"
    monkeypatch.setattr(Controller, "status", 0xFF)
    loop = Loop(hardware, DesktopLibrary())
    panel = loop.panel
    turn(loop, 200)
    assert loop.panel is panel
    assert shows_the_back_buffer(loop)


def test_a_note_in_floats_is_played_and_ends():
    player = Player(Counter)
    player.game.sound = (261.63, 2.5)
    player.wait(1)
    assert player.machine.hardware.tone == 261
    player.wait(2)
    assert player.machine.hardware.tone == 0
