"""The loop that queues pixels, in the format that `pio_i2c.py` describes."""

from monocade.display.compiled import kernel

HEADER = 9  # The bytes before a span's pixels.
is_bytecode = False


@kernel
def queue_spans(
    queue: bytearray,
    at: int,
    pixels: bytearray,
    old: bytearray,
    start: int,
    end: int,
    searches: int,
    address: int,
    first_column: int,
) -> int:
    """Queue some of `pixels`, as `I2CLink.send` would send them, and return where the queue ends.

    With `searches`, it leaves out those that equal `old`, wherever that saves time on the bus.
    Either way, `queue` needs room for the pixels and one header for each of their pages.
    """
    while start < end:
        stop = (start | 127) + 1
        if stop > end:
            stop = end
        if searches:
            while start < stop and pixels[start] == old[start]:
                start += 1
            if start == stop:
                continue
            # Leap to the furthest change within reach, until there is none.
            last = start
            x = last + HEADER
            while x > last:
                if x < stop and pixels[x] != old[x]:
                    last = x
                    x += HEADER
                else:
                    x -= 1
            stop = last + 1
        column = (start & 127) + first_column
        queue[at] = HEADER - 2 + stop - start
        queue[at + 1] = address << 1
        queue[at + 2] = 0x80
        queue[at + 3] = 0xB0 | start >> 7
        queue[at + 4] = 0x80
        queue[at + 5] = 0x10 | column >> 4
        queue[at + 6] = 0x80
        queue[at + 7] = column & 15
        queue[at + 8] = 0x40
        at += HEADER
        while start < stop:
            queue[at] = pixels[start]
            at += 1
            start += 1
    return at
