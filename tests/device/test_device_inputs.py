"""Sticks, ladders, matrices and shift registers, worked at the chip's pins and its ADC."""

import pytest

from monocade.games.snake.field import EAST, NORTH
from monocade.input import BUTTONS
from monocade_emulator.machine.machine import text_art
from monocade_emulator.testing import Player
from monocade_emulator.virtual.board_facts import buttons_of
from monocade_tools.boards.files import load_board
from tests.rig.device import Device
from tests.rig.input_boards import LEVELS, PARTS, boot

_PARTS = ("stick", "ladder", "circuitpython_inputs")
_LOADED = f"[p for n in sys.modules for p in {_PARTS} if n.endswith('.' + p)]"


@pytest.fixture(scope="module")
def pico(build):
    if "pico" not in build.profiles:
        pytest.skip(f"{build.board_id} is no Pico")
    return build


@pytest.fixture(scope="module")
def bitdoglab(pico):
    return boot(pico, "bitdoglab", None)


def tap(twin, names):
    for name in names.split():
        twin.press(name, 3)
        twin.wait(8)


def check_every_button(twin):
    """Go to the hardware test by the board's own buttons, and light each lamp there."""
    tap(twin, "up a")
    while twin.shell.scene.rows[twin.shell.scene.selected].label != "Hardware test":
        tap(twin, "down")
    tap(twin, "a")
    for name in buttons_of(twin.device.board):
        twin.set_button(name, True)
        twin.wait(21)  # The readings are drawn too.
        assert twin.device.ask("shell.keys.held") == BUTTONS[name]
        twin.set_button(name, False)
        twin.wait(9)


def check_that_steering_allocates_nothing(twin):
    twin.start("snake", speed=1)
    tap(twin, "right up right")
    twin.device.ask("start_counting()")
    tap(twin, "down right up left")
    assert twin.device.ask("counted") == 0


@pytest.mark.parametrize("name", PARTS)
def test_each_wiring_works_the_console(pico, name, tmp_path):
    twin = boot(pico, name, tmp_path)
    check_every_button(twin)
    if name == "ladder":  # Down to Right's level and back, a tick on each of the others.
        passed = sorted(LEVELS.values())[1:]
        seen = 0
        for level in [*passed[::-1], 0, 0, 0, *passed, None]:
            twin.set_level("GP28", level)
            twin.tick()
            seen |= twin.device.ask("shell.keys.held")
        assert seen == BUTTONS["right"]
    check_that_steering_allocates_nothing(twin)
    readers = {kind for kind in ("stick", "ladder") if kind in name}
    assert set(twin.device.ask(_LOADED)) == {"circuitpython_inputs", *readers}


def test_the_bitdoglab_works_the_console_and_sounds(bitdoglab):
    bitdoglab.home()
    check_every_button(bitdoglab)
    bitdoglab.press("a")
    assert bitdoglab.device.buzzing()
    bitdoglab.wait(30)
    check_that_steering_allocates_nothing(bitdoglab)
    tap(bitdoglab, "menu")
    assert bitdoglab.device.scene() == "Pause"
    assert set(bitdoglab.device.ask(_LOADED)) == {"circuitpython_inputs", "stick"}


def test_a_sloppy_stick_makes_no_stray_turn(bitdoglab):
    def move(*places):
        for right, up in places:
            bitdoglab.set_level("GP27", 32768 + right * 327)
            bitdoglab.set_level("GP26", 32768 + up * 327)
            bitdoglab.tick()
        bitdoglab.wait(25)
        return bitdoglab.game.match.snakes[0].facing()

    bitdoglab.start("snake", speed=1)
    assert move((30, 10), (80, 40), (75, 70), (60, 90), (80, 60), (55, 95)) == EAST
    assert move((20, 40), (-30, -55), (-25, -45), (10, 20), (0, 0)) == EAST  # It is let go.
    assert move((20, 50), (40, 95), (90, 70), (40, 30), (0, 0)) == NORTH
    bitdoglab.set_level("GP26", None)
    bitdoglab.set_level("GP27", None)


def test_a_stick_that_is_held_at_power_on_works_once_it_is_let_go(pico):
    """The board runs on its own clock here."""
    device = Device(pico, load_board("bitdoglab"), pico.flashed("--board", "bitdoglab"))
    device.parts.analog["GP26"].forced = 0
    emulator = Player()
    device.turn()
    device.wait(300)
    assert "Stick off centre: X 32776, Y 0" in device.serial.text
    device.parts.analog["GP26"].forced = None
    device.wait(300)
    for button in ("", "down", "down"):
        device.tap(button, 60)
        emulator.press(button)
        assert text_art(device.picture) == emulator.rows()


def test_a_board_with_plain_buttons_loads_none_of_it(twin):
    if twin.device.board.inputs:
        pytest.skip("this board has inputs")
    assert twin.device.ask(_LOADED) == []
    assert not twin.device.ask("'monocade_boards.inputs' in sys.modules")
