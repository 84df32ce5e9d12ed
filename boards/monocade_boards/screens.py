"""What `bus` can be on a board whose CircuitPython has a `board.DISPLAY`."""

from __future__ import annotations


class BuiltIn:
    """Any `board.DISPLAY` except e-paper. It is drawn on through displayio."""


class ST77xx(BuiltIn):
    """An ST7735 or ST7789 with 16-bit colour and no offsets, which can be written to directly."""

    def __init__(
        self, *, width: int, height: int, madctl: int, own_madctl: int | None = None
    ) -> None:
        self.width = width
        self.height = height
        self.madctl = madctl  # The value of the MADCTL register that gives an upright picture.
        # The value that CircuitPython uses, restored on exit. It differs if displayio rotates.
        self.own_madctl = madctl if own_madctl is None else own_madctl
