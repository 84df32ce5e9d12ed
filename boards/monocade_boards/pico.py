"""A Raspberry Pi Pico of any kind with an I2C panel."""

from monocade_boards.board import I2C, Board

BOARD = Board(
    title="Raspberry Pi Pico, I2C panel",
    ids=("raspberry_pi_pico", "raspberry_pi_pico_w", "raspberry_pi_pico2", "raspberry_pi_pico2_w"),
    bus=I2C(sda="GP4", scl="GP5"),
    buttons={
        "up": "GP10",
        "down": "GP11",
        "left": "GP12",
        "right": "GP13",
        "a": "GP14",
        "b": "GP15",
        "up2": "GP18",
        "down2": "GP19",
        "left2": "GP20",
        "right2": "GP21",
    },
    buzzer="GP16",
)
