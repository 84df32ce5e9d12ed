"""What each tick sends to the panel, and how long a board would take over it."""

import math
from dataclasses import dataclass

import pygame

from monocade import TICK_MS
from monocade.display.pixels import WIDTH
from monocade.font import SMALL
from monocade_emulator.machine.machine import Machine
from monocade_emulator.window.gauge import Gauge, NewGauge, Reading, Strain
from monocade_emulator.window.layout import Layout
from monocade_emulator.window.pen import ACCENT, AMBER, CORAL, DIM, RIM, TEXT, WELL, Pen

_GRAPH_TICKS = 110
_GRAPH_HEIGHT = 44
_GRAPH_MS = 4 * TICK_MS
_TEXT_X = _GRAPH_TICKS + 14
_LISTED_SPANS = 2
_STRAINS = {Strain.NONE: TEXT, Strain.DROPS_FRAMES: AMBER, Strain.SLOWS: CORAL}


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
    def __init__(self, machine: Machine, new_gauge: NewGauge) -> None:
        self.latest = Transfer()  # The last tick.
        self.drawing = Transfer()  # The last that sent pixels.
        self.gauge: Gauge | None = None  # Only while it is open, as metering slows the code.
        self._machine = machine
        self._new_gauge = new_gauge
        self._spans: list[tuple[int, int, int]] = []
        machine.controller.spans = self._spans
        self._bytes_before = 0

    def follow(self, is_open: bool) -> None:
        """Call it in every turn of the window."""
        if is_open and not self.gauge:
            self.gauge = self._new_gauge(self._machine, _GRAPH_TICKS)
        elif self.gauge and is_open:
            self.gauge.prepare()
        elif self.gauge:
            self.gauge.stop()
            self.gauge = None

    def before_tick(self) -> None:
        self._spans.clear()  # Drop any from the redraw after a rewind, which no board does.
        self._bytes_before = self._machine.hardware.bus.bytes_sent
        if self.gauge:
            self.gauge.before_tick()

    def after_tick(self) -> None:
        if self.gauge:
            self.gauge.after_tick()
        machine = self._machine
        bus = machine.hardware.bus
        count = bus.bytes_sent - self._bytes_before
        spans = tuple(self._with_pixels(*span) for span in self._spans)
        self.latest = Transfer(machine.ticks, count, bus.wire_ms(count), spans)
        if spans:
            self.drawing = self.latest

    def draw(self, pen: Pen, transfer: Transfer) -> None:
        self._draw_graph(pen)
        figures = f"{transfer.bus_bytes} bus bytes, {transfer.wire_ms:.2f} ms"
        end = pen.text(f"Tick {transfer.tick}", _TEXT_X, 3, DIM)
        pen.text(figures, end + 8, 3, CORAL if transfer.overruns else ACCENT)
        rows = [f"page {p} x {x:<3}  {pixels[:32].hex(' ')}" for p, x, pixels in transfer.spans]
        if len(rows) > _LISTED_SPANS + 1:
            rows[_LISTED_SPANS:] = [f"and {len(rows) - _LISTED_SPANS} more runs of pixels"]
        for row, text in enumerate(rows or ["no pixels were sent"]):
            pen.text(text, _TEXT_X, 14 + 7 * row, DIM, SMALL)
        if reading := self.gauge and self.gauge.reading():
            _draw_reading(pen, reading)

    def _draw_graph(self, pen: Pen) -> None:
        floor = 4 + _GRAPH_HEIGHT
        pen.slab(0, 1, _GRAPH_TICKS + 6, _GRAPH_HEIGHT + 6, WELL, 3)
        budget = floor - _bar_height(TICK_MS)
        pen.fill(3, budget, _GRAPH_TICKS, 1, RIM)
        ticks = self.gauge.times if self.gauge else ()
        for x, (tick, draw, bus) in enumerate(ticks, 3 + _GRAPH_TICKS - len(ticks)):
            tops = (tick + draw + bus, ACCENT), (tick + draw, AMBER), (tick, DIM)
            for ms, colour in tops:
                pen.fill(x, floor - _bar_height(ms), 1, _bar_height(ms), colour)
        pen.fill(3, budget - 8, 22, 8, WELL)
        pen.text(f"{TICK_MS} ms", 4, budget - 7, DIM, SMALL)
        pen.text("Each tick on an RP2040", 3, 54, DIM, SMALL)

    def _with_pixels(self, page: int, x: int, length: int) -> tuple[int, int, bytes]:
        start = page * WIDTH + x
        return page, x, self._machine.picture()[start : start + length]


def _draw_reading(pen: Pen, reading: Reading) -> None:
    means = reading.means
    pen.text(reading.verdict, _TEXT_X, 37, _STRAINS[reading.strain])
    x = pen.text(f"tick {means.tick_ms:.1f}", _TEXT_X, 47, DIM, SMALL)
    x = pen.text(f"draw {means.draw_ms:.1f}", x + 8, 47, AMBER, SMALL)
    pen.text(f"send {means.bus_ms:.1f} ms", x + 8, 47, ACCENT, SMALL)
    if reading.costliest:
        pen.text(reading.costliest, _TEXT_X, 54, DIM, SMALL)


def _bar_height(ms: float) -> int:
    """A square root leaves room for both a snake's step and a whole screen."""
    return max(1, round(_GRAPH_HEIGHT * math.sqrt(min(1, ms / _GRAPH_MS))))


def outline_spans(surface: pygame.Surface, layout: Layout, transfer: Transfer) -> None:
    scale = layout.scale
    for page, x, pixels in transfer.spans:
        span = pygame.Rect(x * scale, page * 8 * scale, len(pixels) * scale, 8 * scale)
        pygame.draw.rect(surface, AMBER, span.move(layout.panel.topleft), layout.unit)
