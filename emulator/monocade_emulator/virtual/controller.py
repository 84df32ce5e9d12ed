"""A model of the OLED controllers, fed with the bytes from the bus.

It rejects what is illegal, and also what is doubtful: forms on which datasheets, emulators and
reports from real panels disagree or are silent, and which the widely used drivers do not send.
"""

import random
from dataclasses import dataclass

from monocade.display.pixels import HEIGHT, PAGES, WIDTH

_HORIZONTAL, _VERTICAL, _PAGE = range(3)
_WHOLE_WINDOW = ((0, WIDTH - 1), (0, PAGES - 1))


@dataclass(frozen=True)
class Chip:
    """What a controller's datasheet says. It is kept apart from what the firmware believes."""

    commands: dict[int, int]  # Each that it has, and how many arguments follow.
    pump_command: int | None  # The one that switches the panel's voltage.
    columns: int = WIDTH
    pages: int = PAGES
    sideways: bool = False


_SOLOMON_PUMP, _SINO_WEALTH_PUMP = 0x8D, 0xAD
_COMMON = {
    **dict.fromkeys([*range(0x20), *range(0x40, 0x80), *range(0xB0, 0xB8)], 0),
    **dict.fromkeys([0xA0, 0xA1, 0xA4, 0xA5, 0xA6, 0xA7, 0xAE, 0xAF, 0xC0, 0xC8, 0xE3], 0),
    **dict.fromkeys([0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB], 1),
}
_SOLOMON = {**_COMMON, 0x20: 1, 0x21: 2, 0x22: 2, 0x2E: 0, 0x8D: 1}
# By the name that a panel's class gives as its `model`.
CHIPS = {
    "ssd1306": Chip({**_SOLOMON, 0xAD: 1}, _SOLOMON_PUMP),  # Here 0xAD picks a current reference.
    # An SSD1309 has no charge pump. If it takes the argument of 0x8D for a command, that is half
    # of a column, which is set afresh before any pixels.
    "ssd1309": Chip(_SOLOMON, None),
    # An SH1106 has no 0x20, 0x2E or 0x8D, but u8g2 sends it all three. It is taken to ignore
    # them, and so to read their arguments as commands.
    "sh1106": Chip(
        {**_COMMON, **dict.fromkeys([0x20, 0x2E, 0x8D, *range(0x30, 0x34)], 0), 0xAD: 1},
        _SINO_WEALTH_PUMP,
        columns=132,
    ),
    "sh1107": Chip(
        {
            **{code: count for code, count in _COMMON.items() if not 0x40 <= code < 0x80},
            **dict.fromkeys([0x20, *range(0xB8, 0xC0)], 0),
            **dict.fromkeys([0xAD, 0xDC], 1),
        },
        _SINO_WEALTH_PUMP,
        pages=16,
        sideways=True,
    ),
}
_FEATHERWING_OFFSET = 0x60
_DIGITS_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_INVERTED_BITS = bytes(byte ^ 0xFF for byte in range(256))


class IllegalTransferError(Exception):
    """The bus carried something that a real controller might not understand."""


