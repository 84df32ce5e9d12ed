"""The loop that turns the screen's bytes into an LCD's colours."""

from __future__ import annotations

from monocade.display.compiled import kernel
from monocade.display.pixels import SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    Words = array[int] | memoryview  # Of 32 bits.


@kernel
def spread(
    colours: Words,
    runs: Words,
    size: int,
    run: int,
    back: bytearray,
    half: int,
    step: int,
) -> None:
    """Fill the `size` words of `colours`, from a half of a byte of `back` and every `step`th after.

    `runs` has `run` words, an even number, for each of the 16 values of a half.
    """
    to = 0
    stop = run
    while stop <= size:
        word = (back[half >> 1 & SIZE - 1] >> (half & 1) * 4 & 15) * run
        half += step
        while to < stop:
            colours[to] = runs[word]
            colours[to + 1] = runs[word + 1]
            to += 2
            word += 2
        stop += run
