"""Drawing. The origin is the top left, and whatever falls off the screen is clipped."""

from __future__ import annotations

from monocade.display.framebuffer import HEIGHT, PAGES, WIDTH, Framebuffer
from monocade.font import MISSING, SMALL, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from monocade.sprite import Sprite

BLACK = 0
WHITE = 1
INVERT = 2

_NARROW = 16  # An area up to this wide is quicker to send as it is than to search for changes.


class Screen(Framebuffer):
    """128x64 pixels. `ink` is WHITE, BLACK or INVERT; sprites and text leave dark pixels alone."""

    def pixel(self, x: int, y: int, ink: int = WHITE) -> None:
        self.fill(x, y, 1, 1, ink)

    def lit(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT and self.back[y >> 3 << 7 | x] >> (y & 7) & 1 == 1

    def fill(self, x: int, y: int, width: int, height: int, ink: int = WHITE) -> None:
        right = x + width if x + width < WIDTH else WIDTH
        bottom = y + height if y + height < HEIGHT else HEIGHT
        x = x if x > 0 else 0
        y = y if y > 0 else 0
        back = self.back
        while y < bottom and x < right:
            top = y & ~7
            mask = (0xFF if bottom - top > 8 else (1 << bottom - top) - 1) >> y - top << y - top
            start = top << 4 | x
            end = start + right - x
            if ink == WHITE:
                for at in range(start, end):
                    back[at] |= mask
            elif ink == BLACK:
                mask = ~mask
                for at in range(start, end):
                    back[at] &= mask
            else:
                for at in range(start, end):
                    back[at] ^= mask
            self._pages |= 1 << (top >> 3)
            y = top + 8

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, height, INVERT)

    def rect(self, x: int, y: int, width: int, height: int, ink: int = WHITE) -> None:
        """Draw a rectangle's outline."""
        if width <= 2 or height <= 2:
            self.fill(x, y, width, height, ink)
        else:
            self.fill(x, y, width, 1, ink)
            self.fill(x, y + height - 1, width, 1, ink)
            self.fill(x, y + 1, 1, height - 2, ink)
            self.fill(x + width - 1, y + 1, 1, height - 2, ink)

    def line(self, x0: int, y0: int, x1: int, y1: int, ink: int = WHITE) -> None:
        """Draw a line that includes both ends, which lie within 10,000 px of the screen."""
        steep = abs(y1 - y0) > abs(x1 - x0)
        if steep:
            x0, y0 = y0, x0
            x1, y1 = y1, x1
        if x0 > x1:
            x0, x1 = x1, x0
            y0, y1 = y1, y0
        run = x1 - x0 or 1
        # Pixels that share a row (a column, if steep) are filled together.
        start = max(x0, 0)
        end = min(x1 + 1, WIDTH)
        while start < end:
            offset = (2 * (start - x0) * abs(y1 - y0) + run) // (2 * run)
            stop = end
            if y1 != y0:
                stop = min(end, x0 - (-run * (2 * offset + 1)) // (2 * abs(y1 - y0)))
            across = y0 + offset if y1 > y0 else y0 - offset
            if steep:
                self.fill(across, start, 1, stop - start, ink)
            else:
                self.fill(start, across, stop - start, 1, ink)
            start = stop

    def sprite(self, sprite: Sprite, x: int, y: int, ink: int = WHITE) -> None:
        self.touch(y, sprite.height)
        for columns in sprite.pages:
            self._stamp(columns, 0, sprite.width, x, y, ink)
            y += 8

    def stamp(self, columns: bytes, x: int, y: int, ink: int = WHITE) -> None:
        """Like `sprite` for one picture of a `sheet`."""
        self.touch(y, 8)
        self._stamp(columns, 0, len(columns), x, y, ink)

    def strip(
        self, tiles: list[bytes], codes: bytearray, start: int, end: int, x: int, y: int, tall: int
    ) -> None:
        """Draw `tiles[code]` for each of `codes[start:end]` in a row, with 1 px between them.

        The tiles are `tall` px high, up to 8, and replace what they cover. It does not clip.
        """
        self.touch(y, tall)
        back = self.back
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

    def flip(self, columns: Sequence[int], x: int, y: int) -> None:
        """Invert a picture 9 px high, such as a cursor: a number a column, bit 0 at the top.

        It does not clip. Call `touch_area` afterwards: one area can cover the place that a cursor
        left and the one it moved to, which is quicker to send than two.
        """
        back = self.back
        up = y & 7
        at = y >> 3 << 7 | x
        for column in columns:
            back[at] ^= column << up & 0xFF
            back[at + 128] ^= column << up >> 8
            at += 1

    def touch_area(self, x: int, y: int, width: int, height: int) -> None:
        """Record that something was drawn in a rectangle that lies on the screen."""
        if width > _NARROW:
            self.touch(y, height)
        else:
            for page in range(y >> 3, (y + height + 7) >> 3):
                self.mark(page << 7 | x, (page << 7 | x) + width)

    def text(self, text: str | bytes, x: int, y: int, font: Font = SMALL, ink: int = WHITE) -> int:
        """Draw one line of text, and return the x at which more would follow.

        ASCII bytes are a third quicker on a board, which looks up each character of a str.
        """
        self.touch(y, font.height)
        columns = font.columns
        starts = font.starts
        widths = font.widths
        back = self.back
        up = y & 7
        down = 8 - up if up + font.height > 8 else 0
        page = y >> 3 << 7
        # Nearly all text is white and wholly on the screen, which needs no call for each glyph.
        last = WIDTH - 5 if ink == WHITE and 0 <= y <= HEIGHT - font.height else -1
        spelt = type(text) is str
        code: Any
        for code in text:
            if spelt:
                code = ord(code)
            if code > 127:
                code = MISSING
            start = starts[code]
            width = widths[code]
            at = page + x
            if not 0 <= x <= last:
                self._stamp(columns, start, width, x, y, ink)
            elif down:
                for i in range(start, start + width):
                    column = columns[i]
                    back[at] |= column << up & 0xFF
                    back[at + 128] |= column >> down
                    at += 1
            else:
                for i in range(start, start + width):
                    back[at] |= columns[i] << up
                    at += 1
            x += width + 1
        return x

    def centred(self, text: str, y: int, font: Font = SMALL, ink: int = WHITE) -> None:
        self.text(text, (WIDTH - font.width(text)) >> 1, y, font, ink)

    def number(
        self, value: int, x: int, y: int, font: Font = SMALL, ink: int = WHITE, digits: int = 1
    ) -> int:
        """Like `text` for a number, padded with zeros to `digits`. It allocates nothing."""
        if value < 0:
            x = self.text("-", x, y, font, ink)
            value = -value
        self.touch(y, font.height)
        place = 1
        while digits > 1 or value // place >= 10:
            place *= 10
            digits -= 1
        while place:
            code = 48 + value // place % 10
            self._stamp(font.columns, font.starts[code], font.widths[code], x, y, ink)
            x += font.widths[code] + 1
            place //= 10
        return x

    def _stamp(self, columns: bytes, start: int, width: int, x: int, y: int, ink: int) -> None:
        """Ink the set bits of some columns, which straddle two pages unless y is aligned."""
        first = start - x if x < 0 else start
        end = start + (width if x + width < WIDTH else WIDTH - x)
        x -= start
        back = self.back
        page = y >> 3
        up = y & 7
        down = 0
        while down < 8:
            if 0 <= page < PAGES:
                at = page * WIDTH + x
                if ink == WHITE:
                    for i in range(first, end):
                        back[at + i] |= columns[i] << up >> down & 0xFF
                elif ink == BLACK:
                    for i in range(first, end):
                        back[at + i] &= ~(columns[i] << up >> down)
                else:
                    for i in range(first, end):
                        back[at + i] ^= columns[i] << up >> down & 0xFF
            down = 8 - up if up else 8
            up = 0
            page += 1
