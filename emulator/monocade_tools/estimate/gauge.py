"""The estimate for the last 150 ticks, which the window's inspector shows."""

from collections import deque

from monocade_emulator.machine.machine import Machine
from monocade_tools.estimate.meter import Load, Meter
from monocade_tools.trial.survey import Estimate, summed_up

_MEAN_TICKS = 150
_FEWEST_TICKS = 10


class Gauge:
    """Each `prepare` compiles one module, so as not to stall the window. Then it measures."""

    def __init__(self, machine: Machine, kept: int) -> None:
        self.loads: deque[Load] = deque(maxlen=kept)
        self._steady: deque[Load] = deque(maxlen=_MEAN_TICKS)  # Of the scene on show.
        self._meter = Meter(machine)
        self._preparing = self._meter.preparing()
        self._is_ready = False
        self.stop = self._meter.stop

    def prepare(self) -> None:
        self._is_ready = next(self._preparing, None) is None

    def before_tick(self) -> None:
        if self._is_ready:
            self._meter.before_tick()

    def after_tick(self) -> None:
        if self._is_ready:
            load = self._meter.after_tick()
            self.loads.append(load)
            self._steady.append(load)
            if not load.is_steady:
                self._steady.clear()

    def estimate(self) -> Estimate | None:
        return summed_up(list(self._steady)) if len(self._steady) >= _FEWEST_TICKS else None
