"""Flashing boards that have their own screen or speaker, and the further panels."""

import pytest

from monocade_emulator.errors import CommandError, UsageError
from monocade_tools.boards.builds import build_of

START = """from monocade_boards.board import *
from monocade_boards.screens import BuiltIn, ST77xx
from monocade_boards.speakers import DAC, I2S
"""
THUMBY = """pins = ("UP", "DOWN", "LEFT", "RIGHT", "1", "2")
names = ("up", "down", "left", "right", "a", "b")
BOARD = Board(bus={}, buttons=dict(zip(names, ["BUTTON_" + pin for pin in pins])))
"""


@pytest.fixture
def flash_file(drive, tmp_path):
    def flash(board_id, text):
        path = tmp_path / "mine.py"
        path.write_text(START + text)
        drive.identify(board_id)
        drive.flash("--board", path)

    return flash


def drivers(drive):
    return sorted(name[23:-4] for name in drive.files() if "adafruit" in name)


@pytest.mark.parametrize(
    ("board_id", "chip", "profile"),
    [
        ("pybadge", "samd51j19", "pybadge"),
        ("pygamer", "samd51j19", "pygamer"),
        ("pajenicko_picopad", "rp2040", "picopad"),
        ("hack_club_sprig", "rp2040", "sprig"),
    ],
)
def test_a_plain_flash_is_enough_and_takes_no_panel(drive, board_id, chip, profile):
    drive.identify(board_id, chip=chip)
    drive.flash()
    assert f"from monocade_boards.{profile} import BOARD" in drive.text("code.py")
    with pytest.raises(UsageError, match="own screen takes no choice of panel"):
        drive.flash("--panel", "ssd1306")


@pytest.mark.parametrize(
    ("panel", "driver"), [("sh1107", "sh1107"), ("ssd1309", "ssd1306"), ("ssd1315", "ssd1306")]
)
def test_a_panel_gets_its_driver_and_is_remembered(drive, panel, driver):
    drive.flash("--panel", panel)
    (drive.root / "monocade.json").unlink()
    drive.flash()
    assert drivers(drive) == [driver]
    assert f'BOARD.panel = "{panel}"' in drive.text("code.py")


@pytest.mark.parametrize("arguments", [(), ("--board", "pico"), ("--board", "sprig")])
def test_the_thumby_is_refused_for_its_screen(drive, arguments):
    drive.identify("tinycircuits_thumby")
    with pytest.raises(CommandError, match="72x40 screen is too small") as caught:
        drive.flash(*arguments)
    assert str(caught.value).count("too small") == 1
    assert list(drive.files()) == ["boot_out.txt"]


@pytest.mark.parametrize(
    "bus", ["BuiltIn()", 'SPI(sck="SCK", mosi="MOSI", dc="OLED_DC", cs="OLED_CS")']
)
def test_so_is_a_board_file_for_that_screen(flash_file, bus):
    with pytest.raises(CommandError, match="72x40 screen is too small"):
        flash_file("tinycircuits_thumby", THUMBY.format(bus))


def test_pins_that_the_stubs_leave_unmapped_can_be_used(drive, flash_file):
    flash_file("tinycircuits_thumby", THUMBY.format('SPI(sck="SCK", mosi="MOSI", dc="EXT")'))
    assert drivers(drive) == ["sh1106", "sh1107", "ssd1306"]
    sprig = build_of("hack_club_sprig").pins
    assert sprig["TFT_LITE"] == sprig["TFT_BACKLIGHT"]
    assert "DISPLAY" not in build_of("diodes_delight_piunora").pins


@pytest.mark.parametrize(
    ("profile", "change", "message"),
    [
        ("pico", "bus = BuiltIn()", "raspberry_pi_pico has no board.DISPLAY"),
        ("pico", "bus = BuiltIn", "or BuiltIn() for the board's own screen"),
        ("pico", 'buzzer = DAC(pin="GP26")', "lacks the audioio module"),
        ("pico", 'buzzer = I2S(bit_clock="GP0", word_select="GP2", data="GP1")', "neighbouring"),
        ("sprig", 'buzzer.data = "BUTTON_W"', "used twice: for button up and for I2S data"),
        ("sprig", "buzzer.volume = 3", "an I2S has no setting called volume"),
        ("sprig", 'panel = "sh1106"', "own screen takes no choice of panel"),
        ("sprig", "bus.madctl = 256", "madctl must be a whole number from 0 to 255"),
        ("sprig", "bus.height = 63", "160x63 screen is too small"),
        ("pybadge", 'buzzer.pin = "A2"', "A2 (speaker) is not a DAC pin"),
    ],
)
def test_a_fault_is_named(flash_file, profile, change, message):
    board_id = {"pico": "raspberry_pi_pico", "sprig": "hack_club_sprig"}.get(profile, profile)
    with pytest.raises(CommandError) as caught:
        flash_file(board_id, f"from monocade_boards.{profile} import BOARD\nBOARD.{change}\n")
    assert message in str(caught.value)


def test_e_paper_is_refused(flash_file):
    with pytest.raises(CommandError, match="is e-paper"):
        flash_file("adafruit_magtag_2.9_grayscale", THUMBY.format("BuiltIn()"))
