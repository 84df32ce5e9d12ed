"""Sending a span of the back buffer over SPI."""

from __future__ import annotations

from monocade.display.framebuffer import views

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade_firmware.hardware import DisplayBus

_CHUNK = 16
_NO_OPERATION = 0xE3


class SPILink:
    """Writes through displayio's bus. SPI acknowledges nothing, so a lost panel goes unnoticed."""

    def __init__(self, bus: DisplayBus, back: bytearray, first_column: int) -> None:
        self._bus = bus
        self._first_column = first_column
        # `send` takes no offsets and slicing allocates, so spans grow to these ready-made pieces.
        self._chunks = views(back, _CHUNK)

    def acquire(self) -> None:
        pass

    def release(self) -> None:
        pass

    def ping(self) -> int:
        return 0

    def send(self, start: int, end: int) -> None:
        bus = self._bus
        first = start // _CHUNK
        column = (first * _CHUNK & 127) + self._first_column
        bus.send(0xB0 | start >> 7, b"")
        bus.send(0x10 | column >> 4, b"")
        bus.send(column & 15, self._chunks[first])
        for chunk in range(first + 1, (end - 1) // _CHUNK + 1):
            bus.send(_NO_OPERATION, self._chunks[chunk])
