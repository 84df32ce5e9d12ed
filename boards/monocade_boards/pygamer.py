"""The Adafruit PyGamer. Start and Select pause."""

from monocade_boards.board import Board
from monocade_boards.inputs import ShiftRegister, Stick
from monocade_boards.screens import ST77xx
from monocade_boards.speakers import DAC

BOARD = Board(
    title="Adafruit PyGamer",
    ids=("pygamer",),
    bus=ST77xx(width=160, height=128, madctl=0xA0),
    inputs=[
        Stick(x="JOYSTICK_X", y="JOYSTICK_Y"),
        ShiftRegister(
            clock="BUTTON_CLOCK",
            data="BUTTON_OUT",
            latch="BUTTON_LATCH",
            keys="b a menu menu",
            pressed_high=True,
        ),
    ],
    buzzer=DAC(pin="SPEAKER", enable="SPEAKER_ENABLE"),
)
