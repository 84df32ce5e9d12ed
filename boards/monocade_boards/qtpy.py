"""An Adafruit QT Py RP2040 or a Seeed XIAO RP2040 with an I2C panel on the SDA and SCL pads."""

from monocade_boards.board import I2C, Board

BOARD = Board(
    title="QT Py or XIAO RP2040, I2C panel",
    ids=("adafruit_qtpy_rp2040", "seeeduino_xiao_rp2040"),
    bus=I2C(sda="SDA", scl="SCL"),
    buttons={"up": "A0", "down": "A1", "left": "A2", "right": "A3", "a": "SCK", "b": "MISO"},
    buzzer="MOSI",
)
