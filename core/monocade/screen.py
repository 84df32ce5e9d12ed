"""What a game draws with: the screen's type and size, and the inks."""

from monocade.display.drawing import Screen
from monocade.display.framebuffer import HEIGHT, WIDTH
from monocade.display.raster import BLACK, INVERT, WHITE

__all__ = ("BLACK", "HEIGHT", "INVERT", "WHITE", "WIDTH", "Screen")
