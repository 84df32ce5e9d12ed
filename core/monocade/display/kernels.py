"""The loops that write the screen's bytes, and compare them. `pixels.py` has the layouts.

Machine code checks no bounds, so each of these clips for itself, whatever numbers it is given. It
trusts only that `back`, `front` and `clip` are the screen's own, and that a `size` is true.

One expression serves for every ink: WHITE lights some pixels, INVERT flips them, and BLACK does one
and then the other. The plain loops beside it are for WHITE, which is by far the most common.
"""

from __future__ import annotations

from monocade.display.compiled import kernel
from monocade.display.pixels import (
    CLIP_BOTTOM,
    CLIP_LEFT,
    CLIP_RIGHT,
    CLIP_TOP,
    GLYPH_GAP,
    GLYPH_HEIGHT,
    GLYPH_NUMBERS,
    GLYPH_PICTURES,
    GLYPH_STRIDE,
    HEIGHT,
    INVERT,
    PAGES,
    SIZE,
    WHITE,
    WIDTH,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    Bytes = bytes | bytearray | memoryview

# A board that cannot load machine code finds this True, and a few callers then take another way.
is_bytecode = False


@kernel
def fill(
    back: bytearray, clip: bytearray, x: int, y: int, width: int, height: int, ink: int
) -> None:
    right = x + width
    bottom = y + height
    if x < clip[CLIP_LEFT]:
        x = clip[CLIP_LEFT]
    if right > clip[CLIP_RIGHT]:
        right = clip[CLIP_RIGHT]
    if y < clip[CLIP_TOP]:
        y = clip[CLIP_TOP]
    if bottom > clip[CLIP_BOTTOM]:
        bottom = clip[CLIP_BOTTOM]
    while y < bottom and x < right:
        start = y >> 3 << 7
        rows = 0xFF << (y & 7) & 0xFF
        y = (y | 7) + 1
        if y > bottom:
            rows &= 0xFF >> y - bottom
        if rows == 0xFF and ink != INVERT:
            column = 0xFF if ink else 0
            for at in range(start + x, start + right):
                back[at] = column
        elif ink == WHITE:
            for at in range(start + x, start + right):
                back[at] |= rows
        elif ink:
            for at in range(start + x, start + right):
                back[at] ^= rows
        else:
            rows = ~rows
            for at in range(start + x, start + right):
                back[at] &= rows


@kernel
def blit(
    back: bytearray,
    pages: Bytes,
    size: int,
    stride: int,
    first: int,
    width: int,
    height: int,
    clip: bytearray,
    x: int,
    y: int,
    ink: int,
) -> None:
    """Ink the set bits of a picture that starts at byte `first`, with `stride` bytes to a page."""
    right = x + width
    if x < clip[CLIP_LEFT]:
        first += clip[CLIP_LEFT] - x
        x = clip[CLIP_LEFT]
    if right > clip[CLIP_RIGHT]:
        right = clip[CLIP_RIGHT]
    if x >= right:
        return
    size -= right - x
    up = y & 7
    page = y >> 3
    if page < -1:
        first -= (page + 1) * stride
        height += (page + 1) * 8
        page = -1
    while height > 0 and page < PAGES and first >= 0 and first <= size:
        # Each page of the picture lies across two of the screen's.
        upper = clip[page + 1]
        lower = clip[page + 2] if up and up + height > 8 else 0
        start = page << 7
        offset = first - x - start
        if ink == WHITE and upper:
            if lower:
                for at in range(start + x, start + right):
                    column = pages[at + offset] << up
                    back[at] |= column & upper
                    back[at + WIDTH] |= column >> 8 & lower
            else:
                for at in range(start + x, start + right):
                    back[at] |= pages[at + offset] << up & upper
        else:
            lit = 0 if ink == INVERT else 0xFF
            flipped = 0 if ink == WHITE else 0xFF
            for at in range(start + x, start + right):
                column = pages[at + offset] << up
                if bits := column & upper:
                    back[at] = (back[at] | bits & lit) ^ bits & flipped
                if bits := column >> 8 & lower:
                    back[at + WIDTH] = (back[at + WIDTH] | bits & lit) ^ bits & flipped
        first += stride
        height -= 8
        page += 1


@kernel
def glyphs(
    back: bytearray,
    table: bytes,
    size: int,
    codes: Bytes,
    count: int,
    clip: bytearray,
    x: int,
    y: int,
    ink: int,
) -> int:
    """Ink the glyphs for `count` codes, and return the x that follows them."""
    if size < GLYPH_PICTURES:
        return x
    stride = table[GLYPH_STRIDE]
    gap = table[GLYPH_GAP]
    up = y & 7
    page = y >> 3
    upper = lower = start = 0
    if page >= -1 and page < PAGES:
        upper = clip[page + 1]
        lower = clip[page + 2] if up + table[GLYPH_HEIGHT] > 8 else 0
        start = page << 7
    # From here on, these count from the buffer's first byte.
    left = start + clip[CLIP_LEFT]
    right = start + clip[CLIP_RIGHT] if upper | lower else left
    pen = start + x
    before = GLYPH_PICTURES - stride
    plain = upper if ink == WHITE else 0
    lit = 0 if ink == INVERT else 0xFF
    flipped = 0 if ink == WHITE else 0xFF
    for index in range(count):
        code = codes[index]
        begin = pen
        pen += table[code]
        if number := table[GLYPH_NUMBERS + code]:
            offset = number * stride + before - begin
            stop = pen - gap
            if begin < left:
                begin = left
            if stop > right:
                stop = right
            if stop + offset > size:
                continue
            if not plain:
                for at in range(begin, stop):
                    column = table[at + offset] << up
                    if bits := column & upper:
                        back[at] = (back[at] | bits & lit) ^ bits & flipped
                    if bits := column >> 8 & lower:
                        back[at + WIDTH] = (back[at + WIDTH] | bits & lit) ^ bits & flipped
            elif lower:
                for at in range(begin, stop):
                    column = table[at + offset] << up
                    back[at] |= column & upper
                    back[at + WIDTH] |= column >> 8 & lower
            else:
                for at in range(begin, stop):
                    back[at] |= table[at + offset] << up & upper
    return pen - start


@kernel
def set_clip(clip: bytearray, left: int, top: int, right: int, bottom: int) -> None:
    clip[CLIP_LEFT] = 0 if left < 0 else left if left < WIDTH else WIDTH
    clip[CLIP_RIGHT] = 0 if right < 0 else right if right < WIDTH else WIDTH
    clip[CLIP_TOP] = top = 0 if top < 0 else top if top < HEIGHT else HEIGHT
    clip[CLIP_BOTTOM] = bottom = 0 if bottom < 0 else bottom if bottom < HEIGHT else HEIGHT
    for page in range(PAGES):
        above = 0xFF if top <= 0 else 0xFF << top & 0xFF if top < 8 else 0
        below = 0 if bottom <= 0 else (1 << bottom) - 1 if bottom < 8 else 0xFF
        clip[page + 1] = above & below
        top -= 8
        bottom -= 8


@kernel
def trim(back: bytearray, front: bytearray, start: int, end: int) -> int:
    """Narrow a span to its first and last changed bytes. Return `start << 16 | end`, or 0."""
    if start < 0 or end > SIZE or start >= end:
        return 0
    while back[start] == front[start]:
        start += 1
        if start == end:
            return 0
    last = end - 1
    while back[last] == front[last]:
        last -= 1
    return start << 16 | last + 1
