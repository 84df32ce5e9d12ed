"""What the player's own games draw with. It is loaded and released with them.

Each operator costs a board a microsecond and each call fifteen, so the common cases are written
out. `a | b | c >= 0` tests several bounds at once, and raises TypeError for a float.
"""

from __future__ import annotations

from monocade.display.cache import NARROW_LINE, Cache
from monocade.display.drawing import BLACK, INVERT, WHITE, Screen
from monocade.display.framebuffer import HEIGHT, WIDTH
from monocade.display.raster import REPLACE, Raster, ink_words, not_whole
from monocade.font import SMALL, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from monocade.display.cache import Runs
    from monocade.display.tile_window import TileWindow
    from monocade.sprite import Sprite

_SMALL_SPRITE = 24  # Up to this width and height, a sprite is cached as runs of words.
_WIDE = 24  # From this width it pays to look for rows that can be copied.
_LONGEST_LINE = WIDTH // 2  # In characters. A longer line cannot fit the screen.
_FREE_FOR_A_PICTURE = 4_000  # Free bytes needed for each tile map picture, which takes 1,300.
_type, _str = type, str  # On a board, looking up a global is much quicker than a built-in.


class GameScreen(Raster):
    """Draws on `owner`'s back buffer, or without one on buffers of its own. `free` is in bytes."""

    def __init__(self, owner: Screen | None = None, free: int = 1 << 20) -> None:
        if owner:
            for name, value in owner.__dict__.items():
                setattr(self, name, value)
            self._unclip()
        else:
            super().__init__()
        self._owner = owner or self
        self._cache = Cache(free)
        self._lines = self._cache.lines
        # Bound methods stored on the instance are found sooner than those on the class.
        for name in ("pixel", "fill", "sprite"):
            setattr(self, name, getattr(self, name))
        self.tile_windows: list[TileWindow] = []  # Those with pictures cached, the newest last.
        self.most_pictures = max(1, free // _FREE_FOR_A_PICTURE)  # Of all tile maps together.

    def start_frame(self) -> GameScreen:
        """End any clipping, and have the whole screen searched for what the game changes."""
        self._owner.touch(0, HEIGHT)
        if self._room < 0:
            self._unclip()
        return self

    def present(self, send: Callable[[int, int], None], across_pages: bool = False) -> None:
        self.start_frame()
        Screen.present(self._owner, send, across_pages)

    def forget(self) -> None:
        self._cache.empty()
        while self.tile_windows:
            self.tile_windows.pop().release()

    def pixel(self, x: int, y: int, ink: int = WHITE) -> None:
        try:
            at = y >> 3 << 7 | x
        except TypeError:
            raise not_whole() from None
        if (x - self._left | y - self._top) < 0 or x >= self._right or y >= self._bottom:
            return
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
                if width < _WIDE:
                    Screen.fill(self, x, y, width, height, ink)
                else:
                    self._fill_wide(x, y, width, height, ink)
                return
        except TypeError:
            raise not_whole() from None
        back = self.back
        bits = (1 << height) - 1 << (y & 7)
        x |= y >> 3 << 7
        if bits < 0x100 and ink == WHITE:
            if width == 2:  # Common for shots and balls, and a tenth quicker without the loop.
                back[x] |= bits
                back[x + 1] |= bits
                return
            for at in range(x, x + width):
                back[at] |= bits
        elif bits < 0x10000 and ink == WHITE:
            below = bits >> 8
            bits &= 0xFF
            for at in range(x, x + width):
                back[at] |= bits
                back[at + 128] |= below
        else:
            while bits:
                keep = -1 if ink == INVERT else ~bits
                flip = bits & 0xFF if ink else 0
                for at in range(x, x + width):
                    back[at] = back[at] & keep ^ flip
                bits >>= 8
                x += 128

    def rect(self, x: int, y: int, width: int, height: int, ink: int = WHITE) -> None:
        """Draw a rectangle's outline."""
        try:
            free = (x | y | 128 - x - width | self._room - y - height) >= 0
        except TypeError:
            raise not_whole() from None
        if free and ink == WHITE and 2 < width < 24 and 2 < height < 24:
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
            Screen.rect(self, x, y, width, height, ink)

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
        except AttributeError:
            raise TypeError("sprite() takes a Sprite, such as Sprite(art)") from None
        if runs is None or (x | y | 128 - x - sprite.width | self._room - y - sprite.height) < 0:
            # Off to one side, like most sprites in a scrolling game.
            if (127 - x | x + sprite.width) < 0:
                return
            if layers := sprite.layers:
                self._layers(layers[0], layers[1], x, y, ink)
                return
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

    def text(self, text: str | bytes, x: int, y: int, font: Font = SMALL, ink: int = WHITE) -> int:
        """Draw one line of text, and return the x at which more would follow."""
        try:
            x |= y & 0
        except TypeError:
            raise not_whole() from None
        codes: Any = text
        if _type(text) is _str:
            if width := self._kept_line(text, x, y, font, ink):
                return x + width
            codes = codes.encode("utf-8", "replace")
            if width is None and len(codes) <= _LONGEST_LINE and self._cache.is_due(text):
                self._cache.add_line(text, codes, font, y << 1 & 14 | x & 1)
        elif _type(codes) is int:
            raise TypeError("text() takes a str: use number() for a number")
        return self._write(codes, False, x, y, font, ink)

    def _kept_line(self, key: object, x: int, y: int, font: Font, ink: int) -> int | None:
        """Draw a line from the cache and return its width.

        Return None if it is not cached, or 0 if it is cached but would need clipping.
        """
        place = y << 1 & 14 | x & 1
        for its_font, its_place, pages, width in self._lines.get(key, ()):
            if its_font is font and its_place == place | (width > NARROW_LINE):
                if width > NARROW_LINE:
                    self.blit(pages, width, x, y & ~7, ink)
                elif (x | y | 128 - x - width | self._room - y - font.height) < 0:
                    return 0
                else:
                    at = y >> 3 << 6 | x >> 1
                    for words in pages:
                        ink_words(self._words, at, words, ink)
                        at += 64
                return width
        return None

    def centred(self, text: str, y: int, font: Font = SMALL, ink: int = WHITE) -> None:
        for its_font, _, _, width in self._lines.get(text, ()) if _type(text) is _str else ():
            if its_font is font:
                width -= width > 0
                break
        else:
            width = font.width(text.encode("utf-8", "replace") if _type(text) is _str else text)
        self.text(text, (WIDTH - width) >> 1, y, font, ink)

    def number(
        self, value: int, x: int, y: int, font: Font = SMALL, ink: int = WHITE, digits: int = 1
    ) -> int:
        """Like `text` for a number, padded with zeros to `digits`."""
        try:
            x |= (y | value | digits) & 0
        except TypeError:
            raise not_whole() from None
        if 0 < digits < 10 and -1_000_000_000 < value < 1_000_000_000:
            if digits > 2 or value > 99:  # A shorter number is drawn as quickly without the cache.
                key = (value & 0x3FFFFFF) << 4 | digits if not value >> 26 else -1
                if width := self._kept_line(key, x, y, font, ink):
                    return x + width
                if width is None and key > 0 and self._cache.is_due(key):
                    codes = b"0" * (digits - len(str(value))) + str(value).encode()
                    self._cache.add_line(key, codes, font, y << 1 & 14 | x & 1)
            return Screen.number(self, value, x, y, font, ink, digits)
        text = str(abs(value))
        return self.text("-" * (value < 0) + "0" * (digits - len(text)) + text, x, y, font, ink)

    def _layers(self, dark: Sprite | None, light: Sprite, x: int, y: int, ink: int) -> None:
        if dark:
            self.sprite(dark, x, y, BLACK)
        elif ink == WHITE and not (y | light.height) & 7:
            self.blit(light.pages, light.width, x, y, REPLACE)
            return
        else:
            self.fill(x, y, light.width, light.height, BLACK)
        self.sprite(light, x, y, ink)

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
        if width > _SMALL_SPRITE or height > _SMALL_SPRITE:
            up = y & 7
            pages = sprite.cached.get(up) if up else sprite.pages
            if not pages:
                sprite.missed = not sprite.missed
                pages = None if sprite.missed else self._cache.add_pages(sprite, up)
            if pages:
                self.blit(pages, width, x, y - up, ink)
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
                runs = None if sprite.missed else self._cache.add_runs(sprite, key)
            if runs is not None:
                return runs
        self._blit(sprite.pages, width, height, x, y, ink)
        return None
