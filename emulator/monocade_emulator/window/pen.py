"""The window's colours, and drawing in one of its areas with the console's own fonts."""

from functools import lru_cache

import pygame

from monocade.font import LARGE, Font
from monocade.screen import WIDTH, Screen
from monocade_emulator.window.oled import Colour

BACKDROP = (12, 13, 17)
BODY = (33, 36, 45)
RIM = (54, 59, 73)
WELL = (19, 21, 27)
CAP = (62, 68, 84)
TEXT = (226, 231, 240)
DIM = (140, 149, 168)
ACCENT = (86, 204, 255)
CORAL = (238, 84, 92)
AMBER = (255, 192, 72)


class Pen:
    """Draws within `area`, in coordinates of `unit` pixels from its top left."""

    def __init__(self, surface: pygame.Surface, area: pygame.Rect, unit: int) -> None:
        self.surface = surface
        self.area = area
        self.unit = unit
        self.width = area.width // unit
        self.height = area.height // unit

    def rect(self, x: int, y: int, width: int, height: int) -> pygame.Rect:
        unit = self.unit
        return pygame.Rect(x * unit, y * unit, width * unit, height * unit).move(self.area.topleft)

    def fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.surface.fill(colour, self.rect(x, y, width, height))

    def slab(self, x: int, y: int, width: int, height: int, colour: Colour, radius: int) -> None:
        rounded(self.surface, self.rect(x, y, width, height), colour, radius * self.unit)

    def text(self, text: str, x: int, y: int, colour: Colour = TEXT, font: Font = LARGE) -> int:
        """Draw one line, shortened to fit. Return the x at which it ends."""
        text = shorten(text, self.width - x, font)
        self.surface.blit(_lettering(text, font, colour, self.unit), self.rect(x, y, 0, 0))
        return x + font.width(text)

    def centred(self, text: str, x: int, y: int, colour: Colour = TEXT, font: Font = LARGE) -> None:
        self.text(text, x - font.width(text) // 2, y, colour, font)


def shorten(text: str, width: int, font: Font = LARGE) -> str:
    if font.width(text) <= width:
        return text
    text = text[: max(0, width // 2)]
    while text and font.width(text + "...") > width:
        text = text[:-1]
    return text + "..."


def two_lines(text: str, width: int, font: Font) -> tuple[str, str]:
    """Break text after the last word that fits. The second line is empty if it all does."""
    words = text.split()
    count = 1
    while count < len(words) and font.width(" ".join(words[: count + 1])) <= width:
        count += 1
    first, second = " ".join(words[:count]), " ".join(words[count:])
    return shorten(first, width, font), shorten(second, width, font)


def printable(text: str) -> str:
    """SDL refuses a zero, and the stand-ins for a file name's undecodable bytes."""
    return "".join(c if c.isprintable() else "?" for c in text)


def rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int) -> None:
    """Fill a rectangle with smooth round corners."""
    disc = _disc(colour, radius)
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(disc, (x, y), (from_x, from_y, radius, radius))
    pygame.draw.rect(surface, colour, rect.inflate(-2 * radius, 0))
    pygame.draw.rect(surface, colour, rect.inflate(0, -2 * radius))


@lru_cache(maxsize=64)
def _disc(colour: Colour, radius: int) -> pygame.Surface:
    large = pygame.Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, (4 * radius, 4 * radius), 4 * radius)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


@lru_cache(maxsize=256)
def _lettering(text: str, font: Font, colour: Colour, unit: int) -> pygame.Surface:
    columns = bytearray()
    screen = Screen()
    for left in range(0, width := font.width(text), WIDTH):
        screen.clear()
        screen.text(text, -left, 0, font)
        columns += screen.back[: min(width - left, WIDTH)]
    small = pygame.Surface((len(columns), 8), pygame.SRCALPHA)
    for x, column in enumerate(columns):
        for y in range(column.bit_length()):
            if column >> y & 1:
                small.set_at((x, y), colour)
    return pygame.transform.scale_by(small, unit)
