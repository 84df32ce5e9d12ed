"""Sending in the background, with the real PIO program and the panel decoded from the pins."""

import random
import re
from pathlib import Path

import adafruit_pioasm
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocade.display.pixels import SIZE
from monocade.game import Game
from monocade.shell.shell import DIM_TICKS, SLEEP_TICKS
from monocade.sound import WIN
from monocade.storage.log import CAPACITY
from monocade.storage.records import ERASED
from monocade_boards.board import I2C
from monocade_emulator.machine.library import DesktopLibrary
from monocade_emulator.virtual.controller import Controller
from monocade_firmware.loop import Loop
from monocade_firmware.panels import background_kernels, pio_i2c, pio_program
from monocade_firmware.panels.background_kernels import queue_spans
from monocade_tools.check.checked_game import CheckedGame
from tests.firmware.fake_pio import PIOHardware
from tests.firmware.panels import board_with, change, light_up, present
from tests.rig.i2c_pins import FAST_MODE


class Noise(Game):
    """Every byte changes in every frame."""

    def start(self):
        self.noise = random.Random(4)

    def draw(self, screen):
        screen.back[:] = self.noise.randbytes(SIZE)


def turn(loop, count):
    for _ in range(count):
        loop.turn()


def running(hardware, game=None):
    library = DesktopLibrary()
    loop = Loop(hardware, library)
    if game:
        loop.shell.start(library.add(CheckedGame(game)), {})
    return loop


def mid_frame(hardware):
    """Return a loop whose frame has just begun to be sent."""
    loop = running(hardware, Noise)
    turn(loop, 3)
    assert hardware.pio.busy
    return loop


def shows_the_back_buffer(loop):
    loop.panel.settle()
    controller = loop.host.bus.controller
    return controller.lit and controller.picture() == loop.screen.back != bytes(SIZE)


def test_the_program_is_what_its_comments_assemble_to():
    lines = re.findall(r"0x\w{4},  # (.*)", Path(pio_program.__file__).read_text())
    text = "\n".join([".side_set 1 pindirs", *lines]).replace(":", ":\n")
    assert tuple(adafruit_pioasm.assemble(text)) == pio_program.PROGRAM


@pytest.mark.parametrize("is_bytecode", [False, True])
@pytest.mark.parametrize(
    ("kind", "flip"), [("ssd1306", False), ("sh1106", True), ("sh1107", False)]
)
def test_frames_that_follow_at_once_all_land(kind, flip, is_bytecode, monkeypatch):
    monkeypatch.setattr(background_kernels, "is_bytecode", is_bytecode)
    hardware = PIOHardware(board_with(panel=kind, flip=flip))
    panel, screen = light_up(hardware)
    chance = random.Random(2)
    for frame in range(12):
        left = chance.randrange(128)
        change(screen, panel, frame % 8, left, min(128, left + chance.choice((1, 20, 128))))
        for _ in range(frame):
            screen.back[chance.randrange(SIZE)] ^= 0x81
            screen.drawn = True
        assert present(panel)
    panel.settle()
    assert hardware.bus.controller.picture() == screen.back
    assert (hardware.bring_ups, hardware.bus.locked) == (1, False)


@pytest.mark.parametrize(("length", "sent"), [(91, 91), (92, 128), (128, 128)])
def test_as_bytecode_a_long_span_goes_as_its_whole_page(length, sent, monkeypatch):
    monkeypatch.setattr(background_kernels, "is_bytecode", True)
    hardware = PIOHardware(board_with(panel="sh1106"))
    panel, screen = light_up(hardware)
    before = hardware.wires.bytes_sent
    for page in range(8):
        change(screen, panel, page, 128 - length, 128)
    assert present(panel)
    panel.settle()
    assert hardware.wires.bytes_sent - before == 8 * (8 + sent)
    assert hardware.bus.controller.picture() == screen.back


def test_more_spans_than_the_queue_holds_all_land():
    hardware = PIOHardware(board_with(panel="sh1107"))
    panel, screen = light_up(hardware)
    screen.back[:] = bytes(byte ^ 0xFF for byte in screen.back)
    screen.drawn = True
    before = hardware.wires.bytes_sent
    assert present(panel)
    panel.settle()
    assert hardware.wires.bytes_sent - before > pio_i2c.ROOM
    assert hardware.bus.controller.picture() == screen.back


@given(st.lists(st.integers(1, 24), min_size=1, max_size=5), st.integers(0, 30))
def test_any_changes_fit_the_queue_and_make_the_picture(gaps, first):
    new, at = bytearray(SIZE), first
    while at < SIZE:
        new[at] = 1 + at % 255
        at += gaps[at % len(gaps)]
    queue = bytearray(pio_i2c.ROOM)
    used = queue_spans(queue, 0, new, bytearray(SIZE), 0, SIZE, 1, 0x3C, 0)
    controller, at = Controller("ssd1306"), 0
    controller.commands(b"\xa1\xc8")
    for page in range(8):
        controller.commands(bytes((0xB0 | page, 0x10, 0)))
        controller.data(bytes(128))
    while at < used:
        assert queue[at + 1] == 0x78
        controller.i2c_write(bytes(queue[at + 2 : at + 2 + queue[at]]))
        at += 2 + queue[at]
    assert controller.picture() == new


@pytest.mark.parametrize("hertz", [400_000, 100_000])
def test_the_lines_are_open_drain_and_keep_to_the_timing(hertz):
    hardware = PIOHardware(board_with(bus=I2C(sda="GP4", scl="GP5", frequency=hertz)))
    light_up(hardware)
    shortest = hardware.wires.pins.shortest
    assert {name: shortest[name] for name in FAST_MODE if shortest[name] < FAST_MODE[name]} == {}
    assert shortest.keys() == FAST_MODE.keys()
    assert 1e9 / hertz < shortest["period"] < 1.01e9 / hertz
    assert not hardware.wires.driven_high


