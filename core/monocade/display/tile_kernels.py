"""The loop that draws a tile map."""

from monocade.display.compiled import kernel
from monocade.display.pixels import CLIP_LEFT, CLIP_RIGHT, PAGES

# A tile set has the number of each code's tile, then the tiles' pages. Tile 0 is blank.
CODES = 128


@kernel
def tile_page(
    back: bytearray,
    tiles: bytes,
    size: int,
    width: int,
    tall: int,
    upper: bytes,
    lower: bytes,
    count: int,
    clip: bytearray,
    x: int,
    y: int,
    page: int,
) -> None:
    """Cover a page with the foot of one row of cells above the head of the next.

    Both rows have `count` cells. A tile is `width` px wide and `tall` pages high. The page starts
    `x` px into the rows, and `y` px down the upper one.
    """
    if page < 0 or page >= PAGES or size < CODES or width < 1 or width > 16:
        return
    rows = clip[page + 1]
    keep = rows ^ 0xFF
    down = y & 7
    tile_size = (tall & 3) * width
    upper_start = CODES + (y >> 3 & tall - 1 & 1) * width
    lower_start = CODES + (y + 7 >> 3 & tall - 1 & 1) * width
    cell = (x + clip[CLIP_LEFT]) // width
    at = page << 7
    right = at + clip[CLIP_RIGHT]
    at += clip[CLIP_LEFT]
    left = at - (x + clip[CLIP_LEFT]) % width  # Where the cell starts, which may be before `at`.
    size -= width
    while at < right and rows:
        above = below = CODES
        if cell >= 0 and cell < count:
            above = tiles[upper[cell] & CODES - 1] * tile_size + upper_start
            below = tiles[lower[cell] & CODES - 1] * tile_size + lower_start
        if above > size or below > size:
            return
        above -= left
        below -= left
        left += width
        end = left if left < right else right
        if keep:
            while at < end:
                column = (tiles[at + below] << 8 | tiles[at + above]) >> down
                back[at] = back[at] & keep | column & rows
                at += 1
        else:
            while at < end:
                back[at] = (tiles[at + below] << 8 | tiles[at + above]) >> down & 0xFF
                at += 1
        cell += 1
