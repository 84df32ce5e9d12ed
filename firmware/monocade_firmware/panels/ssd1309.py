"""An SSD1309. The SSD1306's driver brings it up, but sets a VCOMH level that it does not have."""

from monocade_firmware.panels.ssd1306 import SSD1306


class SSD1309(SSD1306):
    model = "ssd1309"
    _setup = SSD1306._setup + b"\xd5\xa0\xd9\xd3\xdb\x20"  # u8g2's clock, pre-charge and VCOMH.
