"""Where the window's parts go. The panel is scaled by a whole number, and so is the lettering."""

from pygame import Rect

from monocade.display.pixels import HEIGHT, WIDTH
from monocade_emulator.window.oled import MARGIN

# In units, which are the size of a pixel of the lettering.
_HEADER = 25
_CAPTION = 20
_DECK = 62
_SIDE = 16
_SURROUND = 7
_NARROWEST = 330


def _unit(scale: int) -> int:
    return max(1, (scale + 1) // 3)


def window_size(scale: int) -> tuple[int, int]:
    unit = _unit(scale)
    width = max((WIDTH + 2 * MARGIN) * scale, _NARROWEST * unit) + 2 * (_SIDE + _SURROUND) * unit
    height = (HEIGHT + 2 * MARGIN) * scale + (_HEADER + _CAPTION + _DECK + 3 * _SURROUND) * unit
    return width, height


def largest_scale(size: tuple[int, int]) -> int:
    room = Rect((0, 0), size)
    fitting = (s for s in range(1, 65) if room.contains(Rect((0, 0), window_size(s))))
    return max(fitting, default=1)


class Layout:
    def __init__(self, size: tuple[int, int]) -> None:
        self.scale = scale = largest_scale(size)
        self.unit = unit = _unit(scale)
        whole = Rect((0, 0), window_size(scale))
        whole.center = Rect((0, 0), size).center
        self.body = whole.inflate(-2 * _SURROUND * unit, -2 * _SURROUND * unit)
        left, width = self.body.left + _SIDE * unit, self.body.width - 2 * _SIDE * unit
        self.header = Rect(left, self.body.top + 4 * unit, width, (_HEADER - 8) * unit)
        self.glass = Rect(0, 0, (WIDTH + 2 * MARGIN) * scale, (HEIGHT + 2 * MARGIN) * scale)
        self.glass.midtop = (whole.centerx, self.body.top + _HEADER * unit)
        self.panel = self.glass.inflate(-2 * MARGIN * scale, -2 * MARGIN * scale)
        self.caption = Rect(left, self.glass.bottom + 6 * unit, width, (_CAPTION - 6) * unit)
        self.deck = Rect(left, self.caption.bottom, width, _DECK * unit)

    def pixel_at(self, position: tuple[int, int]) -> tuple[int, int] | None:
        return self.from_panel(position) if self.panel.collidepoint(position) else None

    def from_panel(self, position: tuple[int, int]) -> tuple[int, int]:
        """Return a place in the window in the panel's pixels, even if it lies off the panel."""
        x, y = position
        return (x - self.panel.left) // self.scale, (y - self.panel.top) // self.scale
