"""An Adafruit Feather RP2040, M4, nRF52840 or ESP32-S3 with an I2C panel."""

from monocade_boards.board import I2C, Board

BOARD = Board(
    title="Adafruit Feather, I2C panel",
    ids=(
        "adafruit_feather_rp2040",
        "feather_m4_express",
        "feather_nrf52840_express",
        "adafruit_feather_esp32s3_nopsram",
        "adafruit_feather_esp32s3_4mbflash_2mbpsram",
    ),
    bus=I2C(sda="SDA", scl="SCL"),
    buttons={"up": "D5", "down": "D6", "left": "D9", "right": "D10", "a": "D11", "b": "D12"},
    buzzer="A1",  # The M4's A0 has no PWM, and D13 is the LED.
)
