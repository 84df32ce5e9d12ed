"""What a game draws with: the screen's type and size, and the inks."""

from monocade.display.drawing import Screen
from monocade.display.pixels import BLACK, HEIGHT, INVERT, WHITE, WIDTH

__all__ = ("BLACK", "HEIGHT", "INVERT", "WHITE", "WIDTH", "Screen")
