"""A Raspberry Pi Pico of any kind with a seven-pin SPI panel."""

from monocade_boards.board import SPI, Board
from monocade_boards.pico import BOARD as PICO

BOARD = Board(
    title="Raspberry Pi Pico, SPI panel",
    ids=PICO.ids,
    bus=SPI(sck="GP2", mosi="GP3", dc="GP4", cs="GP5", reset="GP6"),
    buttons=PICO.buttons,
    buzzer=PICO.buzzer,
)
