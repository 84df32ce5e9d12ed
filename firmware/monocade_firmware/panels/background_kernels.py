"""The loop that queues a span of pixels, in the format that `pio_i2c.py` describes."""

from __future__ import annotations

from monocade.display.compiled import kernel

TYPE_CHECKING = False
if TYPE_CHECKING:
    Bytes = memoryview


@kernel
def queue_span(
    queue: bytearray, at: int, pixels: Bytes, start: int, end: int, address: int, first_column: int
) -> int:
    """Write the transaction that `I2CLink.send` makes, and return where it ends.

    `pixels` is the span's page. `queue` must have room for the span and nine bytes more.
    """
    left = start & 127
    right = left + end - start
    if right > 128:
        right = 128
    column = left + first_column
    queue[at] = 7 + right - left
    queue[at + 1] = address << 1
    queue[at + 2] = 0x80
    queue[at + 3] = 0xB0 | start >> 7
    queue[at + 4] = 0x80
    queue[at + 5] = 0x10 | column >> 4
    queue[at + 6] = 0x80
    queue[at + 7] = column & 15
    queue[at + 8] = 0x40
    at += 9 - left
    for x in range(left, right):
        queue[at + x] = pixels[x]
    return at + right
