"""The cursor, the part of the board that is in view, and where things are on the screen."""

from __future__ import annotations

from monocade.games.mines.art import BLANK_FACE
from monocade.games.mines.field import lowest

PITCH = 6  # A 5 px tile and a gap, in which the cursor is drawn.
SIDE_WIDTH = 27

_MOST_COLUMNS = 16
_MOST_ROWS = 10
_MARGIN = 2  # Cells kept in view beyond the cursor, enough to read its neighbours' neighbours.
_SIDE_ROOM = 30


def _clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


class Viewport:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.columns = min(width, _MOST_COLUMNS)
        self.rows = min(height, _MOST_ROWS)
        self.scrolls = self.columns < width or self.rows < height
        self.x = width // 2  # The cursor, which is always in view.
        self.y = height // 2
        self.left = self.top = 0  # The first column and row in view.
        self._centre(self.x, self.y)

        # A narrow board stands between two status columns, and a wide one has a single column.
        frame = self.columns * PITCH + 3
        self.two_sides = frame + 2 * _SIDE_ROOM <= 128
        room = 128 if self.two_sides else 129 - _SIDE_ROOM
        self.screen_x = (room - frame) // 2 + 2  # The first tile's corner.
        self.screen_y = (_MOST_ROWS - self.rows) * PITCH // 2 + 2
        self.right_x = 99 if self.two_sides else 128 - SIDE_WIDTH
        self.left_x = 1 if self.two_sides else self.right_x
        self.face_x = self.left_x + 6
        self.face_y = 20
        # The map of a board that scrolls has a pixel for each 2x2 cells.
        self.map_width = (width + 1) // 2
        self.map_height = (height + 1) // 2
        self.map_x = self.left_x + (SIDE_WIDTH - self.map_width) // 2
        self.map_y = 57 - (self.map_height + 1) // 2

    def go(self, x: int, y: int, margin: int = _MARGIN) -> None:
        """Put the cursor on a cell, wrapping round the edges, and scroll to follow it."""
        self.x = x = x % self.width
        self.y = y = y % self.height
        left = _clamp(self.left, x + margin + 1 - self.columns, x - margin)
        top = _clamp(self.top, y + margin + 1 - self.rows, y - margin)
        if self.scrolls and (left != self.left or top != self.top):
            self.scroll_to(left, top)

    def go_showing(self, x: int, y: int, plane: list[int]) -> None:
        """Put the cursor on a cell, with the cells of `plane` in view too as far as they fit."""
        for margin in (1, 0):
            for row in range(self.height):
                cells = plane[row]
                while cells:
                    self.go(lowest(cells), row, margin)
                    cells &= cells - 1
        self.go(x, y, 1)

    def _centre(self, x: int, y: int) -> None:
        self.scroll_to(x - self.columns // 2, y - self.rows // 2)

    def scroll_to(self, left: int, top: int) -> None:
        self.left = left = _clamp(left, 0, self.width - self.columns)
        self.top = top = _clamp(top, 0, self.height - self.rows)
        self.x = _clamp(self.x, left, left + self.columns - 1)
        self.y = _clamp(self.y, top, top + self.rows - 1)

    def point_at(self, x: int, y: int) -> bool:
        """Put the cursor on the cell at a pixel, without scrolling. Return whether there is one."""
        column = (x - self.screen_x) // PITCH
        row = (y - self.screen_y) // PITCH
        if not (0 <= column < self.columns and 0 <= row < self.rows):
            return False
        self.x = self.left + column
        self.y = self.top + row
        return True

    def face_area(self) -> tuple[int, int, int, int]:
        return self.face_x, self.face_y, BLANK_FACE.width, BLANK_FACE.height

    def on_face(self, x: int, y: int) -> bool:
        return 0 <= x - self.face_x < BLANK_FACE.width and 0 <= y - self.face_y < BLANK_FACE.height

    def on_map(self, x: int, y: int) -> bool:
        """The map is small, so 2 px around it count as well."""
        inside = -2 <= x - self.map_x < self.map_width + 2
        return self.scrolls and inside and -2 <= y - self.map_y < self.map_height + 2

    def follow_map(self, x: int, y: int) -> None:
        self._centre((x - self.map_x) * 2, (y - self.map_y) * 2)
