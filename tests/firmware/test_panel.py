"""The bytes that reach the panel, and panels that are not what the firmware was told."""

import random

import pytest

from monocade.display.framebuffer import Framebuffer
from monocade.display.pixels import PAGES, WIDTH
from monocade.game import Game
from monocade_boards.pico import BOARD as PICO
from monocade_boards.pico_spi import BOARD as PICO_SPI
from monocade_emulator.machine.machine import Machine
from monocade_emulator.virtual.controller import Controller
from monocade_tools.check.checked_game import CheckedGame
from tests.firmware.panels import board_with, change, light_up, present, wired

each_bus = pytest.mark.parametrize("board", [PICO, PICO_SPI], ids=["i2c", "spi"])
each_controller = pytest.mark.parametrize("kind", ["ssd1306", "sh1106"])


def columns(picture, left, right):
    return [picture[page * WIDTH :][left:right] for page in range(PAGES)]


@each_bus
@each_controller
def test_every_span_lands_where_it_belongs_whatever_came_before(board, kind):
    hardware = wired(board, panel=kind)
    panel, screen = light_up(hardware)
    chance = random.Random(2)
    for left in range(WIDTH):
        for length in (1, 4, 17, WIDTH):
            change(screen, panel, chance.choice((0, 0, 7)), left, min(left + length, WIDTH))
            assert hardware.bus.controller.picture() == screen.back
        panel.check()
        panel.set_light(chance.randint(1, 6))


def test_an_i2c_span_is_one_write_with_its_whole_address():
    hardware = wired()
    panel, screen = light_up(hardware)
    writes = []
    hardware.bus.controller.i2c_write = lambda packet: writes.append(packet.hex(" "))
    screen.back[0x1A0:0x1A3] = b"\1\2\3"
    screen.mark(0x1A2, 0x1A3)
    screen.mark(0x1A0, 0x1A2)
    present(panel)
    panel.check()
    assert writes == ["80 b3 80 12 80 00 40 01 02", "80 b3 80 12 80 02 40 03", "00"]


@each_controller
def test_each_light_has_a_contrast_of_its_own(kind):
    hardware = wired(panel=kind)
    panel, _ = light_up(hardware)
    contrasts = []
    for light in range(1, 7):
        panel.set_light(light)
        contrasts.append(hardware.bus.controller.contrast)
    assert contrasts == [1, 15, 40, 89, 165, 255]


@each_bus
@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize(
    ("kind", "actual", "shown", "drawn"),
    [("ssd1306", "sh1106", (0, 126), (2, 128)), ("sh1106", "ssd1306", (2, 128), (0, 126))],
)
def test_the_other_controller_shows_the_picture_two_pixels_off(
    board, flip, kind, actual, shown, drawn
):
    hardware = wired(board, panel=kind, flip=flip)
    controller = hardware.bus.controller = Controller(actual, flip, strict=False)
    panel, screen = light_up(hardware)
    for left, right in ((0, 3), (60, 70), (120, 128), (126, 128), (5, 6)):
        change(screen, panel, 3, left, right)
    assert controller.lit
    assert columns(controller.picture(), *shown) == columns(screen.back, *drawn)


@each_bus
@each_controller
def test_displayio_can_draw_after_the_panel_is_closed_and_the_next_start_undoes_it(board, kind):
    hardware = wired(board, panel=kind)
    controller = hardware.bus.controller
    panel, _ = light_up(hardware)
    panel.set_light(0)
    panel.close()
    # How displayio addresses columns 6 and 7 of page 2 on each controller.
    controller.commands(bytes.fromhex("10 08 b2" if kind == "sh1106" else "21 06 07 22 02 02"))
    controller.data(b"\1\2")
    assert (controller.lit, columns(controller.picture(), 6, 8)[2]) == (True, b"\1\2")
    controller.commands(bytes.fromhex("55 d3 09 a5 a7 a0 c0"))  # And what another program may set.
    _, screen = light_up(hardware)
    assert controller.picture() == screen.back


@pytest.mark.parametrize("step", ["open_i2c", "open_display"])
@pytest.mark.parametrize("error", [ValueError, RuntimeError, OSError, ImportError])
def test_an_error_is_not_taken_for_a_missing_panel(step, error):
    def fail(*_):
        raise error("not about the panel")

    hardware = wired()
    setattr(hardware, step, fail)
    with pytest.raises(error, match="not about the panel"):
        hardware.open_panel(Framebuffer(), None)


@pytest.mark.parametrize("loss", ["in a frame", "between frames", "reset"])
def test_a_lost_panel_leaves_the_bus_free(loss):
    hardware = wired()
    panel, screen = light_up(hardware)
    hardware.bus.controller.reset()
    hardware.bus.plugged = loss == "reset"
    if loss == "in a frame":
        screen.back[0] ^= 1
        screen.mark(0, 1)
    assert not all(present(panel) for _ in range(1 if loss == "in a frame" else 50))
    assert not hardware.bus.locked


class Static(Game):
    """Noise in some pages, and a dot that moves, so that both kinds of span follow each other."""

    frame_ticks = 1

    def draw(self, screen):
        first, last = sorted(self.rows)
        screen.back[first * WIDTH : last * WIDTH] = self.noise.randbytes((last - first) * WIDTH)
        screen.invert(self.noise.randrange(WIDTH), self.noise.randrange(64), 1, 1)


@pytest.mark.parametrize(("kind", "whole_frame"), [("ssd1306", 1049), ("sh1106", 1088)])
def test_a_games_whole_pages_share_one_address_where_the_panel_allows(kind, whole_frame):
    machine = Machine(board_with(panel=kind))
    machine.shell.start(machine.library.add(CheckedGame(Static)), {})
    machine.game.noise = chance = random.Random(3)
    for rows in [(chance.randint(0, 8), chance.randint(0, 8)) for _ in range(110)] + [(0, 8)]:
        machine.game.rows = rows
        before = machine.hardware.bus.bytes_sent
        machine.tick()
        assert machine.picture() == machine.loop.screen.back
    assert whole_frame - 4 <= machine.hardware.bus.bytes_sent - before <= whole_frame
