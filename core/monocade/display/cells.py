"""Rows of small tiles and a cursor over them, at any y. Nothing here clips or allocates."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.display.framebuffer import Framebuffer

_NARROW = 16  # Up to this width, sending an area is quicker than searching it for changes.


def draw_row(
    screen: Framebuffer,
    tiles: list[bytes],
    codes: bytearray,
    start: int,
    end: int,
    x: int,
    y: int,
    tall: int,
) -> None:
    """Draw `tiles[code]` for each of `codes[start:end]` in a row, with 1 px between them.

    The tiles are `tall` px high, up to 8, and replace what they cover.
    """
    screen.touch(y, tall)
    back = screen.back
    up = y & 7
    down = 8 - up
    rows = (1 << tall) - 1
    keep = ~(rows << up)
    keep_below = ~(rows >> down)
    at = y >> 3 << 7 | x
    for index in range(start, end):
        if down >= tall:
            for column in tiles[codes[index]]:
                back[at] = back[at] & keep | column << up
                at += 1
        else:
            for column in tiles[codes[index]]:
                back[at] = back[at] & keep | column << up & 0xFF
                back[at + 128] = back[at + 128] & keep_below | column >> down
                at += 1
        at += 1


def invert_cursor(screen: Framebuffer, columns: Sequence[int], x: int, y: int) -> None:
    """Invert a picture 9 px high, such as a cursor: a number a column, bit 0 at the top.

    Call `touch_move` afterwards: one area for both places is quicker to send than two.
    """
    back = screen.back
    up = y & 7
    at = y >> 3 << 7 | x
    for column in columns:
        back[at] ^= column << up & 0xFF
        back[at + 128] ^= column << up >> 8
        at += 1


def touch_move(screen: Framebuffer, x: int, y: int, across: int, down: int) -> None:
    """Record the area that holds a cursor at `x`, `y` and the place that it has moved to."""
    if across < 0:
        x += across
        across = -across
    if down < 0:
        y += down
        down = -down
    if across + 9 > _NARROW:
        screen.touch(y, down + 9)
    else:
        for page in range(y >> 3, (y + down + 16) >> 3):
            screen.mark(page << 7 | x, (page << 7 | x) + across + 9)
