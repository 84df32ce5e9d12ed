"""A model of the SSD1306 and SH1106 display controllers, fed with the bytes from the bus."""

import random

from monocade.display.framebuffer import PAGES, WIDTH
from monocade_boards.board import SH1106, SSD1306

_HORIZONTAL, _VERTICAL, _PAGE = range(3)

# For each controller, every command that it has and how many arguments follow.
_COMMON = {
    **dict.fromkeys([*range(0x20), *range(0x40, 0x80), *range(0xB0, 0xB8)], 0),
    **dict.fromkeys([0xA0, 0xA1, 0xA4, 0xA5, 0xA6, 0xA7, 0xAE, 0xAF, 0xC0, 0xC8, 0xE3], 0),
    **dict.fromkeys([0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB], 1),
}
_ARGUMENTS = {
    SSD1306: {**_COMMON, 0x20: 1, 0x21: 2, 0x22: 2, 0x2E: 0, 0x8D: 1, 0xAD: 1},
    # An SH1106 has no 0x20, but ignores the two that Adafruit's driver sends it.
    SH1106: {**_COMMON, **dict.fromkeys([0x20, 0x30, 0x31, 0x32, 0x33], 0), 0xAD: 1},
}
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_INVERTED_BITS = bytes(byte ^ 0xFF for byte in range(256))


class IllegalTransferError(Exception):
    """The bus carried something that this controller does not understand."""


class Controller:
    """`upside_down` is how the glass is mounted. `writes` counts what may change the picture."""

    def __init__(self, kind: str = SSD1306, upside_down: bool = False) -> None:
        self.kind = kind
        self.upside_down = upside_down
        self.columns = 132 if kind == SH1106 else WIDTH
        self.writes = 0
        # Set it to a list to collect the page, x and length of each run of pixels.
        self.spans: list[tuple[int, int, int]] | None = None
        self.reset()

    def reset(self) -> None:
        """Enter the power-on state: dark, with noise in the RAM."""
        self.ram = bytearray(random.Random(0).randbytes(self.columns * PAGES))
        self.on = False
        self.pump = self.kind == SH1106
        self.contrast = 0x7F
        self.inverted = self.all_lit = self.segments_remapped = self.rows_remapped = False
        self.start_line = self.offset = 0
        self.mode = _PAGE
        self.page = self.column = 0
        self._columns = (0, WIDTH - 1)
        self._pages = (0, PAGES - 1)
        self._command: list[int] = []
        self.writes += 1

    @property
    def lit(self) -> bool:
        """Whether the glass shows anything."""
        return self.on and self.pump

    @property
    def status(self) -> int:
        """What an I2C read gives: bit 6 is set while the display is off."""
        return 0 if self.on else 0x40

    def picture(self) -> bytes:
        """Return what the glass shows while it is lit, in the framebuffer's format."""
        if self.start_line or self.offset:
            raise IllegalTransferError("a start line or display offset is not modelled")
        first = (self.columns - WIDTH) // 2
        pages = [self.ram[p * self.columns + first :][:WIDTH] for p in range(PAGES)]
        if self.segments_remapped == self.upside_down:
            pages = [page[::-1] for page in pages]
        if self.rows_remapped == self.upside_down:
            pages = [page.translate(_REVERSED_BITS) for page in reversed(pages)]
        picture = b"\xff" * (WIDTH * PAGES) if self.all_lit else b"".join(pages)
        return picture.translate(_INVERTED_BITS) if self.inverted else picture

    def i2c_write(self, packet: bytes) -> None:
        """Take one I2C write, without its address."""
        at = 0
        while at < len(packet):
            control = packet[at]
            if control & 0x3F or at + 1 == len(packet):
                raise IllegalTransferError(f"bad control byte {control:#04x} in {packet.hex(' ')}")
            end = at + 2 if control & 0x80 else len(packet)
            if control & 0x40:
                self.data(packet[at + 1 : end])
            else:
                self.commands(packet[at + 1 : end])
            at = end

    def commands(self, stream: bytes) -> None:
        """Take command bytes: on SPI, those sent with D/C low."""
        arguments = _ARGUMENTS[self.kind]
        for byte in stream:
            self._command.append(byte)
            if self._command[0] not in arguments:
                raise IllegalTransferError(f"{self.kind} has no command {self._command.pop():#04x}")
            if len(self._command) > arguments[self._command[0]]:
                command, self._command = self._command, []
                self._execute(*command)

    def data(self, pixels: bytes) -> None:
        """Take pixel bytes: on SPI, those sent with D/C high."""
        if not pixels:
            return
        if self._command:
            raise IllegalTransferError(f"pixels in place of an argument of {self._command[0]:#04x}")
        self.writes += 1
        if self.mode != _PAGE:
            for byte in pixels:
                self.ram[self.page * WIDTH + self.column] = byte
                self._advance()
            return
        if self.column + len(pixels) > self.columns:
            raise IllegalTransferError(f"pixels run past the end of page {self.page}")
        if self.spans is not None:
            self.spans.append((self.page, self.column - (self.columns - WIDTH) // 2, len(pixels)))
        at = self.page * self.columns + self.column
        self.ram[at : at + len(pixels)] = pixels
        self.column += len(pixels)

    def _advance(self) -> None:
        column_wraps = self.column >= self._columns[1]
        page_wraps = self.page >= self._pages[1]
        if self.mode == _HORIZONTAL or page_wraps:
            self.column = self._columns[0] if column_wraps else self.column + 1
        if self.mode == _VERTICAL or column_wraps:
            self.page = self._pages[0] if page_wraps else self.page + 1

    def _execute(self, code: int, first: int = 0, second: int = 0) -> None:
        if code < 0x20 or 0xB0 <= code < 0xB8:
            if self.mode != _PAGE:
                raise IllegalTransferError(f"command {code:#04x} needs page mode")
            if code < 0x10:
                self.column = self.column & 0xF0 | code
            elif code < 0x20:
                self.column = self.column & 0x0F | (code & 0x0F) << 4
            else:
                self.page = code & 7
        elif code != 0xE3:
            self.writes += 1
            self._configure(code, first, second)

    def _configure(self, code: int, first: int, second: int) -> None:
        match code:
            case 0x20 if self.kind == SSD1306:
                if first > _PAGE:
                    raise IllegalTransferError(f"there is no addressing mode {first}")
                self.mode = first
            case 0x21 | 0x22:
                if not first <= second < (WIDTH if code == 0x21 else PAGES):
                    raise IllegalTransferError(f"bad window {first} to {second} for {code:#04x}")
                if code == 0x21:
                    self._columns, self.column = (first, second), first
                else:
                    self._pages, self.page = (first, second), first
            case 0x81:
                self.contrast = first
            case 0x8D:
                self.pump = bool(first & 4)
            case 0xAD if self.kind == SH1106:  # On an SSD1306B it picks the current reference.
                self.pump = bool(first & 1)
            case 0xA0 | 0xA1:
                self.segments_remapped = code == 0xA1
            case 0xA4 | 0xA5:
                self.all_lit = code == 0xA5
            case 0xA6 | 0xA7:
                self.inverted = code == 0xA7
            case 0xAE | 0xAF:
                self.on = code == 0xAF
            case 0xC0 | 0xC8:
                self.rows_remapped = code == 0xC8
            case 0xD3:
                self.offset = first
            case _ if 0x40 <= code < 0x80:
                self.start_line = code & 0x3F
