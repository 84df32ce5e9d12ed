"""What a game draws with: the screen's type and size, and the inks."""

from monocade.display.drawing import BLACK, INVERT, WHITE, Screen
from monocade.display.framebuffer import HEIGHT, WIDTH

__all__ = ("BLACK", "HEIGHT", "INVERT", "WHITE", "WIDTH", "Screen")
