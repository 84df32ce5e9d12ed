"""The loop for a slanting line."""

from monocade.display.compiled import interpreted, kernel
from monocade.display.pixels import CLIP_BOTTOM, CLIP_LEFT, CLIP_RIGHT, CLIP_TOP, INVERT, WHITE


@kernel
def line(back: bytearray, clip: bytearray, x0: int, y0: int, x1: int, y1: int, ink: int) -> None:
    """Draw a line by Bresenham's method. Halves round away from its left end, or a steep one's top.

    For a steep line, x and y exchange their meanings.
    """
    wide = x1 - x0 if x1 > x0 else x0 - x1
    tall = y1 - y0 if y1 > y0 else y0 - y1
    steep = 2 if tall > wide else 0  # How far the clip's top is from its left.
    if steep:
        x0, y0 = y0, x0
        x1, y1 = y1, x1
        wide, tall = tall, wide
    if x0 > x1:
        x0, x1 = x1, x0
        y0, y1 = y1, y0
    start = x0 if x0 > clip[CLIP_LEFT + steep] else clip[CLIP_LEFT + steep]
    end = x1 + 1 if x1 < clip[CLIP_RIGHT + steep] else clip[CLIP_RIGHT + steep]
    low = clip[CLIP_TOP - steep]
    high = clip[CLIP_BOTTOM - steep]
    way = 1 if y1 > y0 else -1
    run = 2 * wide if wide > 0 else 1
    rise = 2 * tall
    error = (start - x0) * rise + wide
    y = y0 + error // run * way
    error %= run
    lit = 0 if ink == INVERT else 0xFF
    flipped = 0 if ink == WHITE else 0xFF
    for x in range(start, end):
        if y >= low and y < high:
            if steep:
                at = x >> 3 << 7 | y
                bit = 1 << (x & 7)
            else:
                at = y >> 3 << 7 | x
                bit = 1 << (y & 7)
            back[at] = (back[at] | bit & lit) ^ bit & flipped
        error += rise
        if error >= run:
            error -= run
            y += way


far_line = interpreted(line)
