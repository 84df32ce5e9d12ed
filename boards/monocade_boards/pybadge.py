"""The Adafruit PyBadge, PyBadge LC and EdgeBadge. Start and Select pause."""

from monocade_boards.board import Board
from monocade_boards.inputs import ShiftRegister
from monocade_boards.screens import ST77xx
from monocade_boards.speakers import DAC

BOARD = Board(
    title="Adafruit PyBadge",
    ids=("pybadge", "edgebadge"),
    bus=ST77xx(width=160, height=128, madctl=0xA0),
    inputs=[
        ShiftRegister(
            clock="BUTTON_CLOCK",
            data="BUTTON_OUT",
            latch="BUTTON_LATCH",
            keys="b a menu menu right down up left",
            pressed_high=True,
        )
    ],
    buzzer=DAC(pin="SPEAKER", enable="SPEAKER_ENABLE"),
)
