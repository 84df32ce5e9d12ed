"""Importing this makes `Sprite("hero.png")` work on the desktop. `flash` does it for a board.

It is also a pytest plugin, so that a test may import its game before it imports `Player`.
"""

import sys
from pathlib import Path

from monocade import sprite
from monocade_emulator import png


def _art(text: str) -> str:
    """Look beside the module whose line is making the sprite."""
    frame = sys._getframe(1)
    while frame.f_back and str(frame.f_globals.get("__name__")).startswith("monocade."):
        frame = frame.f_back
    return png.art_of(text, Path(frame.f_code.co_filename).parent)


sprite.sources.append(_art)
