"""The class for each name in the boards' `PANELS`."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade_firmware.panels.ssd1306 import SSD1306


def panel_class(name: str) -> type[SSD1306]:
    """Import and return one class alone: SH1106 from sh1106.py for "sh1106"."""
    module = "monocade_firmware.panels." + name
    __import__(module)
    kind: type[SSD1306] = getattr(sys.modules[module], name.upper())
    return kind
