"""The arena's tiles, and where they and the status go. This is in memory only as a game starts."""

from __future__ import annotations

from monocade.display.pixels import HEIGHT, WIDTH
from monocade.games.snake.field import DOOR
from monocade.games.snake.tiles.art import cell_tiles
from monocade.games.snake.tiles.status_layout import status_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.options import Variant
    from monocade.games.snake.view.grid import Layers
    from monocade.games.snake.view.status import Layout

_SCORE_COLUMN = 30


def load(variant: Variant) -> tuple[tuple[int, int], tuple[int, ...], Layers, Layout]:
    """Return the first cell's x and y; the walls, from the left clockwise; and all the rest."""
    size = variant.cell_size
    width = variant.width * size
    height = variant.height * size
    if variant.score_beside:
        x, y = max(2, (WIDTH - _SCORE_COLUMN - width) // 2), (HEIGHT + 1 - height) // 2
    else:
        x, y = (WIDTH + 1 - width) // 2, 8 + (HEIGHT - 8 - height) // 2
    if 8 % size == 0 and y > size:
        y -= y % size  # A cell within one page is half the work.
    spare = size == 3  # These heads fill their cell, its gap included.
    right = min(x + width + spare, WIDTH - 1)
    walls = x - 2, max(0, y - 2), right, min(y + height + spare, HEIGHT - 1)
    tiles = cell_tiles(size, variant.players)
    last_tiles = _on_the_wall(tiles, variant.wrap) if y + height == HEIGHT else tiles
    layers = _layers(variant, x, y, tiles, last_tiles)
    return (x, y), walls, layers, status_layout(variant, x + width)


def _layers(
    variant: Variant, x: int, y: int, tiles: list[bytes], last_tiles: list[bytes]
) -> Layers:
    size = variant.cell_size
    # Where cells straddle pages, even and odd pages get a layer each, so that neighbours in a page
    # are drawn together and sent in one write.
    count = 2 if 8 % size or y % size else 1
    layers: Layers = [[None] * (variant.height + 1) for _ in range(count)]
    for row in range(1, variant.height + 1):
        start = x - (row * (variant.width + 2) + 1) * size
        if row == variant.height:
            tiles = last_tiles
        for page in range(y >> 3, ((y + size - 1) >> 3) + 1):
            shift = 8 * page + 8 - y
            mask = (1 << size) - 1 << 8 >> shift & 0xFF
            layers[page % count][row] = (tiles, page * WIDTH + start, shift, mask, ~mask)
        y += size
    return layers


def _on_the_wall(tiles: list[bytes], dotted: bool) -> list[bytes]:
    """Return the tiles for a row whose gap is the bottom wall.

    The wall is left out under a snake, which would otherwise merge with it.
    """
    size = len(tiles[0])
    line = bytes([(not dotted or x == size - 2) << size - 1 for x in range(size)])
    walled = tiles[:]
    for code in range(DOOR + 1):
        tile = tiles[code]
        walled[code] = bytes([a | b for a, b in zip(tile, line)]) if any(tile) else line
    return walled
