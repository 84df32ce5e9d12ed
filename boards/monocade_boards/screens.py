"""What `bus` can be on a board whose CircuitPython has a `board.DISPLAY`."""

from __future__ import annotations


class BuiltIn:
    """Any such screen but e-paper. displayio draws on it."""


class ST77xx(BuiltIn):
    """An ST7735 or ST7789 with 16-bit colour and no offsets, which can be written to directly."""

    def __init__(
        self, *, width: int, height: int, madctl: int, own_madctl: int | None = None
    ) -> None:
        self.width = width
        self.height = height
        self.madctl = madctl  # The value of that register for an upright picture.
        # What CircuitPython sets it to, where that differs because displayio rotates.
        self.own_madctl = madctl if own_madctl is None else own_madctl
