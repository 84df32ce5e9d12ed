"""The arena's cells on the screen, drawn whole or a few at a time.

A step changes four cells of a few bytes each. As bytecode, a call of a kernel for each would make
the step a fifth slower, so this writes the bytes itself.
"""

from __future__ import annotations

from monocade.display.pixels import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.display.framebuffer import Framebuffer

    # The part of a row of cells that lies in one page. It holds: the tiles; the buffer index that
    # cell 0 would have; the right shift that puts a column in place after it is raised by 8
    # bits; the mask of the row's bits; and the inverse of that mask.
    Strip = tuple[list[bytes], int, int, int, int]
    Layers = list[list[Strip | None]]  # Each has a strip or None for each row.


class TileGrid:
    """Shows a tile for each of `codes`, which has `stride` cells to a row.

    The cells round the edge are not shown. A tile is `size` column bytes. Nothing is clipped.
    """

    def __init__(self, codes: bytearray, stride: int, size: int, layers: Layers) -> None:
        self._codes = codes
        self._stride = stride
        self._size = size
        self._layers = layers

    def draw(self, screen: Framebuffer) -> None:
        """Draw every cell but those with code 0, which are taken to be there already."""
        back = screen.back
        size = self._size
        screen.drawn = True
        blank = bytearray(self._stride - 2)
        for row in range(1, len(self._layers[0])):
            first = row * self._stride + 1
            codes = self._codes[first : first + self._stride - 2]
            if codes == blank:
                continue
            for layer in self._layers:
                strip = layer[row]
                if strip:
                    tiles, at, shift, mask, keep = strip
                    at += first * size
                    for code in codes:
                        if code:
                            for column in tiles[code]:
                                back[at] = back[at] & keep | column << 8 >> shift & mask
                                at += 1
                        else:
                            at += size

    def redraw(
        self, screen: Framebuffer, cells: Sequence[int], first: int, last: int, extra: int
    ) -> None:
        """Redraw both ends of a snake, without allocating.

        They are `cells[first]` and `cells[last]`, each with the `extra` entries before it.
        """
        codes = self._codes
        stride = self._stride
        size = self._size
        back = screen.back
        for layer in self._layers:
            start = end = -1
            index = first - extra
            while index <= last:
                cell = cells[index]
                index = last - extra if index == first < last - extra else index + 1
                strip = layer[cell // stride]
                if strip:
                    tiles, at, shift, mask, keep = strip
                    at += cell * size
                    if not start - size <= at <= end:
                        if end > 0:
                            screen.mark(start, end)
                        start = end = at
                    elif at < start:
                        start = at
                    for column in tiles[codes[cell]]:
                        back[at] = back[at] & keep | column << 8 >> shift & mask
                        at += 1
                    if at > end:
                        end = at
            if end > 0:
                screen.mark(start, end)


def is_dark(screen: Framebuffer, x: int, y: int, width: int, height: int) -> bool:
    """Tell whether nothing is lit in an area that lies on the screen."""
    back = screen.back
    rows = (1 << height) - 1 << (y & 7)
    start = (y >> 3) * WIDTH + x
    while rows:
        for at in range(start, start + width):
            if back[at] & rows:
                return False
        rows >>= 8
        start += WIDTH
    return True
