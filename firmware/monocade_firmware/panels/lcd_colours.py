"""Turns the screen's bytes into an LCD's colours, with a kernel."""

from __future__ import annotations

from array import array

from monocade_firmware.panels.lcd_kernels import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.framebuffer import Framebuffer


class Colours:
    """`runs` has the colours for each value of half a byte.

    `parts` has a list for each transfer that a page's rows take: one for all eight, or two of four.
    Each list has room for one chunk of columns, for two, and so on.
    """

    def __init__(
        self, screen: Framebuffer, runs: list[bytes], parts: list[list[memoryview]]
    ) -> None:
        self._views = parts[0]
        self._back = screen.back
        self._runs = array("i", b"".join(runs))
        self._run = len(self._runs) // 16
        self._step = len(parts)

    def of(self, start: int, count: int, row: int) -> memoryview:
        words = self._views[count - 1]
        half = 2 * start + row // 4
        spread(words, self._runs, len(words), self._run, self._back, half, self._step)
        return words
