"""The screen that the menus and all games draw on.

The origin is the top left, and whatever falls outside the screen or its clip is left out. Each call
checks its arguments, and hands the work to a kernel.
"""

from __future__ import annotations

from struct import pack_into

from monocade.display import kernels
from monocade.display.framebuffer import ALL, Framebuffer
from monocade.display.pixels import (
    BLACK,
    CLIP_LEFT,
    CLIP_RIGHT,
    HEIGHT,
    INVERT,
    MASKED,
    PAGES,
    WHITE,
    WIDTH,
)
from monocade.font import SMALL, Font, codes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from monocade.sprite import Sprite

# Machine code has only 32 bits. A kernel that adds coordinates is given none beyond FAR, and one
# that multiplies them none beyond NEAR. `(a + FAR | b + FAR) >> FAR_BITS` is 0 if both lie within
# FAR of the origin, and raises TypeError if one is not a whole number.
FAR_BITS = 28
FAR = 1 << FAR_BITS - 1
NEAR_BITS = 14
NEAR = 1 << NEAR_BITS - 1

_NO_CLIP = b"\0" + b"\xff" * PAGES + bytes((0, 0, WIDTH, 0, HEIGHT))
_DIGITS = 9
_BUFFERS = (bytes, bytearray, memoryview)


def not_whole() -> TypeError:
    return TypeError("coordinates and sizes must be whole numbers: use // or int()")


def not_bytes() -> TypeError:
    """A kernel would take a number for an address, and believe a subclass's false length."""
    return TypeError("pixels must be bytes")


def known_ink(ink: object) -> int:
    """Return one of the three inks, which is all that a kernel can take."""
    return INVERT if ink == INVERT else WHITE if ink else BLACK


