"""What the chosen board does to send a frame, given what the emulator has done."""

from collections.abc import Mapping
from typing import NamedTuple

from monocade.display.pixels import WIDTH
from monocade_boards.board import I2C, SH1107
from monocade_emulator.machine.machine import Machine
from monocade_tools.estimate.ledger import BUS, LINK, SEARCH, SPANS
from monocade_tools.estimate.prices import WEIGHTS

_HEADER = 8  # The bytes that go before each span on I2C.


class Sending(NamedTuple):
    weight: int
    background_ms: float  # The wire's time, unless the board waits for it.


class Wire:
    """The emulator's link always waits. A board's own may queue the frame for PIO instead."""

    def __init__(self, machine: Machine) -> None:
        board = machine.hardware.board
        self._in_background = isinstance(board.bus, I2C) and board.bus.background
        self._searches = board.panel != SH1107  # One kernel both finds the changes and queues them.
        self._bus = machine.hardware.bus
        self._sent = self._transfers = 0

    def before_tick(self) -> None:
        self._sent, self._transfers = self._bus.bytes_sent, self._bus.transfers

    def after_tick(self, spent: Mapping[str, int]) -> Sending:
        """`spent` has the weight of each part of the emulator's turn."""
        sent, transfers = self._bus.bytes_sent - self._sent, self._bus.transfers - self._transfers
        weight = spent[BUS] + spent[SPANS] + spent[SEARCH]
        if not (self._in_background and (spent[SEARCH] or spent[LINK])):
            kind = "i2c" if isinstance(self._bus.wiring, I2C) else "spi"
            microseconds = round(1000 * self._bus.wire_ms(sent))
            weight += WEIGHTS.of({f"{kind}_transfer": transfers, f"{kind}_wire": microseconds})
            return Sending(weight + spent[LINK], 0)
        spans = max(transfers, -(-sent // (WIDTH + _HEADER)))  # The emulator joins whole pages.
        sent += _HEADER * (spans - transfers)
        if spent[SEARCH] and self._searches:
            weight = spent[BUS] + WEIGHTS["queue_search"]
        else:
            weight += spans * WEIGHTS["queue_span"]
        weight += bool(sent) * WEIGHTS["queue"] + sent * WEIGHTS["queue_byte"]
        return Sending(weight, self._bus.wire_ms(sent))
