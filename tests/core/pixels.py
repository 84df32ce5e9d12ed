"""What each way of drawing should do, worked out a pixel at a time, as sets of (x, y)."""

from fractions import Fraction
from functools import cache

from monocade.screen import BLACK, INVERT, WHITE, Screen

INKS = (BLACK, WHITE, INVERT)


def box(x, y, width, height):
    """Return a rectangle's pixels that are on the screen."""
    columns = range(max(x, 0), min(x + width, 128))
    return {(i, j) for i in columns for j in range(max(y, 0), min(y + height, 64))}


EVERYWHERE = box(0, 0, 128, 64)


def column_pixels(columns, x, y):
    return {(x + i, y + j) for i, column in enumerate(columns) for j in range(9) if column >> j & 1}


def lit(buffer):
    return {
        (at & 127, at >> 7 << 3 | bit)
        for at, byte in enumerate(buffer)
        if byte
        for bit in range(8)
        if byte >> bit & 1
    }


def line_pixels(x0, y0, x1, y1):
    if abs(y1 - y0) > abs(x1 - x0):
        return {(x, y) for y, x in line_pixels(y0, x0, y1, x1)}
    (x0, y0), (x1, y1) = sorted([(x0, y0), (x1, y1)])
    slope = Fraction(abs(y1 - y0), x1 - x0 or 1)
    sign = 1 if y1 > y0 else -1
    return {(x0 + i, y0 + sign * int(slope * i + Fraction(1, 2))) for i in range(x1 - x0 + 1)}


def art_pixels(rows, x, y, characters):
    return {
        (x + i, y + j) for j, row in enumerate(rows) for i, c in enumerate(row) if c in characters
    }


@cache
def glyph(character, font):
    screen = Screen()
    advance = screen.text(character, 0, 0, font)
    return lit(screen.back), advance


def text_pixels(text, x, y, font):
    """Return a text's pixels, and the x after it."""
    pixels = set()
    for character in text:
        shape, advance = glyph(character, font)
        pixels |= {(x + i, y + j) for i, j in shape}
        x += advance
    return pixels, x


def random_art(rng, width, height, characters="#."):
    return ["".join(rng.choices(characters, k=width)) for _ in range(height)]


class Model:
    """A screen, the pixels that it should hold, and a panel that gets only what is presented."""

    def __init__(self):
        self.screen = Screen()
        self.panel = bytearray(1024)
        self.pixels = set()
        self.window = EVERYWHERE

    def ink(self, pixels, ink):
        pixels = pixels & self.window
        if ink == WHITE:
            self.pixels |= pixels
        elif ink == BLACK:
            self.pixels -= pixels
        else:
            self.pixels ^= pixels

    def clip(self, *area):
        self.screen.clip(*area)
        self.window = box(*area) if area else EVERYWHERE

    def clear(self):
        self.screen.clear()
        self.pixels = set()
        self.window = EVERYWHERE

    def check(self):
        """End a frame."""
        self.shown = bytes(self.panel)
        self.screen.present(self._send)
        self.clip()
        assert self.panel == self.screen.back
        assert lit(self.panel) == self.pixels

    def _send(self, start, end):
        back, front = self.screen.back, self.shown
        assert start >> 7 == (end - 1) >> 7
        assert back[start] != front[start]
        assert back[end - 1] != front[end - 1]
        self.panel[start:end] = back[start:end]
