"""Drawing through displayio, which knows how to reach any screen that it has been given."""

from __future__ import annotations

from monocade.display.pixels import HEIGHT, PAGES, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.display.framebuffer import Framebuffer


class TilePainter:
    """Each byte of the buffer is the index of a tile, one pixel wide and eight high.

    The picture starts hidden, and displayio draws nothing of it until it is shown.
    """

    def __init__(self, display: Any, displayio: Any, screen: Framebuffer, flip: bool) -> None:
        # At a byte a pixel displayio draws 6% faster than at a bit.
        sheet = displayio.Bitmap(256, 8, 256)
        pixels = memoryview(sheet)
        for row in range(8):
            run = 1 << row
            pixels[256 * row : 256 * row + 256] = (bytes(run) + b"\1" * run) * (128 >> row)
        palette = displayio.Palette(2)
        palette[0] = 0
        palette[1] = 0xFFFFFF
        self._grid = grid = displayio.TileGrid(
            sheet, pixel_shader=palette, width=WIDTH, height=PAGES, tile_width=1, tile_height=8
        )
        grid.flip_x = grid.flip_y = flip  # The display's `rotation` would outlast a reload.
        grid.hidden = True
        scale = min(display.width // WIDTH, display.height // HEIGHT)
        left = (display.width - scale * WIDTH) // 2
        top = (display.height - scale * HEIGHT) // 2
        group = displayio.Group(scale=scale, x=left, y=top)
        group.append(grid)
        display.root_group = group
        self._refresh = display.refresh
        self._back = screen.back

    def send(self, start: int, end: int) -> None:
        """Refresh for each span, as displayio would draw all that lies between two."""
        grid = self._grid
        back = self._back
        for at in range(start, end):
            grid[at] = back[at]
        self._refresh()

    def show(self, shown: bool) -> None:
        """Hiding the picture also darkens a screen whose backlight cannot be set."""
        if self._grid.hidden == shown:
            self._grid.hidden = not shown
            self._refresh()

    def close(self) -> None:
        pass
