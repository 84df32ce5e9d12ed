"""The look of an OLED: square pixels with hairline gaps, and a faint glow around those lit."""

import pygame

from monocade.display.pixels import HEIGHT, PAGES, SIZE, WIDTH

Colour = tuple[int, int, int]

# For each kind of panel, the colour of the top two pages and of the rest.
_WHITE, _BLUE, _YELLOW = (226, 240, 255), (52, 200, 255), (255, 216, 40)
TINTS = {"white": (_WHITE, _WHITE), "blue": (_BLUE, _BLUE), "yellow-blue": (_YELLOW, _BLUE)}
GLASS = (2, 3, 6)
MARGIN = 2  # Pixels of glass around the picture, which is as far as the glow reaches.

_UNLIT = (7, 9, 14)
_CHUNK = 16
_DEFAULT_CONTRAST = 165


class Oled:
    """`surface` holds the glass. Only the parts near a change are drawn again."""

    def __init__(self, scale: int, tint: str = "white") -> None:
        self.scale = scale
        self.tint = tint
        self.surface = pygame.Surface(((WIDTH + 2 * MARGIN) * scale, (HEIGHT + 2 * MARGIN) * scale))
        self._dot = scale - (scale + 4) // 8  # Below scale 4 there is no room for a gap.
        self._dark = self._dark_glass()
        self._picture = bytes(SIZE)
        self._contrast = -1
        self._stamps: dict[tuple[Colour, int], pygame.Surface] = {}

    def show(self, picture: bytes, contrast: int = _DEFAULT_CONTRAST) -> list[pygame.Rect]:
        """Draw a picture in the framebuffer's format. Return the areas that changed."""
        old, self._picture = self._picture, picture
        if contrast != self._contrast:
            self._contrast = contrast
            self._stamps.clear()
            return [self._draw(0, WIDTH, 0, PAGES)]
        if picture == old:
            return []
        chunks = [
            at
            for at in range(0, SIZE, _CHUNK)
            if picture[at : at + _CHUNK] != old[at : at + _CHUNK]
        ]
        if len(chunks) > 16:
            return [self._draw(0, WIDTH, 0, PAGES)]
        areas = []
        for chunk in chunks:
            changed = [at % WIDTH for at in range(chunk, chunk + _CHUNK) if picture[at] != old[at]]
            page = chunk // WIDTH
            areas.append(self._draw(changed[0], changed[-1] + 1, page, page + 1))
        return areas

    def _draw(self, left: int, right: int, top: int, bottom: int) -> pygame.Rect:
        """Draw these columns and pages afresh, with all the glow that they give and get."""
        scale = self.scale
        picture = self._picture
        size = (right - left + 2 * MARGIN, (bottom - top) * 8 + 2 * MARGIN)
        area = pygame.Rect(left * scale, top * 8 * scale, size[0] * scale, size[1] * scale)
        self.surface.set_clip(area)
        self.surface.blit(self._dark, area, area)
        columns = range(max(0, left - 2 * MARGIN), min(WIDTH, right + 2 * MARGIN))
        for page in range(max(0, top - 1), min(PAGES, bottom + 1)):
            colour = TINTS[self.tint][page >= 2]
            stamps = [
                (self._stamp(colour, byte), (x * scale, page * 8 * scale))
                for x in columns
                if (byte := picture[page * WIDTH + x])
            ]
            self.surface.fblits(stamps, pygame.BLEND_RGB_ADD)
        self.surface.set_clip(None)
        return area

    def _stamp(self, colour: Colour, byte: int) -> pygame.Surface:
        """Return the light from one byte: a column of eight pixels."""
        stamp = self._stamps.get((colour, byte))
        if stamp is None:
            scale = self.scale
            stamp = pygame.Surface(((1 + 2 * MARGIN) * scale, (8 + 2 * MARGIN) * scale))
            if byte == 1:
                self._draw_pixel(stamp, colour)
            else:
                rows = [(0, row * scale) for row in range(8) if byte >> row & 1]
                stamp.fblits([(self._stamp(colour, 1), at) for at in rows], pygame.BLEND_RGB_ADD)
            self._stamps[colour, byte] = stamp
        return stamp

    def _draw_pixel(self, stamp: pygame.Surface, colour: Colour) -> None:
        scale = self.scale
        # Even at its lowest contrast a real panel is easy to see.
        level = min(1.0, 0.35 + 0.6 * (self._contrast / _DEFAULT_CONTRAST) ** 0.5)
        half = [round(channel * level * 0.46) for channel in colour]
        glow = [level * 255 * (channel / 255) ** 3 for channel in colour]
        side = (1 + 2 * MARGIN) * scale
        centre = MARGIN * scale + (self._dot - 1) / 2
        for x in range(side):
            for y in range(side):
                distance = ((x - centre) ** 2 + (y - centre) ** 2) / ((MARGIN + 0.5) * scale) ** 2
                strength = 0.062 * max(0.0, 1 - distance) ** 3
                stamp.set_at((x, y), [round(channel * strength) for channel in glow])
        # Half of the light spills into the gaps, or dark text on a lit bar would be hard to read.
        for size in (scale, self._dot):
            stamp.fill(half, (MARGIN * scale, MARGIN * scale, size, size), pygame.BLEND_RGB_ADD)

    def _dark_glass(self) -> pygame.Surface:
        scale = self.scale
        glass = self.surface.copy()
        glass.fill(GLASS)
        edge = MARGIN * scale
        glass.fill(_UNLIT, (edge, edge, WIDTH * scale, HEIGHT * scale))
        gap = scale - self._dot
        for x in range(WIDTH):
            glass.fill(GLASS, (edge + x * scale + self._dot, 0, gap, glass.height))
        for y in range(HEIGHT):
            glass.fill(GLASS, (0, edge + y * scale + self._dot, glass.width, gap))
        return glass
