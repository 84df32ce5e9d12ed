"""An SH1106. It has only page mode, and 132 columns, of which the glass shows the middle 128."""

from monocade_firmware.panels.ssd1306 import SETUP, SSD1306


class SH1106(SSD1306):
    driver = "adafruit_displayio_sh1106"
    driver_needs = ("fourwire", "i2cdisplaybus")
    model = "sh1106"
    _first_column = 2
    _has_horizontal_mode = False
    _setup = SETUP
