"""A model of an ST7735 or ST7789 colour screen and its backlight, fed with the bytes from SPI."""

import struct

from monocade.display.pixels import HEIGHT, PAGES, WIDTH
from monocade_emulator.virtual.controller import IllegalTransferError, pages_of

_MY, _MX, _MV = 0x80, 0x40, 0x20  # In MADCTL: mirror the RAM's rows or columns, and swap the two.
_OFF, _ON, _CASET, _RASET, _RAMWR, _MADCTL = 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36
_ARGUMENTS = {_CASET: 4, _RASET: 4, _MADCTL: 1}
_BRIGHT = bytes(b"01"[byte >> 7] for byte in range(256))


class LCD:
    """`madctl` says how the glass is mounted: with that value, a picture comes out upright.

    It has the members of a `Controller` that say what is shown, and ignores the set-up of power,
    timing and gamma.
    """

    def __init__(self, width: int, height: int, madctl: int) -> None:
        self.width = width
        self.height = height
        self.scale = min(width // WIDTH, height // HEIGHT)
        self.left = (width - self.scale * WIDTH) // 2
        self.top = (height - self.scale * HEIGHT) // 2
        self.madctl = self._upright = madctl
        self.on = True
        self.backlight = 1.0
        self.writes = 0
        self.spans: list[tuple[int, int, int]] | None = None
        # RGB565 as it came, a column at a time. It starts grey, so that what is never drawn shows.
        self.glass = bytearray(b"\x84\x10" * (width * height))
        self._window = {_CASET: range(0), _RASET: range(0)}
        self._command = 0
        self._received = bytearray()
        self._lines_done = 0

    @property
    def lit(self) -> bool:
        return self.on and self.backlight > 0

    @property
    def contrast(self) -> int:
        return round(255 * self.backlight)

    def reset(self) -> None:
        self.on = False
        self.madctl = 0
        self.writes += 1

    def picture(self) -> bytes:
        """Return the middle of the glass, scaled down, in the framebuffer's format."""
        bright = bytes(self.glass[::2]).translate(_BRIGHT)
        scale = self.scale
        tops = [(self.left + x * scale) * self.height + self.top for x in range(WIDTH)]
        return b"".join(pages_of([bright[at : at + HEIGHT * scale : scale][::-1] for at in tops]))

    def commands(self, stream: bytes) -> None:
        for code in stream:
            if self._command == _RAMWR and self._received:
                raise IllegalTransferError("the pixels stop within a line of the window")
            self._command = code
            self._received.clear()
            self._lines_done = 0
            if code in (_OFF, _ON):
                self.on = code == _ON
                self.writes += 1

    def data(self, data: bytes) -> None:
        self._received += data
        if self._command == _RAMWR:
            self._take_lines()
        elif len(self._received) != _ARGUMENTS.get(self._command):
            return
        elif self._command == _MADCTL:
            self.madctl = self._received[0]
        else:
            first, last = struct.unpack(">HH", self._received)
            self._window[self._command] = range(first, last + 1)

    def _take_lines(self) -> None:
        along, lines = self._window[_CASET], self._window[_RASET]
        size = 2 * len(along)
        while self._received and len(self._received) >= size:
            if not size or self._lines_done == len(lines):
                raise IllegalTransferError("more pixels than the window holds")
            line = lines[self._lines_done]
            self._lines_done += 1
            self._draw(self._place(along[0], line), self._place(along[-1], line), size)

    def _draw(self, start: tuple[int, int], end: tuple[int, int], size: int) -> None:
        pixels = memoryview(self._received[:size]).cast("H")
        del self._received[:size]
        if end < start:
            start, end, pixels = end, start, pixels[::-1]
        first, last = (x * self.height + y for x, y in (start, end))
        step = 1 if start[0] == end[0] else self.height
        memoryview(self.glass).cast("H")[first : last + 1 : step] = pixels
        self.writes += 1
        if self.spans is not None:
            self._note(self.spans, start, end)

    def _place(self, column: int, row: int) -> tuple[int, int]:
        """Return the x and y on the glass of an address."""
        x, y = (row, column) if (self.madctl ^ self._upright) & _MV else (column, row)
        if not (x < self.width and y < self.height):
            raise IllegalTransferError(f"column {column}, row {row} is off the screen")
        mirrors = self.madctl ^ self._upright
        across, down = (_MY, _MX) if self._upright & _MV else (_MX, _MY)
        x = self.width - 1 - x if mirrors & across else x
        return x, self.height - 1 - y if mirrors & down else y

    def _note(
        self, spans: list[tuple[int, int, int]], start: tuple[int, int], end: tuple[int, int]
    ) -> None:
        """Add a line of pixels to the last span, if the two touch."""
        page = (start[1] - self.top) // self.scale // 8
        left, right = ((x - self.left) // self.scale for x, _ in (start, end))
        if not (0 <= page < PAGES and left >= 0 and right < WIDTH):
            return
        if spans and spans[-1][0] == page and spans[-1][1] - left + spans[-1][2] - 1 >= -1:
            _, x, length = spans[-1]
            if right >= x - 1:
                left, right = min(left, x), max(right, x + length - 1)
                spans.pop()
        spans.append((page, left, right - left + 1))
