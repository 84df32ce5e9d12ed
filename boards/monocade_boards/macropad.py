"""The Adafruit MacroPad RP2040, with nothing added. Pressing the knob pauses.

The keys, from the top row down:

    .       up2     .
    left2   down2   right2
    B       up      A
    left    down    right
"""

from monocade_boards.board import SH1106, SPI, Board

BOARD = Board(
    title="Adafruit MacroPad RP2040",
    ids=("adafruit_macropad_rp2040",),
    panel=SH1106,
    bus=SPI(sck="SCK", mosi="MOSI", dc="OLED_DC", cs="OLED_CS", reset="OLED_RESET"),
    buttons={
        "up": "KEY8",
        "down": "KEY11",
        "left": "KEY10",
        "right": "KEY12",
        "a": "KEY9",
        "b": "KEY7",
        "menu": "ENCODER_SWITCH",
        "up2": "KEY2",
        "down2": "KEY5",
        "left2": "KEY4",
        "right2": "KEY6",
    },
    buzzer="SPEAKER",
    buzzer_enable="SPEAKER_ENABLE",
)