def _brought_near(x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
    """Cut a rectangle down to a size that a kernel can take."""
    left, top, right, bottom = [min(max(at, -NEAR), NEAR) for at in (x, y, x + width, y + height)]
    return left, top, right - left, bottom - top


class Screen(Framebuffer):
    """128x64 pixels. `ink` is WHITE, BLACK or INVERT.

    Drawing allocates only for text that is a str, a sprite's first flip and the first line.
    """

    def __init__(self) -> None:
        super().__init__()
        self._lines: tuple[Callable[..., None], ...] = ()  # Kernels, while a scene draws lines.
        self._clip = bytearray(_NO_CLIP)
        self.clipped = False
        digits = memoryview(bytearray(_DIGITS))
        self._last_digits = [digits[first:] for first in range(_DIGITS)]

    def clip(self, x: int = 0, y: int = 0, width: int = WIDTH, height: int = HEIGHT) -> None:
        """Confine drawing to a rectangle until the next `clip`, `clear` or frame."""
        try:
            far = (x + FAR | y + FAR | width | height) >> FAR_BITS
        except TypeError:
            raise not_whole() from None
        if far:
            x, y, width, height = _brought_near(x, y, width, height)
        self.clipped = x > 0 or y > 0 or x + width < WIDTH or y + height < HEIGHT
        if self.clipped:
            kernels.set_clip(self._clip, x, y, x + width, y + height)
        else:
            self._clip[ALL] = _NO_CLIP

    def clear(self) -> None:
        """Make every pixel dark, and end any clipping."""
        pack_into("1024s", self._back, 0, b"")  # It pads with zeros.
        self.drawn = True
        if self.clipped:
            self.clip()

    def pixel(self, x: int, y: int, ink: int = WHITE) -> None:
        try:
            at = y >> 3 << 7 | x
        except TypeError:
            raise not_whole() from None
        clip = self._clip
        if 0 <= y < HEIGHT and clip[CLIP_LEFT] <= x < clip[CLIP_RIGHT]:
            bit = 1 << (y & 7) & clip[(y >> 3) + 1]
            self.drawn = True
            if ink == INVERT:
                self._back[at] ^= bit
            elif ink:
                self._back[at] |= bit
            else:
                self._back[at] &= ~bit

    def lit(self, x: int, y: int) -> bool:
        try:
            at = y >> 3 << 7 | x
        except TypeError:
            raise not_whole() from None
        return 0 <= x < WIDTH and 0 <= y < HEIGHT and self._back[at] >> (y & 7) & 1 == 1

    def fill(self, x: int, y: int, width: int, height: int, ink: int = WHITE) -> None:
        try:
            far = (x + FAR | y + FAR | width | height) >> FAR_BITS
        except TypeError:
            raise not_whole() from None
        if far:
            x, y, width, height = _brought_near(x, y, width, height)
        if ink != WHITE:
            ink = known_ink(ink)
        if not self.drawn:
            self.mark_area(x, y, width, height)
        kernels.fill(self._back, self._clip, x, y, width, height, ink)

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
        """Draw a line that includes both its ends."""
        try:
            far = (x0 + NEAR | y0 + NEAR | x1 + NEAR | y1 + NEAR) >> NEAR_BITS
        except TypeError:
            raise not_whole() from None
        if x0 == x1 or y0 == y1:
            self.fill(min(x0, x1), min(y0, y1), abs(x1 - x0) + 1, abs(y1 - y0) + 1, ink)
        else:
            if not self._lines:
                from monocade.display.lines import NEAR_AND_FAR

                self._lines = NEAR_AND_FAR
            self.drawn = True
            draw = self._lines[1 if far else 0]
            draw(self._back, self._clip, x0, y0, x1, y1, known_ink(ink))

    def sprite(
        self, sprite: Sprite, x: int, y: int, ink: int = WHITE, frame: int = 0, flip: int = 0
    ) -> None:
        """Draw a sprite's `#` pixels in `ink`, and make its `o` pixels dark."""
        try:
            if flip:
                sprite = sprite.pose(frame, flip)
            pages = sprite.pages
            width = sprite.width
            first = frame and frame % sprite.frames * width
            if (x + FAR | y + FAR | first) >> FAR_BITS:
                return
        except TypeError:
            raise not_whole() from None
        except AttributeError:
            raise TypeError("sprite() takes a Sprite, such as Sprite(art)") from None
        if type(pages) is not bytes:
            raise not_bytes()
        height = sprite.height
        stride = sprite.strip_width
        back = self._back
        clip = self._clip
        size = len(pages)
        backing = sprite.backing
        if backing == MASKED:
            dark = first + (size >> 1)
            kernels.blit(back, pages, size, stride, dark, width, height, clip, x, y, BLACK)
        elif backing:
            kernels.fill(back, clip, x, y, width, height, BLACK)
        if ink != WHITE:
            ink = known_ink(ink)
        self.drawn = True
        kernels.blit(back, pages, size, stride, first, width, height, clip, x, y, ink)

    def stamp(self, columns: bytes | memoryview, x: int, y: int, ink: int = WHITE) -> None:
        """Like `sprite` for one picture of a `sheet`."""
        if type(columns) not in _BUFFERS:
            raise not_bytes()
        if not (x + FAR | y + FAR) >> FAR_BITS:
            size = len(columns)
            self.drawn = True
            kernels.blit(self._back, columns, size, 0, 0, size, 8, self._clip, x, y, known_ink(ink))

    def paste(self, columns: bytes | memoryview, x: int, page: int) -> None:
        """Replace a run of one page's columns, in a single copy if the clip allows."""
        clip = self._clip
        rows = clip[page + 1] if 0 <= page < PAGES else 0
        if rows == 0xFF:
            end = x + len(columns)
            left = x if x > clip[CLIP_LEFT] else clip[CLIP_LEFT]
            right = end if end < clip[CLIP_RIGHT] else clip[CLIP_RIGHT]
            if left < right:
                self.back_pages[page][left:right] = columns[left - x : right - x]
                self.drawn = True
        elif rows:
            self.fill(x, 8 * page, len(columns), 8, BLACK)
            self.stamp(columns, x, 8 * page)

    def text(self, text: Any, x: int, y: int, font: Font = SMALL, ink: int = WHITE) -> int:
        """Draw one line, from a str or bytes of UTF-8. Return the x at which more would follow."""
        if type(text) is str:
            text = text.encode("utf-8", "replace")
        elif type(text) not in _BUFFERS:
            text = codes_of(text)
        try:
            far = (x + FAR | y + FAR) >> FAR_BITS
        except TypeError:
            raise not_whole() from None
        if far:
            return x + self.text(text, 0, HEIGHT, font)
        if ink != WHITE:
            ink = known_ink(ink)
        table = font.table
        if type(table) is not bytes:
            raise not_bytes()
        self.drawn = True
        return kernels.glyphs(self._back, table, len(table), text, len(text), self._clip, x, y, ink)

    def centred(self, text: str, y: int, font: Font = SMALL, ink: int = WHITE) -> None:
        codes = codes_of(text)
        self.text(codes, WIDTH - font.width(codes) >> 1, y, font, ink)

    def number(
        self, value: int, x: int, y: int, font: Font = SMALL, ink: int = WHITE, digits: int = 1
    ) -> int:
        """Like `text` for a whole number, padded with zeros to `digits`."""
        if not isinstance(value + digits, int):
            raise not_whole()
        if value < 0:
            x = self.text(b"-", x, y, font, ink)
            value = -value
        if value >= 1_000_000_000 or not 0 < digits <= _DIGITS:
            text = str(value)
            return self.text("0" * (digits - len(text)) + text, x, y, font, ink)
        codes = self._last_digits[0]
        first = _DIGITS
        while value or first > _DIGITS - digits:
            first -= 1
            codes[first] = 48 + value % 10
            value //= 10
        return self.text(self._last_digits[first], x, y, font, ink)
