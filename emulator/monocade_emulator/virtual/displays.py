"""The model of each board's screen, and `board.DISPLAY` as the bytes that displayio sends."""

import struct

from monocade_boards.board import Board
from monocade_boards.screens import BuiltIn, ST77xx
from monocade_emulator.virtual.bus import Bus
from monocade_emulator.virtual.controller import Controller
from monocade_emulator.virtual.displayio import Group
from monocade_emulator.virtual.lcd import LCD
from monocade_firmware.panels.by_name import panel_class

_UPSIDE_DOWN = 0xC0
_ANY_SCREEN = ST77xx(width=160, height=128, madctl=0)  # For a board file that does not say.


def model_of(board: Board) -> Controller | LCD:
    if not isinstance(board.bus, BuiltIn):
        return Controller(panel_class(board.panel).model, upside_down=board.flip)
    lcd = board.bus if isinstance(board.bus, ST77xx) else _ANY_SCREEN
    model = LCD(lcd.width, lcd.height, lcd.madctl ^ board.flip * _UPSIDE_DOWN)
    model.madctl = lcd.madctl
    return model


class OwnDisplay:
    """`board.DISPLAY`."""

    def __init__(self, bus: Bus) -> None:
        assert isinstance(bus.controller, LCD)
        self.bus = bus
        self.auto_refresh = True
        self.root_group: Group | None = None
        self._lcd = bus.controller
        self.width = self._lcd.width
        self.height = self._lcd.height
        self._cleared = False

    @property
    def brightness(self) -> float:
        return self._lcd.backlight

    @brightness.setter
    def brightness(self, value: float) -> None:
        self._lcd.backlight = value
        self._lcd.writes += 1

    def refresh(self) -> None:
        if not self._cleared:
            self._cleared = True
            self._fill(0, 0, self.width, [bytes(2 * self.width)] * self.height)
        if group := self.root_group:
            scale = group.scale
            colours = (b"\0\0" * scale, b"\xff\xff" * scale)
            for grid, (columns, rows) in group.changes():
                lines = [b"".join(colours[lit] for lit in grid.row(columns, y)) for y in rows]
                x, y = group.x + scale * columns[0], group.y + scale * rows[0]
                self._fill(x, y, scale * len(columns), [s for s in lines for _ in range(scale)])

    def _fill(self, x: int, y: int, width: int, lines: list[bytes]) -> None:
        self.bus.send(0x2A, struct.pack(">HH", x, x + width - 1))
        self.bus.send(0x2B, struct.pack(">HH", y, y + len(lines) - 1))
        self.bus.send(0x2C, b"".join(lines))
