"""Boards with their own screen. Each runs on its own build, or with the Pico's on a stand-in."""

import pytest

from monocade.games.mines.options import LEVELS
from monocade.games.snake.options import ARENAS
from monocade.input import BUTTONS
from monocade.shell.shell import SLEEP_TICKS
from monocade_emulator.machine.machine import Machine
from monocade_emulator.virtual.board_facts import buttons_of
from monocade_tools.boards.files import load_board
from tests.rig import moves
from tests.rig.device import Device
from tests.rig.glass import expected_glass
from tests.rig.handhelds import HANDHELDS, SAMD51_BOARDS, SAMD51_HEAP, build_for, handheld_drive
from tests.rig.own_parts import OWN_SCREENS, i2s_tone
from tests.rig.tour import Tour
from tests.rig.twin import Twin

WAYS = [*HANDHELDS, "picopad through displayio", "sprig through displayio, flipped"]


def build_or_skip(build, board_id):
    return build_for(build, board_id) or pytest.skip(f"{build.board_id} is not {board_id}")


@pytest.fixture(scope="module", params=WAYS)
def handheld(request, build):
    """Its tests run in turn, and the last of them leaves the twin's halves apart."""
    way = request.param
    build = build_or_skip(build, HANDHELDS[way.split()[0]])
    twin = Twin(build, *handheld_drive(build, "displayio" in way, "flipped" in way))
    twin.board_id = build.board_id
    return twin


def assert_whole_glass(twin):
    lcd = twin.device.panel.controller
    assert lcd.lit
    assert lcd.glass == expected_glass(twin.machine.picture(), lcd.width, lcd.height)


def test_the_launcher_is_centred_and_scaled_on_black(handheld):
    assert_whole_glass(handheld)
    assert "Traceback" not in handheld.device.serial.text


def test_every_button_arrives_and_beeps(handheld):
    twin = handheld
    twin.home()
    twin.choose("Settings")
    twin.choose("Hardware test")
    twin.wait(30)
    for name in buttons_of(twin.device.board):
        twin.set_button(name, True)
        twin.until(lambda: twin.shell.keys.held, limit=5)
        assert twin.device.ask("shell.keys.held") == BUTTONS[name]
        assert twin.device.buzzing(), name
        twin.tick()
        twin.set_button(name, False)
        twin.wait(20)
        assert not twin.device.buzzing()
        twin.tick()


def test_sampled_tones_have_their_pitch_and_allocate_nothing(handheld):
    device = handheld.device
    if isinstance(device.board.buzzer, str):
        pytest.skip("it has a buzzer")
    for hertz in (30, 94, 440, 749, 751, 3000, 12_000):
        code = f"before = gc.mem_alloc()\nloop.host.set_tone({hertz})\ngrew = gc.mem_alloc()"
        device.ask(f"loop.host.set_tone(100)\nbefore = grew = 0\n{code}")
        pitch, rate = i2s_tone(device.chip)
        assert pitch == pytest.approx(hertz, rel=0.003)
        assert handheld.board_id in SAMD51_BOARDS or hertz < 94 or 23_900 < rate < 48_100
        assert device.ask("grew - before") == 0
    device.ask("loop.host.set_tone(0)")
    assert i2s_tone(device.chip) is None


def test_steady_snake_allocates_nothing_and_menu_pauses(handheld):
    twin = handheld
    twin.start("snake", speed=9)
    moves.snake_step(twin, "up")
    twin.device.ask("start_counting()")
    for button in ["left", "", "down", "", "right", "", "up", ""] * 2:
        moves.snake_step(twin, button)
    assert twin.device.ask("counted") == 0
    assert_whole_glass(twin)
    twin.press("menu")
    assert twin.machine.report()["state"] == "paused"
    assert_whole_glass(twin)


