"""A board file's `inputs`: what is refused, and what `monocade boards` says of the rest."""

import argparse

import pytest

from monocade_emulator.errors import CommandError
from monocade_tools.boards.files import load_board
from monocade_tools.commands import boards

STICK = 'Stick(x="GP26", y="GP27")'
REGISTER = 'ShiftRegister(clock="GP0", data="GP1", latch="GP2", keys=%s)'
MATRIX = 'Matrix(rows=%s, columns=["GP8", "GP9"], keys=%s)'


@pytest.fixture
def write(tmp_path):
    def write(inputs, more=""):
        path = tmp_path / "mine.py"
        path.write_text(
            "from monocade_boards.board import *\nfrom monocade_boards.inputs import *\n"
            'BOARD = Board(ids=("raspberry_pi_pico",), bus=I2C(sda="GP4", scl="GP5"),\n'
            f'    buttons={{"a": "GP14", "b": "GP15"}}, inputs={inputs})\n{more}'
        )
        return str(path)

    return write


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        (STICK, "inputs must be a list of Stick, Ladder, Matrix or ShiftRegister"),
        ('["GP26"]', "inputs can hold a Stick, Ladder, Matrix or ShiftRegister, not 'GP26'"),
        (
            '[ShiftRegister(clock="GP0", data="GP1", latch="GP2", keys="........")]',
            "put only spaces between the names and dots",
        ),
        (f"[{STICK}] * 2", "holds the same Stick twice"),
        (f"[{STICK}, {STICK}]", "GP26 is used twice: for stick 1 X and for stick 2 X"),
        (f"[{STICK} for _ in range(4)]", "6 parts at most"),
        ('[Stick(x="GP26", y="A0")]', "GP26, also called A0, is used twice"),
        ('[Stick(x="GP26", y=27)]', "stick Y must be a pin's name in quotes"),
        ('[Stick(x="GP26")]', "mine.py:4: Stick() missing 1 required"),
        ('[Stick(x="GP26", y="GP2")]', "GP2 (stick Y) is not a free analog pin of raspberry_pi_"),
        ('[Stick(x="GP26", y="A3")]', "which has A0, A1, A2"),
        ('[Stick(x="A0", y="A1", invert_x="no")]', "invert_x must be True or False"),
        ('[Stick(x="A0", y="A1", dead_zone=0.3)]', "dead_zone must be a whole number from 3000"),
        ('[Stick(x="A0", y="A1", centre=512)]', "centre must be a whole number from 8000"),
        ('[Stick(x="A0", y="A1", second_pad=True)]', "lacks up, down, left, right; Monocade needs"),
        ('[Ladder(pin="A0", levels={"up": 0, "down": 9000, "left": 20000})]', "lacks right"),
        ('[Ladder(pin="A0", levels={"up": 0, "down": 144})]', "up (0) and down (144) are too"),
        ('[Ladder(pin="A0", levels={"up": 64000})]', "up (64000) and idle (65535) are too close"),
        ('[Ladder(pin="A0", levels={"up": 1.1})]', "level for up must be a whole number from 0"),
        ('[Ladder(pin="A0", levels=[0, 9000])]', "levels must be a dict"),
        ('[Ladder(pin="A0", levels={"select": 0})]', "there is no button 'select'"),
        ('[Ladder(pin="GP2")]', "GP2 (ladder) is not a free analog pin"),
        ("[%s]" % (REGISTER % '["a"]'), "keys must name its bits in order"),
        ("[%s]" % (REGISTER % '"up down left right up2"'), "a second pad needs all four"),
        ("[%s]" % (MATRIX % ('"GP6"', '["up down"]')), "rows must be a list of pins"),
        ("[%s]" % (MATRIX % ('["GP6", "GP7"]', '["up down", "left"]')), "2 strings, one a row"),
        ("[%s]" % (MATRIX % ('["GP6", "GP8"]', '[". .", ". ."]')), "row 2 and for matrix column"),
    ],
)
def test_a_fault_is_named(write, inputs, message):
    with pytest.raises(CommandError) as caught:
        load_board(write(inputs))
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("board_id", "analog", "digital"),
    [
        ("adafruit_feather_rp2040", "A3", "D5"),
        ("feather_m4_express", "A5", "D5"),
        ("feather_nrf52840_express", "A5", "D5"),
        ("adafruit_metro_rp2350", "A5", "D5"),
    ],
)
def test_analog_pins_are_known_on_other_boards(write, board_id, analog, digital):
    rest = 'BOARD.bus = I2C(sda="SDA", scl="SCL")\nBOARD.buttons = {}'
    assert load_board(write(f'[Ladder(pin="{analog}")]', rest), board_id).inputs[0].pin == analog
    with pytest.raises(CommandError, match="not a free analog pin"):
        load_board(write(f'[Ladder(pin="{digital}")]', rest), board_id)


def test_the_wiring_of_each_part_is_listed(write, capsys):
    matrix = MATRIX % ('["GP6", "GP7"]', '["up2 down2", "left2 right2"]')
    ladder = 'Ladder(pin="GP28", levels={"a": 0})'
    inputs = f"[{STICK}, {ladder}, {matrix}, {REGISTER % repr('. b')}]"
    boards.run(argparse.Namespace(name=write(inputs)))
    said = " ".join(capsys.readouterr().out.split())
    for fact in (
        "stick X GP26 stick Y GP27 ladder GP28 matrix row 1 GP6 matrix row 2 GP7 matrix column 1",
        "register clock GP0 register data GP1 register latch GP2",
        "X rises to the right, and Y downwards",
        "reads 0 for a, 65535 for no button",
        "up2 down2 / left2 right2",
        "bit by bit: . b (low when pressed)",
        "B alone for 2 seconds pauses",
    ):
        assert fact in said
