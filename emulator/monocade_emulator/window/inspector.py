"""What each tick sends to the panel, and whether the board's bus could carry it in time."""

import math
from collections import deque
from dataclasses import dataclass

import pygame

from monocade import TICK_MS
from monocade.display.framebuffer import WIDTH
from monocade.font import SMALL
from monocade_emulator.runs.machine import Machine
from monocade_emulator.window.layout import Layout
from monocade_emulator.window.pen import ACCENT, AMBER, CORAL, DIM, RIM, WELL, Pen

_GRAPH_TICKS = 110
_GRAPH_HEIGHT = 44
_GRAPH_MS = 2.5 * TICK_MS
_LISTED_SPANS = 3
_WARNING_TICKS = 200


@dataclass(frozen=True)
class Transfer:
    tick: int = 0
    bus_bytes: int = 0
    wire_ms: float = 0.0
    spans: tuple[tuple[int, int, bytes], ...] = ()  # Page, x and pixels.

    @property
    def overruns(self) -> bool:
        return self.wire_ms > TICK_MS


class Inspector:
    def __init__(self, machine: Machine) -> None:
        self.latest = Transfer()  # The last tick.
        self.drawing = Transfer()  # The last that sent pixels.
        self.overrun: Transfer | None = None  # The last that was too long, for a while.
        self._machine = machine
        self._spans: list[tuple[int, int, int]] = []
        self._wire_ms: deque[float] = deque(maxlen=_GRAPH_TICKS)
        machine.controller.spans = self._spans
        self._bytes_before = 0

    def before_tick(self) -> None:
        self._spans.clear()  # Of redrawing after a rewind, which no board does.
        self._bytes_before = self._machine.hardware.bus.bytes_sent

    def after_tick(self) -> None:
        machine = self._machine
        bus = machine.hardware.bus
        count = bus.bytes_sent - self._bytes_before
        spans = tuple(self._with_pixels(*span) for span in self._spans)
        self.latest = transfer = Transfer(machine.ticks, count, bus.wire_ms(count), spans)
        self._wire_ms.append(transfer.wire_ms)
        if spans:
            self.drawing = transfer
        if transfer.overruns:
            self.overrun = transfer
        elif self.overrun and machine.ticks > self.overrun.tick + _WARNING_TICKS:
            self.overrun = None

    def draw(self, pen: Pen, transfer: Transfer) -> None:
        self._draw_graph(pen)
        x = _GRAPH_TICKS + 14
        figures = f"{transfer.bus_bytes} bus bytes, {transfer.wire_ms:.2f} ms"
        end = pen.text(f"Tick {transfer.tick}", x, 3, DIM)
        pen.text(figures, end + 8, 3, CORAL if transfer.overruns else ACCENT)
        rows = [f"page {p} x {x:<3}  {pixels[:32].hex(' ')}" for p, x, pixels in transfer.spans]
        if len(rows) > _LISTED_SPANS + 1:
            rows[_LISTED_SPANS:] = [f"and {len(rows) - _LISTED_SPANS} more runs of pixels"]
        for row, text in enumerate(rows or ["no pixels were sent"]):
            pen.text(text, x, 16 + 8 * row, DIM, SMALL)
        if late := self.overrun:
            pen.text(f"Overrun: {late.wire_ms:.1f} ms in tick {late.tick}", x, 51, CORAL)

    def _draw_graph(self, pen: Pen) -> None:
        floor = 4 + _GRAPH_HEIGHT
        pen.slab(0, 1, _GRAPH_TICKS + 6, _GRAPH_HEIGHT + 6, WELL, 3)
        budget = floor - _bar_height(TICK_MS)
        pen.fill(3, budget, _GRAPH_TICKS, 1, RIM)
        pen.text(f"{TICK_MS} ms", 4, budget - 7, DIM, SMALL)
        for x, wire_ms in enumerate(self._wire_ms, 3 + _GRAPH_TICKS - len(self._wire_ms)):
            if wire_ms:
                height = _bar_height(wire_ms)
                pen.fill(x, floor - height, 1, height, CORAL if wire_ms > TICK_MS else ACCENT)
        pen.text("Wire time of each tick", 3, 54, DIM, SMALL)

    def _with_pixels(self, page: int, x: int, length: int) -> tuple[int, int, bytes]:
        start = page * WIDTH + x
        return page, x, self._machine.picture()[start : start + length]


def _bar_height(wire_ms: float) -> int:
    """A square root leaves room for both a snake's step and a whole screen."""
    return max(1, round(_GRAPH_HEIGHT * math.sqrt(min(1, wire_ms / _GRAPH_MS))))


def outline_spans(surface: pygame.Surface, layout: Layout, transfer: Transfer) -> None:
    scale = layout.scale
    for page, x, pixels in transfer.spans:
        span = pygame.Rect(x * scale, page * 8 * scale, len(pixels) * scale, 8 * scale)
        pygame.draw.rect(surface, AMBER, span.move(layout.panel.topleft), layout.unit)
