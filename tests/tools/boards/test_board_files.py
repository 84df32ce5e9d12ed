import pytest

from monocade_emulator.errors import CommandError, UsageError
from monocade_tools.boards.files import load_board

START = "from monocade_boards.board import *\nfrom monocade_boards.pico import BOARD\n"


@pytest.fixture
def load(tmp_path):
    def load(text, board_id=None):
        path = tmp_path / "mine.py"
        path.write_text(START + text)
        return load_board(str(path), board_id)

    return load


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('BOARD.buzzer = "gp17"', "has no pin gp17 (buzzer); did you mean GP17?"),
        ("BOARD.buzzer = 17", 'buzzer must be a pin\'s name in quotes, such as "GP4", not 17'),
        ('BOARD.buzzer = "GP4"', "pin GP4 is used twice: for panel SDA and for buzzer"),
        ('BOARD.buttons.update(up="GP26", down="GP26")', "go in inputs, as a Stick or a Ladder"),
        ('BOARD.buttons.update(a="GP26", b="A0")', "pin GP26, also called A0, is used twice"),
        ('BOARD.buzzer = "LED"', "LED (buzzer) is on the radio chip of raspberry_pi_pico_w"),
        ('BOARD.bus = I2C(sda="GP5", scl="GP4")', "they work the other way round"),
        ('BOARD.bus = I2C(sda="GP4", scl="GP7")', "with that SDA, SCL can be GP1, GP5, GP9"),
        ('BOARD.bus = I2C(sda="GP3", scl="GP5")', "GP3 cannot be SDA"),
        ('BOARD.bus = SPI(sck="GP2", mosi="GP27", dc="GP0", cs="GP1")', "not an SPI pair"),
        ("BOARD.bus.background = 'no'", "background must be True or False"),
        ("BOARD.bus.frequency = 400", "frequency must be a whole number of hertz"),
        ('BOARD.bus = "i2c"', "bus must be I2C(...) or SPI(...)"),
        ('BOARD.panel = "sh1108"', "panel must be one of 'ssd1306', 'ssd1309', "),
        ('BOARD.flip = "no"', "flip must be True or False"),
        ("BOARD.flipped = True", "a Board has no setting called flipped"),
        ("BOARD.bus.speed = 100_000", "an I2C has no setting called speed"),
        ('BOARD.ids = "raspberry_pi_pico"', "ids must be a tuple"),
        ('BOARD.ids = ("pico",)', "'pico' in ids is not a board ID"),
        ('BOARD.ids = ("trinket_m0",)', "trinket_m0 lacks the busdisplay module"),
        ('del BOARD.buttons["b"]', "buttons lacks b"),
        ('del BOARD.buttons["up2"]', "buttons lacks up2"),
        ('BOARD.buttons["start"] = "GP0"', "there is no button 'start'"),
        ("BOARD = None", "it must set BOARD = Board(...)"),
        ("BOARD = Board(", "mine.py:3: '(' was never closed"),
        ("BOARD.buzzer = GP17", "mine.py:3: name 'GP17' is not defined"),
        ("BOARD.inputs = [Stick()]", "write `from monocade_boards.inputs import Stick`"),
        ("I2C(sda='GP4', scl='GP5', address=60)", "no setting called address; it has sda, scl"),
        ("Board(button={})", "Board has no setting called button; did you mean buttons?"),
        ("Board()", "mine.py:3: Board() missing 1 required"),
        ("import board", "mine.py:3: a board file imports only"),
        ("BOARD.buttons = {**BOARD.buttons}", "mine.py:3: CircuitPython has no ** inside a dict"),
    ],
)
def test_a_fault_is_named(load, text, message):
    with pytest.raises(CommandError) as caught:
        load(text)
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_pair_need_not_be_neighbours(load):
    assert load('BOARD.bus = I2C(sda="GP0", scl="GP9")').bus.scl == "GP9"


def test_the_actual_board_overrules_ids(load):
    assert load('BOARD.buzzer = "GP25"', "raspberry_pi_pico").buzzer == "GP25"
    with pytest.raises(CommandError, match="raspberry_pi_pico_w has no pin GP25"):
        load('BOARD.ids = ()\nBOARD.buzzer = "GP25"', "raspberry_pi_pico_w")


def test_changing_a_board_leaves_the_profile_alone(load):
    load('BOARD.buttons["a"] = "GP0"')
    load_board("Pico-SPI").buttons.clear()
    assert load("").buttons["a"] == load_board("pico").buttons["a"] == "GP14"


def test_unknown_names_and_unreadable_files_are_explained(tmp_path):
    with pytest.raises(UsageError, match="no board 'xiao'; give one of bitdoglab, feather"):
        load_board("xiao")
    path = tmp_path / "mine.py"
    with pytest.raises(CommandError, match="cannot read"):
        load_board(str(path))
    for data, message in ((START.encode("utf-16"), "not UTF-8"), (b"#" * 300_000, "too large")):
        path.write_bytes(data)
        with pytest.raises(CommandError, match=message):
            load_board(str(path))
