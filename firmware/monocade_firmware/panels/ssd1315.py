"""An SSD1315. The SSD1306's driver brings it up, but sets a VCOMH level that it does not have."""

from monocade_firmware.panels.ssd1306 import SSD1306


class SSD1315(SSD1306):
    # u8g2's clock, pre-charge and VCOMH, and the controller's own current reference.
    _setup = SSD1306._setup + b"\xd5\x90\xd9\x22\xdb\x30\xad\x10"