def test_a_frame_is_sent_while_the_next_ticks_run():
    hardware = PIOHardware()
    loop = mid_frame(hardware)
    loop.turn()
    assert hardware.pio.busy
    assert hardware.bus.controller.picture() != loop.screen.back
    assert shows_the_back_buffer(loop)


def _no_state_machine(hardware):
    hardware.is_free = False


def _no_dma_channel(hardware):
    hardware.has_dma = False


def _no_acknowledgement(hardware):
    hardware.wires.deaf_to_pio = True


def _lines_stay_low(hardware):
    hardware.wires.unplug()


def _pio_does_not_run(hardware):
    hardware.pio.dead = True


def _no_pio(hardware):
    hardware.rp2pio = None


def _turned_off(hardware):
    hardware.board.bus = I2C(sda="GP4", scl="GP5", background=False)


@pytest.mark.parametrize(
    "lack",
    [
        *(_no_state_machine, _no_dma_channel, _no_acknowledgement, _lines_stay_low),
        *(_pio_does_not_run, _no_pio, _turned_off),
    ],
)
def test_where_it_cannot_be_proved_the_plain_link_is_used_unnoticed(lack):
    hardware = PIOHardware(board_with())
    lack(hardware)
    loop = running(hardware)
    loop.turn()
    assert shows_the_back_buffer(loop)
    assert (hardware.machine, hardware.bus.locked) == (None, True)
    assert (hardware.lines, hardware.led, hardware.tone > 0) == ([], False, True)


@pytest.mark.parametrize("keep_pull_ups", [True, False])
def test_a_wire_that_comes_loose_in_a_frame_pauses_the_game_until_it_is_mended(keep_pull_ups):
    hardware = PIOHardware()
    loop = mid_frame(hardware)
    hardware.unplug(keep_pull_ups)
    turn(loop, 3)
    assert (loop.panel, type(loop.shell.scene).__name__) == (None, "Pause")
    turn(loop, 30)
    hardware.plug_in()
    turn(loop, 30)
    assert shows_the_back_buffer(loop)
    assert hardware.machine


def test_one_byte_that_is_not_acknowledged_is_noticed():
    hardware = PIOHardware()
    loop = mid_frame(hardware)
    hardware.wires.deaf_to_pio = True
    hardware.machine.run(23_000)
    hardware.wires.deaf_to_pio = False
    turn(loop, 4)
    assert (hardware.bring_ups, type(loop.shell.scene).__name__) == (2, "Pause")


@pytest.mark.parametrize("game", [None, Noise])
def test_a_reset_of_the_panel_is_noticed_even_if_the_bus_is_never_idle(game):
    hardware = PIOHardware()
    loop = running(hardware, game)
    if game:
        loop.shell.play.session.game.frame_ticks = 2
    turn(loop, 40)
    loop.panel.settle()
    hardware.bus.controller.reset()
    turn(loop, 30)
    assert hardware.bring_ups == 2
    assert shows_the_back_buffer(loop)


def test_a_panel_that_cannot_be_read_still_plays():
    hardware = PIOHardware()
    hardware.wires.readable = False
    loop = running(hardware)
    turn(loop, 80)
    assert (hardware.bring_ups, bool(hardware.machine)) == (1, True)
    assert shows_the_back_buffer(loop)


def test_dimming_and_sleep_wait_for_the_frame():
    hardware = PIOHardware()
    loop, controller = mid_frame(hardware), hardware.bus.controller
    loop.shell.idle = DIM_TICKS
    loop.turn()
    assert (controller.contrast, controller.picture()) == (1, loop.screen.back)
    loop.shell.idle = SLEEP_TICKS
    loop.turn()
    assert not controller.lit


def test_flash_is_not_written_while_a_frame_is_sent():
    busy = []

    class Flash(bytearray):
        def __setitem__(self, where, data):
            busy.append(hardware.machine.writing)
            super().__setitem__(where, data)

    hardware = PIOHardware(storage=Flash(ERASED * CAPACITY))
    loop = mid_frame(hardware)
    loop.shell.saves.write("test", b"kept")
    turn(loop, 2)
    assert busy == [False]
    assert shows_the_back_buffer(loop)


def test_notes_keep_their_time_while_a_frame_waits_for_the_last():
    hardware = PIOHardware()
    loop = mid_frame(hardware)
    hardware.ticks_ms = lambda: int(hardware.mcu.clock.nanos / 1e6)
    loop.shell.speaker.play((500, 1, 600, 1, 700, 1, *WIN))
    tones = []
    hardware.set_tone = tones.append
    loop.panel.settle()
    assert tones[:2] == [500, 600]


@pytest.mark.parametrize("plugged", [True, False])
def test_ctrl_c_in_a_frame_lets_it_end_and_gives_the_panel_to_displayio(plugged):
    hardware = PIOHardware(board_with(flip=True))
    loop = mid_frame(hardware)

    def interrupt():
        raise KeyboardInterrupt

    loop.turn = interrupt
    if not plugged:
        hardware.unplug()
    with pytest.raises(KeyboardInterrupt):
        loop.run()
    controller = hardware.bus.controller
    assert (hardware.machine, hardware.bus.locked) == (None, False)
    if plugged:
        assert (controller.mode, controller.lit) == (0, True)
        assert controller.picture() == loop.screen.back
