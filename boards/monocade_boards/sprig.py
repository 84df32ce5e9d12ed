"""The Hack Club Sprig. W, A, S and D are the pad, L is A, K is B, and I pauses."""

from monocade_boards.board import Board
from monocade_boards.screens import ST77xx
from monocade_boards.speakers import I2S

BOARD = Board(
    title="Hack Club Sprig",
    ids=("hack_club_sprig",),
    bus=ST77xx(width=160, height=128, madctl=0x60, own_madctl=0xC0),
    buttons={
        "up": "BUTTON_W",
        "down": "BUTTON_S",
        "left": "BUTTON_A",
        "right": "BUTTON_D",
        "a": "BUTTON_L",
        "b": "BUTTON_K",
        "menu": "BUTTON_I",
    },
    buzzer=I2S(bit_clock="AUDIO_BCLK", word_select="AUDIO_LRCLK", data="AUDIO_DIN"),
)
