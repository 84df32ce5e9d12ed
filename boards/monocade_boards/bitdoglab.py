"""The BitDogLab V6, as factory-built. Pressing the stick pauses.

The pins are those of `bitdoglab_smd.kicad_pcb`, and the stick's directions those of
`joystick_smd.py`, both in its maker's repository: https://github.com/BitDogLab/BitDogLab
"""

from monocade_boards.board import I2C, Board
from monocade_boards.inputs import Stick

BOARD = Board(
    title="BitDogLab V6",
    ids=("raspberry_pi_pico_w", "raspberry_pi_pico", "raspberry_pi_pico2", "raspberry_pi_pico2_w"),
    bus=I2C(sda="GP14", scl="GP15"),
    buttons={"a": "GP5", "b": "GP6", "menu": "GP22"},
    inputs=[Stick(x="GP27", y="GP26", invert_y=True)],
    buzzer="GP21",
)
