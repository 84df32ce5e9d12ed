"""Drawing. The origin is the top left, and whatever falls outside the clip is left out.

Each operator costs a board a microsecond and each call fifteen, so the common cases are written
out. `a | b | c >= 0` tests several bounds at once, and raises TypeError for a float.
"""

from __future__ import annotations

from monocade.display.framebuffer import HEIGHT, WIDTH, not_whole
from monocade.display.raster import BLACK, INVERT, REPLACE, WHITE, Raster, letter, text_columns
from monocade.font import SMALL, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from monocade.display.cache import Cache, Lines, Runs
    from monocade.display.tile_window import TileWindow
    from monocade.sprite import Sprite

_NARROW = 16  # An area up to this wide is quicker to send as it is than to search for changes.
_SMALL_SPRITE = 24  # Up to this width and height, a sprite is cached as runs of words.
_DRAWS_TO_CACHE = 4  # Caching a text costs about as much as it saves in this many draws.
_COUNTED_TEXTS = 64
_LONGEST_CACHED_TEXT = 48
_DIGITS = 9
_type, _str, _len = type, str, len  # A board finds a module's names far sooner than built-in ones.


class Screen(Raster):
    """128x64 pixels. `ink` is WHITE, BLACK or INVERT; sprites and text leave dark pixels alone."""

    def __init__(self) -> None:
        super().__init__()
        self._digits = digits = memoryview(bytearray(_DIGITS))
        self._last_digits = [digits[first:] for first in range(_DIGITS)]
        self._one_row = [b""]
        self._cache: Cache | None = None
        self._lines: Lines = {}
        self._text_draws: dict[str, int] = {}
        self.tile_windows: list[TileWindow] = []  # Those that hold pictures, the newest last.

    def forget(self) -> None:
        """Release what has been cached, and with it the sprites that it was made from."""
        if self._cache:
            self._cache.empty()
            self._cache = None
        self._text_draws.clear()
        while self.tile_windows:
            self.tile_windows.pop().release()

    def pixel(self, x: int, y: int, ink: int = WHITE) -> None:
        try:
            at = y >> 3 << 7 | x
        except TypeError:
            raise not_whole() from None
        if (x | y | 127 - x | self._room + ~y) < 0:
            if x < self._left or x >= self._right or y < self._top or y >= self._bottom:
                return
            self._pages |= 1 << (y >> 3)
        if ink == WHITE:
            self.back[at] |= 1 << (y & 7)
        elif ink:
            self.back[at] ^= 1 << (y & 7)
        else:
            self.back[at] &= ~(1 << (y & 7))

    def lit(self, x: int, y: int) -> bool:
        try:
            at = y >> 3 << 7 | x
        except TypeError:
            raise not_whole() from None
        return 0 <= x < WIDTH and 0 <= y < HEIGHT and self.back[at] >> (y & 7) & 1 == 1

    def fill(self, x: int, y: int, width: int, height: int, ink: int = WHITE) -> None:
        try:
            if (x | y | 128 - x - width | self._room - y - height) < 0 or (width | height) >> 4:
                self._area(x, y, x + width, y + height, ink)
                return
        except TypeError:
            raise not_whole() from None
        back = self.back
        bits = (1 << height) - 1 << (y & 7)
        x |= y >> 3 << 7
        if ink != WHITE or bits > 0xFFFF:
            while bits:
                keep = -1 if ink == INVERT else ~bits
                flip = bits & 0xFF if ink else 0
                for at in range(x, x + width):
                    back[at] = back[at] & keep ^ flip
                bits >>= 8
                x += 128
        elif bits < 0x100:
            for at in range(x, x + width):
                back[at] |= bits
        else:
            for at in range(x, x + width):
                back[at] |= bits & 0xFF
                back[at + 128] |= bits >> 8

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, height, INVERT)

    def rect(self, x: int, y: int, width: int, height: int, ink: int = WHITE) -> None:
        """Draw a rectangle's outline."""
        try:
            free = (x | y | 128 - x - width | self._room - y - height) >= 0
        except TypeError:
            raise not_whole() from None
        if width <= 2 or height <= 2:
            self.fill(x, y, width, height, ink)
        elif free and ink == WHITE and width < 24 and height < 24:
            back = self.back
            sides = (1 << height) - 1 << (y & 7)
            ends = (1 << height - 1 | 1) << (y & 7)
            x |= y >> 3 << 7
            width -= 1
            while sides:
                back[x] |= sides & 0xFF
                back[x + width] |= sides & 0xFF
                if mask := ends & 0xFF:
                    for at in range(x + 1, x + width):
                        back[at] |= mask
                sides >>= 8
                ends >>= 8
                x += 128
        else:
            right = x + width
            bottom = y + height
            self._area(x, y, right, y + 1, ink)
            self._area(x, bottom - 1, right, bottom, ink)
            self._area(x, y + 1, x + 1, bottom - 1, ink)
            self._area(right - 1, y + 1, right, bottom - 1, ink)

    def line(self, x0: int, y0: int, x1: int, y1: int, ink: int = WHITE) -> None:
        """Draw a line that includes both ends, which lie within 10,000 px of the screen."""
        try:
            slanted = (x0 ^ x1) * (y0 ^ y1 and 1)
        except TypeError:
            raise not_whole() from None
        if slanted:
            self._slant(x0, y0, x1, y1, ink)
        elif x0 < x1 or y0 < y1:
            self.fill(x0, y0, x1 - x0 + 1, y1 - y0 + 1, ink)
        else:
            self.fill(x1, y1, x0 - x1 + 1, y0 - y1 + 1, ink)

    def sprite(
        self, sprite: Sprite, x: int, y: int, ink: int = WHITE, frame: int = 0, flip: int = 0
    ) -> None:
        """Draw a sprite's `#` pixels in `ink`, and make its `o` pixels dark."""
        if frame or flip:
            sprite = sprite.pose(frame, flip)
        try:
            runs = sprite.runs[y << 1 & 14 | x & 1]
        except TypeError:
            raise not_whole() from None
        if runs is None or (x | y | 128 - x - sprite.width | self._room - y - sprite.height) < 0:
            runs = self._runs_or_draw(sprite, x, y, ink)
            if runs is None:
                return
        words = self._words
        x = (y >> 3 << 6) + (x >> 1)
        if ink == WHITE:
            for at, a, b, c, d, e in runs:
                at += x
                words[at] |= a
                if b:
                    words[at + 1] |= b
                if c:
                    words[at + 2] |= c
                if d:
                    words[at + 3] |= d
                if e:
                    words[at + 4] |= e
        elif ink:
            for at, a, b, c, d, e in runs:
                at += x
                words[at] ^= a
                if b:
                    words[at + 1] ^= b
                if c:
                    words[at + 2] ^= c
                if d:
                    words[at + 3] ^= d
                if e:
                    words[at + 4] ^= e
        else:
            for at, a, b, c, d, e in runs:
                at += x
                words[at] &= ~a
                if b:
                    words[at + 1] &= ~b
                if c:
                    words[at + 2] &= ~c
                if d:
                    words[at + 3] &= ~d
                if e:
                    words[at + 4] &= ~e

    def stamp(self, columns: bytes, x: int, y: int, ink: int = WHITE) -> None:
        """Draw one picture of a `sheet`. Up to 16 px wide and unclipped, it allocates nothing."""
        self._one_row[0] = columns
        self.blit(self._one_row, len(columns), 8, x, y, ink)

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

        A str that keeps coming is cached. ASCII bytes are not, and in WHITE allocate nothing.
        """
        try:
            up = (x & 0 | y) & 7
        except TypeError:
            raise not_whole() from None
        codes: Any = text
        if _type(text) is _str:
            for its_font, its_up, pages, width in self._lines.get(codes, ()):
                if its_up == up and its_font is font:
                    self._blit_wide(pages, width, x, y - up, ink)
                    return x + width
            draws = self._text_draws
            draws[codes] = count = draws.get(codes, 0) + 1
            codes = codes.encode("utf-8", "replace")
            if _len(draws) > _COUNTED_TEXTS or _len(codes) > _LONGEST_CACHED_TEXT:
                draws.clear()
            elif not count % _DRAWS_TO_CACHE:
                self._open_cache().add_line(text, codes, font, up)
        return self._letter(codes, x, y, font, ink)

    def centred(self, text: str, y: int, font: Font = SMALL, ink: int = WHITE) -> None:
        self.text(text, (WIDTH - font.width(text)) >> 1, y, font, ink)

    def number(
        self, value: int, x: int, y: int, font: Font = SMALL, ink: int = WHITE, digits: int = 1
    ) -> int:
        """Like `text` for a number, padded with zeros to `digits`. WHITE allocates nothing."""
        try:
            x |= (y | value | digits) & 0
        except TypeError:
            raise not_whole() from None
        if value < 0:
            x = self._letter(b"-", x, y, font, ink)
            value = -value
        if digits > _DIGITS or value >= 1_000_000_000:
            x = self.number(value // 1_000_000_000, x, y, font, ink, digits - _DIGITS)
            value %= 1_000_000_000
            digits = _DIGITS
        codes = self._digits
        first = _DIGITS
        padded = _DIGITS - digits if digits > 0 else _DIGITS - 1
        while value or first > padded:
            first -= 1
            codes[first] = 48 + value % 10
            value //= 10
        return self._letter(self._last_digits[first], x, y, font, ink)

    def _letter(self, codes: bytes | memoryview, x: int, y: int, font: Font, ink: int) -> int:
        """Draw glyphs straight into the buffer if they are WHITE and unclipped."""
        if ink == WHITE and x >= self._left and self._top <= y <= self._bottom - font.height:
            room = self._right - x
            if _len(codes) * 6 <= room or font.width(codes) <= room:
                self._pages |= (3 if (y & 7) + font.height > 8 else 1) << (y >> 3)
                row = y >> 3 << 7
                return letter(codes, font, self._words, row + x, y & 7) - row
        if y >= self._bottom or y + font.height <= self._top or x >= self._right:
            return x + font.width(codes) + 1 if codes else x
        columns = text_columns(codes, font)
        self.blit((columns,), len(columns), font.height, x, y, ink)
        return x + len(columns)

    def _runs_or_draw(self, sprite: Sprite, x: int, y: int, ink: int) -> Runs | None:
        """Return the cached runs for a small sprite at this place, or else draw it here."""
        width = sprite.width
        height = sprite.height
        # How much is cut from each side, where that is positive.
        left = self._left - x
        right = x + width - self._right
        top = self._top - y
        bottom = y + height - self._bottom
        if left >= width or right >= width or top >= height or bottom >= height:
            return None
        if sprite.layers:
            dark, light = sprite.layers
            if dark:
                self.sprite(dark, x, y, BLACK)
            elif ink == WHITE and not (y | height) & 7:
                self.blit(light.pages, width, height, x, y, REPLACE)
                return None
            else:
                self._area(x, y, x + width, y + height, BLACK)
            self.sprite(light, x, y, ink)
            return None
        if width > _SMALL_SPRITE or height > _SMALL_SPRITE:
            up = y & 7
            pages = sprite.cached.get(up) if up else sprite.pages
            if not pages:
                sprite.missed = not sprite.missed
                pages = None if sprite.missed else self._open_cache().add_pages(sprite, up)
            if pages:
                self.blit(pages, width, height + up, x, y - up, ink)
                return None
        else:
            key = y << 1 & 14 | x & 1
            if left > 0:
                key |= left << 4
            if right > 0:
                key |= right << 9
            if top > 0:
                key |= top << 14
            if bottom > 0:
                key |= bottom << 19
            runs: Runs | None = sprite.cached.get(key) if key > 15 else sprite.runs[key]
            if runs is None:
                sprite.missed = not sprite.missed
                runs = None if sprite.missed else self._open_cache().add_runs(sprite, key)
            if runs is not None:
                if self._room < 0 and not self._clipped:
                    self._pages = 0xFF
                    self._room = HEIGHT
                return runs
        self.blit(sprite.pages, width, height, x, y, ink)
        return None

    def _open_cache(self) -> Cache:
        if not self._cache:
            from monocade.display.cache import Cache  # The built-in games never need it.

            self._cache = Cache(self._lines)
        return self._cache
