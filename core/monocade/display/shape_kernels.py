"""The loops for circles and filled triangles, which are drawn as upright bars.

`bars` holds two sets of them. A set has the top row for each column of the screen, and then for
each column the row below the bottom. Both are kept within the clip.
"""

from monocade.display.compiled import interpreted, kernel
from monocade.display.pixels import (
    CLIP_BOTTOM,
    CLIP_LEFT,
    CLIP_RIGHT,
    CLIP_TOP,
    HEIGHT,
    INVERT,
    WIDTH,
)

SET_SIZE = 2 * WIDTH


@kernel
def ink_bars(
    back: bytearray, bars: bytearray, sets: int, left: int, right: int, clip: bytearray, ink: int
) -> None:
    """Ink the first set or both, from column `left` to just before `right`."""
    if left < clip[CLIP_LEFT]:
        left = clip[CLIP_LEFT]
    if right > clip[CLIP_RIGHT]:
        right = clip[CLIP_RIGHT]
    # In every ink, a whole byte becomes `byte & keep ^ flip`.
    keep = 0xFF if ink == INVERT else 0
    flip = 0xFF if ink else 0
    for start in range(0, 2 * SET_SIZE if sets > 1 else SET_SIZE, SET_SIZE):
        for x in range(left, right):
            top = bars[start + x]
            bottom = bars[start + x + WIDTH]
            if top < bottom and bottom <= HEIGHT:
                at = top >> 3 << 7 | x
                last = bottom - 1 >> 3 << 7 | x
                rows = 0xFF << (top & 7)
                if at < last:
                    back[at] = back[at] & (~rows | keep) ^ rows & flip
                    at += WIDTH
                    while at < last:
                        back[at] = back[at] & keep ^ flip
                        at += WIDTH
                    rows = 0xFF
                rows &= 0xFF >> (-bottom & 7)
                back[at] = back[at] & (~rows | keep) ^ rows & flip


@kernel
def edge(bars: bytearray, clip: bytearray, lower: int, x0: int, y0: int, x1: int, y1: int) -> None:
    """Put the tops of the first set on a line from left to right or, if `lower`, the bottoms.

    Each reaches the outermost pixel that `line` would draw in its column.
    """
    if x0 >= x1:
        return
    lower &= 1
    falls = 1 if y1 > y0 else 0
    way = 1 if falls else -1
    tall = (y1 - y0) * way
    run = 2 * (x1 - x0)
    # A shallow line is met in the middle of a column, and a steep one at one side of it.
    bias = x1 - x0
    if tall > bias:
        bias = (tall if lower == falls else run - tall) - falls
    least = (y0 if falls else y1) + lower
    most = least + tall
    top = clip[CLIP_TOP]
    bottom = clip[CLIP_BOTTOM]
    least = top if least < top else least if least < bottom else bottom
    most = top if most < top else most if most < bottom else bottom
    y0 += lower
    start = lower * WIDTH
    rise = 2 * tall
    for x in range(x0 if x0 > 0 else 0, x1 + 1 if x1 < WIDTH else WIDTH):
        y = ((x - x0) * rise + bias) // run * way + y0
        bars[start + x] = least if y < least else y if y < most else most


@kernel
def disc(bars: bytearray, clip: bytearray, x: int, y: int, radius: int, sets: int) -> None:
    """Make one set of bars for a filled circle, or two for the halves of its rim.

    A pixel is inside if it is less than `radius` and a half from the centre.
    """
    least = clip[CLIP_TOP]
    most = clip[CLIP_BOTTOM]
    # The distances from the centre's column at which either side is on the screen.
    first = -x if x < 0 else x - WIDTH + 1 if x >= WIDTH else 0
    last = first + WIDTH - 1 if first + WIDTH <= radius else radius
    beyond = radius  # How far the circle reaches above its centre, one column further out.
    for across in range(first - 1, last + 1):
        reach = beyond
        square = radius * radius + radius - (across + 1) * (across + 1)
        if across == radius:
            beyond = -1
        while beyond > 0 and beyond * beyond > square:
            beyond = (beyond + square // beyond) >> 1  # Newton's method, for the square root.
        if across < first:
            continue
        # The rim is what the next column leaves uncovered, and at least a pixel.
        inner = beyond + 1 if beyond < reach else reach
        top = y - reach
        bottom = y - inner + 1 if sets > 1 else y + reach + 1
        for start in range(0, 2 * SET_SIZE if sets > 1 else SET_SIZE, SET_SIZE):
            top = least if top < least else top if top < most else most
            bottom = least if bottom < least else bottom if bottom < most else most
            if x - across >= 0 and x - across < WIDTH:
                bars[start + x - across] = top
                bars[start + x - across + WIDTH] = bottom
            if x + across >= 0 and x + across < WIDTH:
                bars[start + x + across] = top
                bars[start + x + across + WIDTH] = bottom
            top = y + inner if inner else y + 1
            bottom = y + reach + 1


far_edge = interpreted(edge)
far_disc = interpreted(disc)
