"""Wiring faults, buttons and interruptions, on a board that keeps its own time."""

import pytest
from rp2040py.gpio_pin import GPIOPinState

from monocade.input import BUTTONS, DOWN, LEFT, A
from monocade.shell.shell import DIM_TICKS, SLEEP_TICKS
from monocade_boards.board import I2C
from monocade_emulator.machine.machine import text_art
from monocade_firmware.clock import CLOCK_MASK
from tests.rig.device import Device, with_probe

GAME = "shell.play.session.game"


@pytest.fixture(scope="module")
def powered_on(build, board, files):
    """A board that starts with A held and, where it can, no panel. Also what it then showed."""
    device = Device(build, board, with_probe(files))
    device.set_button("a", True)
    seen = {}
    if isinstance(board.bus, I2C):
        blinks = []
        device.pin("LED").add_listener(lambda now, _: blinks.append(now == GPIOPinState.HIGH))
        device.panel.unplug()
        device.turn()
        device.wait(1200)
        device.panel.unplug(keep_pull_ups=True)
        device.wait(800)
        seen = {"lines": device.serial.text.splitlines(), "blinks": blinks.count(True)}
        device.panel.plug_in(0x3D)
    else:
        device.turn()
    device.wait(500)
    seen["scene while held"] = device.scene()
    device.set_button("a", False)
    device.wait(50)
    seen["scene"] = device.scene()
    seen["held"] = device.ask("shell.keys.held")
    return device, seen


@pytest.fixture
def device(powered_on):
    """The board, running the recorder."""
    device = powered_on[0]
    device.ask("shell.start('recorder', {})")
    device.wait(100)
    return device


def shows_back_buffer(device):
    return device.picture == device.ask("bytes(loop.screen.back)")


def test_a_missing_panel_is_reported_once_and_found_when_wired_at_0x3d(powered_on, board):
    if not isinstance(board.bus, I2C):
        pytest.skip("SPI cannot tell that a panel is missing")
    device, seen = powered_on
    no_pull_ups, no_answer = [line for line in seen["lines"] if "No panel" in line]
    assert "no pull-ups" in no_pull_ups
    assert "0x3C or 0x3D" in no_answer
    for line in (no_pull_ups, no_answer):
        assert f"SDA on {board.bus.sda}, SCL on {board.bus.scl}" in line
    assert not any("Traceback" in line for line in seen["lines"])
    assert seen["blinks"] >= 3
    assert device.pin("LED").value != GPIOPinState.HIGH
    assert shows_back_buffer(device)


def test_a_button_held_at_power_on_does_nothing_and_does_not_stick(powered_on):
    _, seen = powered_on
    assert (seen["scene while held"], seen["scene"], seen["held"]) == ("Launcher", "Launcher", 0)


@pytest.mark.parametrize("bounce_ms", [0.3, 0.7, 1.3])
def test_a_bouncing_contact_is_one_press(device, bounce_ms):
    for press in range(4):
        for down in (True, False):
            for edge in range(5):
                device.set_button("a", down == (edge % 2 == 0))
                device.chip.run(bounce_ms)
            device.chip.run(21 + press)  # Meet the key scan at different moments.
    device.wait(20)
    assert device.ask(GAME + ".events") == [A, -A] * 4


def test_an_overflowing_key_queue_leaves_no_key_stuck(device, board):
    device.set_button("a", True)
    device.wait(30)
    device.oversleep(200)
    mashed = [name for name in board.buttons if name not in ("a", "b", "menu", "up")]
    for down in [True, False] * 6:
        for name in mashed:
            device.set_button(name, down)
        device.chip.run(12)
    device.set_button("a", False)  # The full queue drops this release.
    device.wait(200)
    events = device.ask(GAME + ".events")
    assert len(events) < 2 + 12 * len(mashed), "the queue should have overflowed"
    assert all(events.count(bit) == events.count(-bit) for bit in BUTTONS.values())
    assert device.ask("shell.keys.held") == 0
    device.tap("a")
    assert device.ask(GAME + ".events")[len(events) :] == [A, -A]


def test_the_panel_dims_then_sleeps_and_the_waking_press_does_nothing(device):
    controller = device.panel.controller
    bright = controller.contrast
    device.ask(f"shell.idle = {DIM_TICKS - 20}")
    device.wait(50)
    assert controller.contrast == bright
    device.wait(250)
    assert controller.lit
    assert 0 < controller.contrast < bright
    device.ask(f"shell.idle = {SLEEP_TICKS - 5}")
    device.wait(100)
    assert not controller.lit
    device.tap("down")
    assert (controller.lit, controller.contrast) == (True, bright)
    assert shows_back_buffer(device)
    device.tap("left")
    events = device.ask(GAME + ".events")
    assert DOWN not in events
    assert events[-2:] == [LEFT, -LEFT]


def test_ticks_keep_time_across_the_clocks_wrap(device):
    clock = "import supervisor\nsupervisor.ticks_ms(), " + GAME + ".__dict__['ticks']"
    device.chip.wind_timer_on(CLOCK_MASK - 400 - device.ask(clock)[0])
    device.wait(100)
    before_ms, before_ticks = device.ask(clock)
    turns = device.wait(500)
    after_ms, after_ticks = device.ask(clock)
    assert after_ms < before_ms, "the clock should have wrapped"
    assert after_ticks - before_ticks == pytest.approx(
        ((after_ms - before_ms) & CLOCK_MASK) / 10, abs=1.5
    )
    assert len(turns) >= 48


def terminal_text(device, text):
    """Return how CircuitPython's terminal draws a text, as rows of text art."""
    return device.ask(f"""
from terminalio import FONT
width, height = FONT.get_bounding_box()
tiles = [FONT.get_glyph(ord(letter)).tile_index for letter in {text!r}]
[
    "".join([".#"[FONT.bitmap[tile * width + x, y]] for tile in tiles for x in range(width)])
    for y in range(height)
]""")


def shows(device, art):
    rows = text_art(device.picture)
    return any(
        all(rows[y + down][x:].startswith(line) for down, line in enumerate(art))
        for y in range(len(rows) - len(art) + 1)
        for x in range(len(rows[0]))
    )


def assert_starts_again(device):
    device.turn()
    device.wait(600)
    assert device.scene() == "Launcher"
    assert shows_back_buffer(device)
    assert not device.buzzing()
    device.tap("down")
    assert device.ask("shell.scene.selected") == 1


def test_ctrl_c_silences_the_buzzer_and_hands_the_panel_to_the_terminal(device):
    ending = terminal_text(device, "Press any key")
    device.tap("up")
    assert device.buzzing()
    device.serial.clear()
    device.serial.type("\x03")
    device.serial.wait_for("Code done running")
    assert "KeyboardInterrupt" in device.serial.text
    assert not device.buzzing()
    device.chip.run(300)
    readable = shows(device, ending)
    device.serial.type("\x04")
    assert_starts_again(device)
    assert readable


def test_a_soft_reload_in_play_starts_afresh(device):
    device.tap("up")
    assert device.buzzing()
    device.serial.clear()
    device.tell("import supervisor\nsupervisor.reload()")
    device.serial.wait_for("soft reboot")
    assert not device.buzzing()
    assert_starts_again(device)
    assert "Traceback" not in device.serial.text