def test_the_backlight_follows_brightness_and_sleep(handheld):
    twin = handheld
    lcd = twin.device.panel.controller
    twin.home()
    twin.choose("Settings")
    twin.select("Brightness")
    before = lcd.backlight
    twin.press("left")
    assert 0 < lcd.backlight < before
    twin.press("right")
    twin.run(f"shell.idle = {SLEEP_TICKS}")
    twin.tick()
    assert lcd.backlight == 0
    twin.press("a")
    assert lcd.backlight == before
    assert_whole_glass(twin)


def test_the_heaviest_games_fit(handheld):
    tour = Tour(handheld)
    handheld.home()
    if handheld.board_id in SAMD51_BOARDS:  # They have the least heap, so they also go further.
        tour.settings()
        tour.pages("Snake")
        tour.snake(speed=9)
        for arena in ARENAS:
            tour.snake(whole=False, arena=arena)
    tour.mines(whole=False, level=LEVELS[-1][0])
    tour.snake(whole=False, arena="box", players="cpu", strength="hard")
    if handheld.board_id not in SAMD51_BOARDS:
        tour.snake(whole=False, pilot="perfect")
    assert "Traceback" not in handheld.device.serial.text


def test_the_terminal_has_the_screen_after_ctrl_c_and_gives_it_back(handheld):
    device = handheld.device
    lcd = device.panel.controller
    handheld.home()
    handheld.choose("Settings")
    handheld.run(f"shell.idle = {SLEEP_TICKS}")
    handheld.tick()
    assert not lcd.lit
    device.lockstep = False
    device.serial.type("\x03")
    device.serial.wait_for("Code done running")
    device.chip.run(300)
    assert (lcd.lit, lcd.backlight) == (True, 1)
    assert lcd.madctl == OWN_SCREENS[handheld.board_id].madctl
    assert lcd.glass != expected_glass(lcd.picture(), lcd.width, lcd.height)
    device.serial.type("\x04")
    device.turn()
    launcher = Machine().picture()
    assert lcd.glass == expected_glass(launcher, lcd.width, lcd.height)


_ON_ITS_OWN_SCREEN = """
import time
time.sleep(0.2)
{first}
from monocade_firmware.main import run
from monocade_boards.board import Board
from monocade_boards.screens import BuiltIn
run(Board(bus=BuiltIn()))
"""


@pytest.mark.parametrize(
    ("board_id", "first", "message"),
    [
        ("tinycircuits_thumby", "", "The 72x40 screen is too small"),
        ("hack_club_sprig", "import displayio; displayio.release_displays()", "press reset"),
    ],
    ids=["too small", "released"],
)
def test_a_screen_that_cannot_be_used_is_explained(build, board_id, first, message):
    code = _ON_ITS_OWN_SCREEN.format(first=first).encode()
    board = load_board("sprig")
    device = Device(build_or_skip(build, board_id), board, build.flashed() | {"code.py": code})
    device.serial.wait_for(message)
    device.wait(600)
    assert device.serial.text.count(message) == 1
    assert "Traceback" not in device.serial.text


def memory_at_the_launcher(build):
    """Return the bytes in use, and the modules of ours and Adafruit's that are loaded."""
    files = build.flashed()
    files["code.py"] = b"import gc; gc.collect(); before = gc.mem_alloc()\n" + files["code.py"]
    device = Twin(build, load_board(build.profiles[0]), files).device
    used = device.ask("import __main__\nfree_heap()\ngc.mem_alloc() - __main__.before")
    return used, {name.split(".")[-1] for name in device.ask("list(sys.modules)")}


def test_each_loads_only_its_own_parts_and_a_samd51_has_room_for_them(build):
    used, theirs = memory_at_the_launcher(build_or_skip(build, "pygamer"))
    least, picos = memory_at_the_launcher(build)
    assert used - least <= SAMD51_HEAP - 139_500  # CircuitPython 9 has fewer names in flash.
    kernels = "background_kernels" + "_armv6m" * build.loads_machine_code
    assert picos - theirs == {"pico", "ssd1306", "background_link", kernels}
    assert {"board_display", "lcd_painter", "circuitpython_sound", "screens"} <= theirs - picos
    assert not {"sh1106", "tile_painter", "spi_link"} & (theirs | picos)
