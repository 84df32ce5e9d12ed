"""The loop that turns the picture for an SH1107, whose layout `sh1107.py` describes."""

from monocade.display.compiled import kernel
from monocade.display.pixels import SIZE


@kernel
def turn(
    turned: bytearray, back: bytearray, waiting: bytearray, start: int, end: int, flipped: int
) -> None:
    """Turn the blocks of 8x8 px that a span touches, and set their bits in `waiting`."""
    last = 7 if flipped else 0  # `n ^ last` counts a block's bytes backwards if it is flipped.
    for number in range(start >> 3 if start > 0 else 0, end + 7 >> 3 if end < SIZE else SIZE >> 3):
        at = number << 3 | last
        # Each of these holds two of the block's bytes.
        a = back[at] | back[at ^ 1] << 8
        b = back[at ^ 2] | back[at ^ 3] << 8
        c = back[at ^ 4] | back[at ^ 5] << 8
        d = back[at ^ 6] | back[at ^ 7] << 8
        # Transpose: exchange 4x4 squares across the diagonal, then 2x2 ones, then pixels.
        differ = (a >> 4 ^ c) & 0x0F0F
        a ^= differ << 4
        c ^= differ
        differ = (b >> 4 ^ d) & 0x0F0F
        b ^= differ << 4
        d ^= differ
        differ = (a >> 2 ^ b) & 0x3333
        a ^= differ << 2
        b ^= differ
        differ = (c >> 2 ^ d) & 0x3333
        c ^= differ << 2
        d ^= differ
        a ^= ((a >> 7 ^ a) & 0xAA) * 0x81
        b ^= ((b >> 7 ^ b) & 0xAA) * 0x81
        c ^= ((c >> 7 ^ c) & 0xAA) * 0x81
        d ^= ((d >> 7 ^ d) & 0xAA) * 0x81
        place = 127 - number if flipped else number
        page = place & 15
        block = 7 - (place >> 4)
        waiting[page] |= 1 << block
        at = page << 7 | block << 3 | 7 - last
        turned[at] = a & 0xFF
        turned[at ^ 1] = a >> 8
        turned[at ^ 2] = b & 0xFF
        turned[at ^ 3] = b >> 8
        turned[at ^ 4] = c & 0xFF
        turned[at ^ 5] = c >> 8
        turned[at ^ 6] = d & 0xFF
        turned[at ^ 7] = d >> 8
