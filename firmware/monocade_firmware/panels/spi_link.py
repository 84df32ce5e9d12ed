"""Sending a span of the back buffer over SPI."""

from __future__ import annotations

from monocade.display.pixels import WIDTH
from monocade_firmware.panels.panel import by_driver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade_firmware.panels.ports import DisplayBus

_CHUNK = 16


class SPILink:
    """Writes through displayio's bus. SPI acknowledges nothing, so a lost panel goes unnoticed."""

    def __init__(self, bus: DisplayBus, pages: list[memoryview], first_column: int) -> None:
        self._bus = bus
        self._first_column = first_column
        # `bus.send` takes a whole buffer, and slicing one allocates. So views are made in advance,
        # and a span is widened to its chunk or its page.
        self._pages = pages
        self._chunks = [page[at : at + _CHUNK] for page in pages for at in range(0, WIDTH, _CHUNK)]

    def release(self) -> None:
        pass

    def command(self, command: bytes) -> None:
        by_driver(self._bus, command)

    def status(self) -> int:
        return -1

    def send(self, start: int, end: int) -> None:
        page = start >> 7
        chunk = start // _CHUNK
        column = self._first_column
        if chunk == (end - 1) // _CHUNK:
            column += chunk * _CHUNK & 127
            pixels = self._chunks[chunk]
        else:
            pixels = self._pages[page]
        bus = self._bus
        bus.send(0xB0 | page, b"")
        bus.send(0x10 | column >> 4, b"")
        bus.send(column & 15, pixels)
