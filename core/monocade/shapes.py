"""Circles and triangles. With INVERT, no pixel is inked twice."""

from __future__ import annotations

from monocade.display import shape_kernels as _kernels
from monocade.display.drawing import NEAR, NEAR_BITS, Screen, known_ink, not_whole
from monocade.display.pixels import CLEAR, HEIGHT, INVERT, WHITE, WIDTH
from monocade.sprite import Sprite

_bars = bytearray(2 * _kernels.SET_SIZE)


def circle(screen: Screen, x: int, y: int, radius: int, ink: int = WHITE) -> None:
    """Draw the rim of a circle that is `2 * radius + 1` px across."""
    _circle(screen, x, y, radius, ink, 2)


def fill_circle(screen: Screen, x: int, y: int, radius: int, ink: int = WHITE) -> None:
    _circle(screen, x, y, radius, ink, 1)


def triangle(
    screen: Screen, x0: int, y0: int, x1: int, y1: int, x2: int, y2: int, ink: int = WHITE
) -> None:
    """Draw the lines between three corners."""
    if ink == INVERT:  # The lines overlap, so draw them elsewhere and invert what they cover.
        stencil = Screen()
        triangle(stencil, x0, y0, x1, y1, x2, y2)
        screen.sprite(Sprite((WIDTH, HEIGHT, bytes(stencil.back), CLEAR, 1)), 0, 0, INVERT)
    else:
        screen.line(x0, y0, x1, y1, ink)
        screen.line(x1, y1, x2, y2, ink)
        screen.line(x2, y2, x0, y0, ink)


def fill_triangle(
    screen: Screen, x0: int, y0: int, x1: int, y1: int, x2: int, y2: int, ink: int = WHITE
) -> None:
    """Draw the lines between three corners, and all that they enclose."""
    try:
        far = (x0 + NEAR | y0 + NEAR | x1 + NEAR | y1 + NEAR | x2 + NEAR | y2 + NEAR) >> NEAR_BITS
    except TypeError:
        raise not_whole() from None
    (x0, y0), (x1, y1), (x2, y2) = sorted([(x0, y0), (x1, y1), (x2, y2)])
    if x0 == x2:
        screen.line(x0, y0, x2, y2, ink)
        return
    edge = _kernels.far_edge if far else _kernels.edge
    clip = screen._clip
    below = (y1 - y0) * (x2 - x0) > (y2 - y0) * (x1 - x0)  # The middle corner, of the long edge.
    edge(_bars, clip, not below, x0, y0, x2, y2)
    # Both short edges reach the middle corner's column. The one that goes further out is last.
    if (y1 > y0) == below:
        edge(_bars, clip, below, x0, y0, x1, y1)
        edge(_bars, clip, below, x1, y1, x2, y2)
    else:
        edge(_bars, clip, below, x1, y1, x2, y2)
        edge(_bars, clip, below, x0, y0, x1, y1)
    _ink_bars(screen, 1, x0, x2, ink)


def _circle(screen: Screen, x: int, y: int, radius: int, ink: int, sets: int) -> None:
    try:
        far = (x + NEAR | y + NEAR | radius + NEAR) >> NEAR_BITS
    except TypeError:
        raise not_whole() from None
    (_kernels.far_disc if far else _kernels.disc)(_bars, screen._clip, x, y, radius, sets)
    _ink_bars(screen, sets, x - radius, x + radius, ink)


def _ink_bars(screen: Screen, sets: int, left: int, right: int, ink: int) -> None:
    """Ink the columns from `left` to `right`, both included."""
    if left < WIDTH and right >= 0:
        left = left if left > 0 else 0
        end = right + 1 if right < WIDTH else WIDTH
        screen.drawn = True
        _kernels.ink_bars(screen._back, _bars, sets, left, end, screen._clip, known_ink(ink))
