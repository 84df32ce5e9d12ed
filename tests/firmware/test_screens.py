"""Every kind of screen shows the buffer: a board's own, the SH1107, and the SSD1306's kin."""

import random

import pytest

from monocade.display import kernels
from monocade.display.framebuffer import Framebuffer
from monocade.display.pixels import PAGES, WIDTH
from monocade.shell.shell import ASLEEP
from monocade_boards.board import SPI
from monocade_boards.pico import BOARD as PICO
from monocade_boards.screens import BuiltIn, ST77xx
from monocade_emulator.machine.machine import Machine
from monocade_emulator.virtual.controller import IllegalTransferError
from monocade_emulator.virtual.displays import OwnDisplay
from monocade_emulator.virtual.lcd import LCD
from monocade_tools.boards.files import load_board
from tests.firmware.panels import board_with, change, light_up, present, wired
from tests.rig.glass import expected_glass

NO_CS = SPI(sck="GP2", mosi="GP3", dc="GP4", reset="GP6")
OWN = {
    "any": {"bus": BuiltIn()},
    "pybadge": {"bus": load_board("pybadge").bus},
    "sprig": {"bus": load_board("sprig").bus},
    "picopad": {"bus": load_board("picopad").bus},
    "odd and upright": {"bus": ST77xx(width=135, height=240, madctl=0x08)},
    "three times": {"bus": ST77xx(width=480, height=320, madctl=0xE8)},
}
WIRED = {
    f"{panel} {type(bus).__name__}": {"panel": panel, "bus": bus}
    for panel in ("sh1107", "ssd1309", "ssd1315")
    for bus in (PICO.bus, NO_CS)
}


def lit_screen(**settings):
    hardware = wired(**settings)
    return *light_up(hardware), hardware.bus.controller


def each(kinds):
    return pytest.mark.parametrize("settings", kinds.values(), ids=kinds)


@each(OWN | WIRED)
@pytest.mark.parametrize("flip", [False, True])
def test_any_span_reaches_the_glass(settings, flip):
    panel, screen, model = lit_screen(flip=flip, **settings)
    dice = random.Random(2)
    for left, right in [(0, 1), (127, 128), (0, 128), (7, 9), (3, 70), (63, 65)]:
        page = dice.randrange(PAGES)
        model.spans = []
        change(screen, panel, page, left, right)
        assert model.picture() == screen.back
        noted = {(p, x) for p, first, length in model.spans for x in range(first, first + length)}
        assert {(page, x) for x in range(left, right)} <= noted
        # SPI sends 16 bytes at least, which on an SH1107 is two blocks, one above the other.
        in_pairs = (settings.get("panel"), settings["bus"]) == ("sh1107", NO_CS)
        assert {p for p, _ in noted} == ({page, page ^ 1} if in_pairs else {page})
    assert model.lit


@each(OWN)
@pytest.mark.parametrize("is_bytecode", [False, True])
def test_the_picture_is_centred_and_scaled_on_black(settings, is_bytecode, monkeypatch):
    monkeypatch.setattr(kernels, "is_bytecode", is_bytecode)
    _, screen, lcd = lit_screen(**settings)
    assert lcd.glass == expected_glass(screen.back, lcd.width, lcd.height)


@each(OWN)
def test_the_backlight_follows_the_light_and_is_left_on(settings):
    panel, screen, lcd = lit_screen(**settings)
    levels = []
    for light in range(7):
        panel.set_light(light)
        levels.append(lcd.backlight)
    assert levels == sorted(set(levels))
    assert (levels[ASLEEP], levels[-1], lcd.picture()) == (0, 1, screen.back)
    panel.set_light(ASLEEP)
    panel.close()
    assert (lcd.lit, lcd.backlight) == (True, 1)
    assert lcd.madctl == getattr(settings["bus"], "own_madctl", 0)


def test_a_screen_without_a_backlight_goes_black_in_its_sleep(monkeypatch):
    panel, screen, lcd = lit_screen(bus=BuiltIn())

    def refuse(display, value):
        raise RuntimeError("Brightness not adjustable")

    monkeypatch.setattr(OwnDisplay, "brightness", property(fset=refuse))
    panel.set_light(ASLEEP)
    assert not any(lcd.glass)
    panel.set_light(2)
    assert lcd.picture() == screen.back


@pytest.mark.parametrize(("width", "height"), [(72, 40), (128, 32), (80, 160)])
def test_a_small_screen_is_refused_and_left_to_show_why(width, height):
    hardware = wired(bus=BuiltIn())
    display = hardware.board_display()
    display.width, display.height = width, height
    hardware.board_display = lambda: display
    assert hardware.open_panel(Framebuffer(), None) is None
    assert f"{width}x{height} screen is too small" in hardware.lines[0]
    assert (display.auto_refresh, display.brightness) == (True, 1)


def test_a_released_screen_asks_for_a_reset():
    hardware = wired(bus=BuiltIn())
    hardware.board_display = lambda: None
    assert hardware.open_panel(Framebuffer(), None) is None
    assert "press reset" in hardware.lines[0]


@pytest.mark.parametrize("flip", [False, True])
def test_an_sh1107_gets_each_run_of_blocks_in_one_write(flip):
    panel, screen, model = lit_screen(panel="sh1107", flip=flip)
    writes = model.writes
    screen.back[:] = bytes(byte ^ 0xFF for byte in screen.back)
    screen.drawn = True
    present(panel)
    assert model.writes - writes == 16
    writes, model.spans = model.writes, []
    for page in (0, 1, 2, 4, 7):
        screen.back[page * WIDTH + 41] ^= 0x12
    screen.drawn = True
    present(panel)
    assert model.writes - writes == 3
    assert sorted(model.spans) == [(page, 40, 8) for page in (0, 1, 2, 4, 7)]
    assert model.picture() == screen.back


def test_an_sh1107_that_drops_out_comes_back_whole():
    machine = Machine(board_with(panel="sh1107"))
    machine.tick()
    before = machine.picture()
    machine.hardware.bus.unplug()
    for _ in range(100):
        machine.tick()
    assert machine.loop.panel is None
    machine.hardware.bus.plugged = True
    for _ in range(100):
        machine.tick()
    assert machine.picture() == before == Machine().picture()


@pytest.mark.parametrize(("panel", "vcomh"), [("ssd1309", "db20"), ("ssd1315", "db30")])
def test_the_ssd1306s_kin_end_with_a_voltage_that_they_have(panel, vcomh):
    hardware = wired(panel=panel, bus=NO_CS)
    heard = bytearray()
    take = hardware.bus.controller.commands
    hardware.bus.controller.commands = lambda stream: (heard.extend(stream), take(stream))
    light_up(hardware)
    assert heard[heard.rindex(0xDB) :][:2].hex() == vcomh


@pytest.mark.parametrize(
    ("columns", "pixels", "message"),
    [("00000001", 6, "more pixels"), ("009f00a0", 2, "off the screen"), ("00000001", 1, "stop")],
)
def test_the_lcd_model_rejects_pixels_that_do_not_fit(columns, pixels, message):
    lcd = LCD(160, 128, 0x60)
    transfers = [(0x2A, bytes.fromhex(columns)), (0x2B, bytes(4)), (0x2C, bytes(2 * pixels))]

    def send_all():
        for command, data in [*transfers, (0, b"")]:
            lcd.commands(bytes([command]))
            lcd.data(data)

    with pytest.raises(IllegalTransferError, match=message):
        send_all()
