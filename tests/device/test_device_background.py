"""Sending by PIO and DMA on real CircuitPython, and the plain link where that cannot be done."""

from pathlib import Path

import pytest

from monocade_emulator.machine.machine import Machine
from monocade_tools.boards.files import load_board
from tests.rig.device import Device, with_probe
from tests.rig.i2c_pins import FAST_MODE

_STROBE = Path(__file__).parents[1] / "bench/games/strobe.py"
# A program that fills a PIO's memory, once for each PIO.
_TAKE_BOTH_PIOS = b"""import array, rp2pio
taken = [rp2pio.StateMachine(array.array("H", [jump] * 32), 2000) for jump in (0, 1)]
"""


@pytest.fixture(scope="module")
def drive(build):
    if build.profiles[0] != "pico":
        pytest.skip("it is wired for a Pico")
    return with_probe(build.flashed("--game", _STROBE))


@pytest.fixture(scope="module")
def powered_on(build, board, drive):
    device = Device(build, board, drive)
    device.turn()
    return device


def into_a_frame(device):
    device.ask("shell.start('strobe', {'tick': 30})")
    device.wait(100)
    while not device.chip.pio.busy:
        device.turn()
    return device


@pytest.fixture
def device(powered_on):
    """The board, in the middle of sending a wholly changed frame."""
    return into_a_frame(powered_on)


def shows_back_buffer(device):
    back = device.ask("bytes(loop.screen.back)")
    device.chip.finish_sending()
    return device.picture == back


def test_the_lines_are_open_drain_and_keep_to_fast_mode(device):
    shortest = device.panel.pins.shortest
    shortest.clear()  # Of CircuitPython's own probe for the panel.
    device.wait(60)
    assert {name: shortest[name] for name in FAST_MODE if shortest[name] < FAST_MODE[name]} == {}
    assert shortest["period"] < 2525
    assert not device.panel.driven_high


def test_ticks_run_while_a_frame_is_sent_and_allocate_nothing(device):
    device.ask("start_counting()")
    turns = device.wait(600)
    assert device.ask("counted") == 0
    frames = [turn for turn in turns[3:-3] if turn.bus_bytes > 1000]
    assert len(frames) > 15
    for frame in frames:
        assert any(frame.end < turn.end < frame.last_byte for turn in turns)


@pytest.mark.parametrize("keep_pull_ups", [True, False])
def test_a_wire_that_comes_loose_in_a_frame_pauses_the_game(device, keep_pull_ups):
    device.panel.unplug(keep_pull_ups)
    device.wait(300)
    assert device.ask("loop.panel, type(shell.scene).__name__") == (None, "Pause")
    device.panel.plug_in()
    device.wait(600)
    assert shows_back_buffer(device)
    assert device.chip.pio.in_use


def test_a_panel_that_is_reset_comes_back(device):
    device.chip.finish_sending()
    device.panel.controller.reset()
    device.wait(900)
    assert device.scene() == "Pause"
    assert shows_back_buffer(device)


def test_a_save_that_erases_in_a_frame_spoils_neither(device):
    erases = device.chip.erases
    for fill in "abc":
        device.ask(f"shell.saves.write('test', b'{fill}' * 1900)\nshell.saves.insist()")
        device.wait(150)
    assert device.chip.erases > erases
    assert b"c" * 1900 in device.nvm
    assert device.scene() == "Play"
    assert shows_back_buffer(device)


@pytest.mark.parametrize("interruption", ["ctrl-c", "reload"])
def test_an_interruption_in_a_frame_gives_the_panel_to_the_terminal(device, interruption):
    strobe = {b"\x55" * 1024, b"\xaa" * 1024}
    device.serial.clear()
    if interruption == "reload":
        device.tell("import supervisor\nsupervisor.reload()")
        device.serial.wait_for("soft reboot")
    else:
        device.serial.type("\x03")
        device.serial.wait_for("Code done running")
        device.chip.run(300)
        assert device.picture not in {None, *strobe}
        assert not device.chip.pio.in_use
        device.serial.type("\x04")
    device.turn()
    device.wait(300)
    assert device.scene() == "Launcher"
    assert shows_back_buffer(device)
    assert device.chip.pio.in_use


@pytest.mark.parametrize("lack", ["a state machine", "an acknowledgement", "a PIO that runs"])
def test_without_it_the_plain_link_is_used_unnoticed(build, board, drive, lack):
    before = _TAKE_BOTH_PIOS if lack == "a state machine" else b""
    device = Device(build, board, drive | {"code.py": before + drive["code.py"]})
    device.panel.deaf_to_pio = lack == "an acknowledgement"
    device.chip.pio.dead = lack == "a PIO that runs"
    device.turn()
    first = device.picture
    assert not device.chip.pio.in_use
    assert shows_back_buffer(device)
    device.tap("down")
    assert device.picture != first
    assert not any(word in device.serial.text for word in ("panel", "Error"))


@pytest.mark.parametrize("background", [True, False])
def test_a_board_file_chooses_and_the_reset_line_stays_high(build, drive, tmp_path, background):
    path = tmp_path / "mine.py"
    path.write_text(
        "from monocade_boards.board import I2C\nfrom monocade_boards.pico import BOARD\n"
        f"BOARD.bus = I2C(sda='GP4', scl='GP5', reset='GP6', background={background})\n"
    )
    board = load_board(str(path))
    device = Device(build, board, build.flashed("--board", path))
    levels = []
    device.pin("GP6").add_listener(lambda now, _: levels.append(now.name))
    device.turn()
    assert device.picture == Machine().picture()
    assert device.chip.pio.in_use is background
    assert levels[-2:] == ["LOW", "HIGH"]
