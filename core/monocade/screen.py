"""What a game draws with: the screen's type and size, and the inks."""

from monocade.display.drawing import BLACK, INVERT, WHITE
from monocade.display.framebuffer import HEIGHT, WIDTH
from monocade.display.game_screen import GameScreen as Screen

__all__ = ("BLACK", "HEIGHT", "INVERT", "WHITE", "WIDTH", "Screen")