class Controller:
    """`upside_down` is how the glass is mounted. `writes` counts what may change the picture.

    One that is not `strict` carries on as a chip most likely would, where a strict one rejects.
    """

    def __init__(
        self, kind: str = "ssd1306", upside_down: bool = False, strict: bool = True
    ) -> None:
        self.kind = kind
        self._chip = CHIPS[kind]
        self.upside_down = upside_down
        self.strict = strict
        self.columns = self._chip.columns
        self.pages = self._chip.pages
        self.writes = 0
        # Set it to a list to collect the page, x and length of each run of pixels.
        self.spans: list[tuple[int, int, int]] | None = None
        self.reset()

    def reset(self) -> None:
        """Enter the power-on state: dark, with noise in the RAM."""
        self.ram = bytearray(random.Random(0).randbytes(self.columns * self.pages))
        self.on = False
        self.pump = self._chip.pump_command != _SOLOMON_PUMP
        self.contrast = 0x7F
        self.inverted = self.all_lit = self.segments_remapped = self.rows_remapped = False
        self.start_line = self.offset = 0
        self.mode = _PAGE
        self.page = self.column = 0
        self._columns, self._pages = _WHOLE_WINDOW
        self._addressed: set[int] = set()  # Which of 0x00, 0x10 and 0xB0 have just been sent.
        self._after_pixels = False
        self._command: list[int] = []
        self.writes += 1

    @property
    def lit(self) -> bool:
        """Whether the glass shows anything."""
        return self.on and self.pump

    @property
    def status(self) -> int:
        """What an I2C read gives: bit 6 is set while the display is off."""
        if self._after_pixels:
            self._reject("a read after pixels may give pixels, not the status")
        return 0 if self.on else 0x40

    def picture(self) -> bytes:
        """Return what the glass shows while it is lit, in the framebuffer's format."""
        sideways = self._chip.sideways
        if self.start_line or self.offset != (_FEATHERWING_OFFSET if sideways else 0):
            raise IllegalTransferError("this start line or display offset is not modelled")
        first = (self.columns - WIDTH) // 2
        pages = [self.ram[p * self.columns + first :][:WIDTH] for p in range(self.pages)]
        if sideways:
            pages = _turned(pages)
        if self.segments_remapped ^ sideways == self.upside_down:
            pages = [page[::-1] for page in pages]
        if self.rows_remapped ^ sideways == self.upside_down:
            pages = [page.translate(_REVERSED_BITS) for page in reversed(pages)]
        picture = b"\xff" * (WIDTH * PAGES) if self.all_lit else b"".join(pages)
        return picture.translate(_INVERTED_BITS) if self.inverted else picture

    def i2c_write(self, packet: bytes) -> None:
        """Take one I2C write, without its address."""
        at = 0
        while at < len(packet):
            control = packet[at]
            # A lone 0x00 is how drivers ask for the status.
            if control & 0x3F or (at + 1 == len(packet) and packet != b"\x00"):
                self._reject(f"bad control byte {control:#04x} in {packet.hex(' ')}")
            end = at + 2 if control & 0x80 else len(packet)
            if control & 0x40:
                self.data(packet[at + 1 : end])
            else:
                self.commands(packet[at + 1 : end])
            at = end

    def commands(self, stream: bytes) -> None:
        """Take command bytes: on SPI, those sent with D/C low."""
        if self._after_pixels:
            self._after_pixels = False
            self._addressed.clear()
        arguments = self._chip.commands
        for byte in stream:
            if not self._command and byte not in arguments:
                self._reject(f"{self.kind} has no command {byte:#04x}")
                continue
            self._command.append(byte)
            if len(self._command) > arguments[self._command[0]]:
                command, self._command = self._command, []
                self._execute(*command)

    def data(self, pixels: bytes) -> None:
        """Take pixel bytes: on SPI, those sent with D/C high."""
        if not pixels:
            return
        if self._command:
            self._reject(f"pixels in place of an argument of {self._command[0]:#04x}")
        self.writes += 1
        self._after_pixels = True
        if self.mode != _PAGE:
            while self._takes_whole_page(pixels):
                if self.spans is not None:
                    self.spans.append((self.page, 0, WIDTH))
                self.ram[self.page * WIDTH : (self.page + 1) * WIDTH] = pixels[:WIDTH]
                pixels = pixels[WIDTH:]
                self.column = WIDTH - 1
                self._advance()
            for byte in pixels:
                self.ram[self.page * WIDTH + self.column] = byte
                self._advance()
            return
        if len(self._addressed) < 3:
            self._reject("a run of pixels must directly follow its page and both column nibbles")
        if (self._columns, self._pages) != _WHOLE_WINDOW:
            self._reject("a window may or may not hold in page mode")
        if self.column + len(pixels) > self.columns:
            self._reject(f"pixels run past the end of page {self.page}")
        if self.spans is not None:
            self.spans += self._on_the_glass(len(pixels))
        self.column %= self.columns
        fitting = pixels[: self.columns - self.column]
        at = self.page * self.columns + self.column
        self.ram[at : at + len(fitting)] = fitting
        self.column += len(fitting)
        self.data(pixels[len(fitting) :])  # The rest wraps round to the start of the page.

    def _on_the_glass(self, length: int) -> list[tuple[int, int, int]]:
        if not self._chip.sideways:
            return [(self.page, self.column - (self.columns - WIDTH) // 2, length)]
        pages = range(self.column // 8, (self.column + length + 7) // 8)
        if self.upside_down:
            return [(page, WIDTH - 8 - 8 * self.page, 8) for page in pages]
        return [(PAGES - 1 - page, 8 * self.page, 8) for page in pages]

    def _reject(self, reason: str) -> None:
        if self.strict:
            raise IllegalTransferError(reason)

    def _takes_whole_page(self, pixels: bytes) -> bool:
        across = self.mode == _HORIZONTAL and self._columns == _WHOLE_WINDOW[0]
        return across and not self.column and len(pixels) >= WIDTH

    def _advance(self) -> None:
        column_wraps = self.column >= self._columns[1]
        page_wraps = self.page >= self._pages[1]
        if self.mode == _HORIZONTAL or page_wraps:
            self.column = self._columns[0] if column_wraps else self.column + 1
        if self.mode == _VERTICAL or column_wraps:
            self.page = self._pages[0] if page_wraps else self.page + 1

    def _execute(self, code: int, first: int = 0, second: int = 0) -> None:
        if code >= 0x20 and not 0xB0 <= code < 0xC0:
            self.writes += 1
            self._addressed.clear()
            self._configure(code, first, second)
        elif self.mode != _PAGE:
            self._reject(f"command {code:#04x} needs page mode")
        elif code < 0x10:
            self.column = self.column & 0xF0 | code
            self._addressed.add(0x00)
        elif code < 0x20:
            self.column = self.column & 0x0F | (code & 0x0F) << 4
            self._addressed.add(0x10)
        else:
            self.page = code & 15
            self._addressed.add(0xB0)

    def _configure(self, code: int, first: int, second: int) -> None:
        match code:
            case 0x20 if self._chip.commands[code]:
                if first > _PAGE:
                    self._reject(f"there is no addressing mode {first}")
                self.mode = first & 3
            case 0x21 | 0x22:
                if self.mode == _PAGE:
                    self._reject(f"command {code:#04x} is not for page mode")
                if not first <= second < (WIDTH if code == 0x21 else PAGES):
                    raise IllegalTransferError(f"bad window {first} to {second} for {code:#04x}")
                if code == 0x21:
                    self._columns, self.column = (first, second), first
                else:
                    self._pages, self.page = (first, second), first
            case 0x81:
                if not first:
                    self._reject("some panels go dark at a contrast of 0")
                self.contrast = first
            case _ if code == self._chip.pump_command:
                self.pump = bool(first & (4 if code == _SOLOMON_PUMP else 1))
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
            case 0xDC:
                self.start_line = first
            case _ if 0x40 <= code < 0x80:
                self.start_line = code & 0x3F


def pages_of(columns: list[bytes]) -> list[bytearray]:
    """Return the framebuffer's pages for columns of the digits 0 and 1, each from the bottom up."""
    packed = bytearray().join(int(column, 2).to_bytes(PAGES, "little") for column in columns)
    return [packed[page::PAGES] for page in range(PAGES)]


def _turned(pages: list[bytearray]) -> list[bytearray]:
    """An SH1107's first 64 columns run up the glass, and its 128 rows from left to right."""
    rows = [page[:HEIGHT].translate(digits) for page in pages for digits in _DIGITS_OF_BIT]
    return pages_of([bytes(row) for row in rows])
