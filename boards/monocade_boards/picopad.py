"""The Pajenicko Picopad. Y pauses."""

from monocade_boards.board import Board
from monocade_boards.screens import ST77xx

BOARD = Board(
    title="Pajenicko Picopad",
    ids=("pajenicko_picopad",),
    bus=ST77xx(width=320, height=240, madctl=0x60),
    buttons={
        "up": "SW_UP",
        "down": "SW_DOWN",
        "left": "SW_LEFT",
        "right": "SW_RIGHT",
        "a": "SW_A",
        "b": "SW_B",
        "menu": "SW_Y",
    },
    buzzer="AUDIO",
)
