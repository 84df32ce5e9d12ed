"""The parts that can go in a board's `inputs`. Analog readings run from 0 to 65535."""

from __future__ import annotations


class Stick:
    """Two potentiometers, whose readings rise to the right and downwards unless inverted."""

    def __init__(
        self,
        *,
        x: str,
        y: str,
        invert_x: bool = False,
        invert_y: bool = False,
        centre: int = 32768,
        dead_zone: int = 12000,
        second_pad: bool = False,
    ) -> None:
        self.x = x
        self.y = y
        self.invert_x = invert_x
        self.invert_y = invert_y
        self.centre = centre  # Its rough reading at rest. The exact one is taken at power-on.
        self.dead_zone = dead_zone  # How far a reading must move from there to press.
        self.second_pad = second_pad


class Ladder:
    """Buttons that each put another voltage on one pin."""

    def __init__(
        self, *, pin: str, levels: dict[str, int] | None = None, idle: int = 65535
    ) -> None:
        self.pin = pin
        self.levels = levels or {}  # With none, the console starts in the hardware test.
        self.idle = idle


class Matrix:
    """Buttons between rows and columns. `keys` has a string of names a row, with "." for none."""

    def __init__(
        self,
        *,
        rows: tuple[str, ...],
        columns: tuple[str, ...],
        keys: tuple[str, ...],
        columns_to_anodes: bool = True,
    ) -> None:
        self.rows = rows
        self.columns = columns
        self.keys = keys
        self.columns_to_anodes = columns_to_anodes


class ShiftRegister:
    """Buttons behind a 74HC165 or the like.

    `keys` names the button of each bit, in the order of shifting, with "." for an unused bit.
    """

    def __init__(
        self,
        *,
        clock: str,
        data: str,
        latch: str,
        keys: str,
        pressed_high: bool = False,
        value_to_latch: bool = True,
    ) -> None:
        self.clock = clock
        self.data = data
        self.latch = latch
        self.keys = keys
        self.pressed_high = pressed_high
        self.value_to_latch = value_to_latch  # False for a CD4021, as in a NES pad.
