"""The YouMakeTech Pico Retro Gaming System."""

from monocade_boards.board import I2C, Board
from monocade_boards.pico import BOARD as PICO

BOARD = Board(
    title="YouMakeTech Pico Retro Gaming System",
    ids=PICO.ids,
    bus=I2C(sda="GP14", scl="GP15"),
    buttons={"up": "GP2", "down": "GP3", "left": "GP4", "right": "GP5", "a": "GP6", "b": "GP7"},
    buzzer="GP18",
)
