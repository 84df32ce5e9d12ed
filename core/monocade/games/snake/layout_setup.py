"""Where Snake's arena and score sit on the screen, and the tiles cut to fit there.

It is needed only while a game starts, so it hands out plain data and a board can let go of it.
"""

from __future__ import annotations

from monocade.display.framebuffer import HEIGHT, WIDTH
from monocade.games.snake import tile_art
from monocade.games.snake.variant_setup import fits_beside_score
from monocade.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.variant import Variant

    Point = tuple[int, int]
    # The part of a grid row that lies in one page: the buffer index that cell 0 would have, the
    # tiles as they lie in that page, and the bits there that belong to others.
    Strip = tuple[int, list[bytes], int]

HEART = Sprite(".#.#. ##### ##### .###. ..#..")
HOURGLASS = Sprite("##### .###. ..#.. .#.#. #####")
ROUND_WON = Sprite(".###. ##### ##### ##### .###.")
ROUND_TO_WIN = Sprite(".###. #...# #...# #...# .###.")

_SCORE_COLUMN = 30


def _pixels(variant: Variant) -> Point:
    return variant.width * variant.cell_size, variant.height * variant.cell_size


def origin(variant: Variant) -> Point:
    """Return the top left pixel of the top left cell."""
    width, height = _pixels(variant)
    if fits_beside_score(width, height):
        x, y = max(2, (WIDTH - _SCORE_COLUMN - width) // 2), (HEIGHT + 1 - height) // 2
    else:
        x, y = (WIDTH + 1 - width) // 2, 8 + (HEIGHT - 8 - height) // 2
    if 8 % variant.cell_size == 0 and y > variant.cell_size:
        y -= y % variant.cell_size  # A cell within one page is half the work.
    return x, y


def walls(variant: Variant) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom wall.

    An arena that reaches the last pixel row lends its cells' gap row to the bottom wall.
    """
    x, y = origin(variant)
    width, height = _pixels(variant)
    return max(0, x - 2), max(0, y - 2), x + width, min(y + height, HEIGHT - 1)


def layers(variant: Variant) -> list[list[Strip | None]]:
    """Return, for each row of the grid, its strip in each layer. Row 0 is the border.

    One layer does unless cells straddle pages. Then even and odd pages get a layer each, so that
    neighbours within a page are drawn one after the other, and can be sent together.
    """
    size = variant.cell_size
    tiles = tile_art.tiles(size, variant.players)
    x, top = origin(variant)
    bottom = walls(variant)[3]
    shifted: dict[Point, list[bytes]] = {}
    count = 2 if 8 % size or top % size else 1
    result: list[list[Strip | None]] = [[None] * (variant.height + 1) for _ in range(count)]
    for row in range(1, variant.height + 1):
        y = top + (row - 1) * size
        rows_used = (1 << min(size, bottom - y)) - 1
        start = x - (row * (variant.width + 2) + 1) * size
        for page in range(y >> 3, ((y + size - 1) >> 3) + 1):
            shift = y - 8 * page + 8
            mask = rows_used << shift >> 8 & 0xFF
            if (shift, mask) not in shifted:
                moved = {t: bytes([c << shift >> 8 & mask for c in t]) for t in set(tiles)}
                shifted[shift, mask] = [moved[tile] for tile in tiles]
            result[page % count][row] = (page * WIDTH + start, shifted[shift, mask], ~mask)
    return result


def scoreboard(variant: Variant) -> tuple[list[tuple[str, int, int]], tuple[Point, ...], int, bool]:
    """Return the labels, each value's place, the countdown's width, and whether digits are large.

    The values are two scores, two rows of marks, the item's icon and its countdown.
    """
    duel = variant.players == 2
    first = "P1" if duel else "SCORE"
    second = ("CPU" if variant.pilots[1] else "P2") if duel else "BEST" if variant.ranked else ""
    if not fits_beside_score(*_pixels(variant)):
        if duel:
            places = ((13, 0), (95, 0), (26, 0), (108, 0), (49, 0), (58, 1))
        else:
            places = ((25, 0), (110, 0), (42, 0), (0, 0), (62, 0), (71, 1))
        return [(first, 2, 0), (second, 81 if duel else 91, 0)], places, 17, False
    x = min(walls(variant)[2] + 4, WIDTH - 20)
    labels = [(first, x, 1), (second, x, 27)]
    if variant.goal < variant.area and not duel and x <= WIDTH - 31:
        labels.append((f"GOAL {variant.goal}", x, 48))
    places = ((x, 8), (x, 34), (x, 17), (x, 43), (x, 57), (x + 9, 58))
    return labels, places, min(20, WIDTH - x - 9), x <= WIDTH - 23
