"""Circles and triangles, within 10,000 px of the screen. No pixel is inked twice.

They are drawn as upright bars, because a byte of the screen is a column of pixels.
"""

from __future__ import annotations

from monocade.display.framebuffer import WIDTH
from monocade.display.raster import not_whole
from monocade.screen import INVERT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.screen import Screen


def circle(screen: Screen, x: int, y: int, radius: int, ink: int = WHITE) -> None:
    """Draw the rim of a circle that is `2 * radius + 1` px across."""
    _circle(screen, x, y, radius, ink, False)


def fill_circle(screen: Screen, x: int, y: int, radius: int, ink: int = WHITE) -> None:
    _circle(screen, x, y, radius, ink, True)


def triangle(
    screen: Screen, x0: int, y0: int, x1: int, y1: int, x2: int, y2: int, ink: int = WHITE
) -> None:
    """Draw the lines between three corners."""
    if ink != INVERT:
        screen.line(x0, y0, x1, y1, ink)
        screen.line(x1, y1, x2, y2, ink)
        screen.line(x2, y2, x0, y0, ink)
        return
    for x, bars in _edges(x0, y0, x1, y1, x2, y2).items():
        bars.sort()
        done = bars[0][0]
        for top, bottom in bars:
            if bottom > done:
                top = max(top, done)
                screen.fill(x, top, 1, bottom - top, ink)
                done = bottom


def fill_triangle(
    screen: Screen, x0: int, y0: int, x1: int, y1: int, x2: int, y2: int, ink: int = WHITE
) -> None:
    """Draw the lines between three corners, and all that they enclose."""
    for x, bars in _edges(x0, y0, x1, y1, x2, y2).items():
        top, bottom = bars[0]
        for start, end in bars:
            top = start if start < top else top
            bottom = end if end > bottom else bottom
        screen.fill(x, top, 1, bottom - top, ink)


def _circle(screen: Screen, x: int, y: int, radius: int, ink: int, filled: bool) -> None:
    """A pixel is inside if it is less than `radius` and a half from the centre."""
    if not isinstance(x + y + radius, int):
        raise not_whole()
    # The distances from the centre's column at which either side is on the screen.
    first = max(0, -x, x - WIDTH + 1)
    last = min(radius, max(x, WIDTH - 1 - x))
    if first > last:
        return
    limit = radius * radius + radius
    reach = _root(limit - first * first, radius)
    for across in range(first, last + 1):
        beyond = -1 if across == radius else _root(limit - (across + 1) ** 2, reach)
        # The rim is what the next column outwards leaves uncovered, and at least a pixel.
        rim = reach - beyond or 1
        for column in (x - across, x + across) if across else (x,):
            if filled or rim > reach:
                screen.fill(column, y - reach, 1, 2 * reach + 1, ink)
            else:
                screen.fill(column, y - reach, 1, rim, ink)
                screen.fill(column, y + reach + 1 - rim, 1, rim, ink)
        reach = beyond


def _root(square: int, most: int) -> int:
    """Return a square root, rounded down, that is known to be at most `most`."""
    while most * most > square:
        most = (most + square // most) >> 1
    return most


def _edges(
    x0: int, y0: int, x1: int, y1: int, x2: int, y2: int
) -> dict[int, list[tuple[int, int]]]:
    """Return, for columns on the screen, the top and bottom of each edge's pixels in it."""
    if not isinstance(x0 + y0 + x1 + y1 + x2 + y2, int):
        raise not_whole()
    left = max(min(x0, x1, x2), 0)
    right = min(max(x0, x1, x2) + 1, WIDTH)
    bars: dict[int, list[tuple[int, int]]] = {x: [] for x in range(left, right)}
    _trace(bars, x0, y0, x1, y1)
    _trace(bars, x1, y1, x2, y2)
    _trace(bars, x2, y2, x0, y0)
    return bars


def _trace(bars: dict[int, list[tuple[int, int]]], x0: int, y0: int, x1: int, y1: int) -> None:
    """Add the pixels that `Screen.line` would draw."""
    wide = abs(x1 - x0)
    tall = abs(y1 - y0)
    if y0 > y1 if tall > wide else x0 > x1:
        x0, x1 = x1, x0
        y0, y1 = y1, y0
    for x in range(max(min(x0, x1), 0), min(max(x0, x1) + 1, WIDTH)):
        step = x - x0 if x > x0 else x0 - x
        if tall <= wide:
            risen = (2 * step * tall + wide) // (2 * wide or 1)
            top = y0 + risen if y1 > y0 else y0 - risen
            bottom = top + 1
        else:
            top = y0 - (tall - 2 * step * tall) // (2 * wide) if step else y0
            bottom = y0 - (-tall - 2 * step * tall) // (2 * wide) if step < wide else y1 + 1
        bars[x].append((top, bottom))
