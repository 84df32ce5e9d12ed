"""Drawing the board: its frame, the tiles in view and the cursor."""

from __future__ import annotations

from array import array

from monocade.games.mines.board_art import COVERED, HIT, TARGET, TILES
from monocade.games.mines.planes import lowest, span
from monocade.games.mines.viewport import PITCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.looks import Looks
    from monocade.games.mines.viewport import Viewport
    from monocade.screen import Screen

# Columns of the 9x9 pixels around the cursor's tile, with bit 0 at the top.
_BOX = 0b011111110
_TILE = 0b001111100
_CORE = 0b000111000


class Grid:
    """Tiles and cursor go straight into the screen's bytes: a scroll repaints 160 tiles."""

    def __init__(self, view: Viewport, looks: Looks) -> None:
        self._view = view
        self._looks = looks
        self._left = self._top = 0  # The view as last drawn.
        self._cursor = array("H", bytes(18))  # The pixels that the cursor has inverted...
        self._cursor_x = self._cursor_y = 0  # ...and their corner.

    def draw(self, screen: Screen) -> None:
        view = self._view
        self._left = view.left
        self._top = view.top
        self._draw_frame(screen)
        in_view = span(view.left, view.left + view.columns - 1)
        for y in range(view.top, view.top + view.rows):
            self._paint(screen, y, in_view)
        self._looks.unpainted_rows = 0
        self._place_cursor(screen)
        screen.touch(self._cursor_y, 9)

    def scrolled(self) -> bool:
        return self._left != self._view.left or self._top != self._view.top

    def draw_changes(self, screen: Screen) -> None:
        """Update a picture that has not `scrolled`."""
        view = self._view
        looks = self._looks
        rows = looks.unpainted_rows
        old_x = self._cursor_x
        old_y = self._cursor_y
        across = self._pixel_x(view.x) - 2 - old_x
        down = self._pixel_y(view.y) - 2 - old_y
        if not (rows or across or down):
            return
        self._invert_cursor(screen)
        if rows:
            looks.unpainted_rows = 0
            rows &= span(view.top, view.top + view.rows - 1)
            in_view = span(view.left, view.left + view.columns - 1)
            while rows:
                y = lowest(rows)
                rows &= rows - 1
                self._paint(screen, y, looks.unpainted[y] & in_view)
        self._place_cursor(screen)
        if abs(across) + abs(down) <= PITCH:  # Marks spare the search of whole pages.
            left = min(old_x, old_x + across)
            top = min(old_y, old_y + down)
            for page in range(top >> 3, (top + abs(down) + 16) >> 3):
                screen.mark(page << 7 | left, (page << 7 | left) + abs(across) + 9)
        else:
            screen.touch(old_y, 9)
            screen.touch(old_y + down, 9)

    def _pixel_x(self, x: int) -> int:
        return self._view.screen_x + (x - self._left) * PITCH

    def _pixel_y(self, y: int) -> int:
        return self._view.screen_y + (y - self._top) * PITCH

    def _draw_frame(self, screen: Screen) -> None:
        """Draw a line along each edge of the board that is in view. The other sides stay open."""
        view = self._view
        x = view.screen_x - 2
        y = view.screen_y - 2
        width = view.columns * PITCH + 3
        height = view.rows * PITCH + 3
        if not view.top:
            screen.fill(x, y, width, 1)
        if view.top + view.rows == view.height:
            screen.fill(x, y + height - 1, width, 1)
        if not view.left:
            screen.fill(x, y, 1, height)
        if view.left + view.columns == view.width:
            screen.fill(x + width - 1, y, 1, height)

    def _paint(self, screen: Screen, y: int, cells: int) -> None:
        self._looks.unpainted[y] = 0
        if not cells:
            return
        looks = self._looks.cells
        back = screen.back
        top = self._pixel_y(y)
        screen.touch(top, 5)
        up = top & 7
        down = 8 - up
        keep = ~(31 << up)
        keep_below = ~(31 >> down)
        x = lowest(cells)
        at = (top >> 3 << 7) + self._pixel_x(x)
        cell = y << 5 | x
        cells >>= x
        while cells:
            if not cells & 1:
                at += 5
            elif down >= 5:
                for column in TILES[looks[cell]]:
                    back[at] = back[at] & keep | column << up
                    at += 1
            else:
                for column in TILES[looks[cell]]:
                    back[at] = back[at] & keep | column << up & 255
                    back[at + 128] = back[at + 128] & keep_below | column >> down
                    at += 1
            at += 1
            cell += 1
            cells >>= 1

    def _place_cursor(self, screen: Screen) -> None:
        """A box round the tile, which shows a symbol in black and stands clear of covered tiles."""
        view = self._view
        looks = self._looks.cells
        x = view.x
        y = view.y
        cell = y << 5 | x
        look = looks[cell]
        column = _BOX
        if y > view.top and looks[cell - 32] == COVERED:
            column |= 1
        if y + 1 < view.top + view.rows and looks[cell + 32] == COVERED:
            column |= 256
        if look == 0 or look == HIT or look >= TARGET:
            column ^= _TILE
        cursor = self._cursor
        cursor[1] = cursor[7] = _BOX
        cursor[2] = cursor[6] = column
        cursor[3] = cursor[4] = cursor[5] = column ^ _CORE if look == COVERED else column
        cursor[0] = _TILE if x > view.left and looks[cell - 1] == COVERED else 0
        beyond = x + 1 < view.left + view.columns and looks[cell + 1] == COVERED
        cursor[8] = _TILE if beyond else 0
        self._cursor_x = self._pixel_x(x) - 2
        self._cursor_y = self._pixel_y(y) - 2
        self._invert_cursor(screen)

    def _invert_cursor(self, screen: Screen) -> None:
        back = screen.back
        up = self._cursor_y & 7
        at = self._cursor_y >> 3 << 7 | self._cursor_x
        for column in self._cursor:
            back[at] ^= column << up & 255
            back[at + 128] ^= column << up >> 8
            at += 1
