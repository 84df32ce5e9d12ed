"""The estimate for the last three seconds, which the window's inspector shows."""

from collections import deque

from monocade_emulator.machine.machine import Machine
from monocade_emulator.window.gauge import Reading, Strain, Times
from monocade_tools.estimate.meter import Load, Meter
from monocade_tools.estimate.survey import period_of, summed_up

_MEAN_TICKS = 300
_FEWEST_TICKS = 10


class Gauge:
    """Each `prepare` compiles one module, so as not to stall the window. Then it measures."""

    def __init__(self, machine: Machine, kept: int) -> None:
        self.times: deque[Times] = deque(maxlen=kept)
        self._steady: deque[Load] = deque(maxlen=_MEAN_TICKS)  # Of the scene on show.
        self._machine = machine
        self._meter = Meter(machine)
        self._preparing = self._meter.preparing()
        self._is_ready = False

    def prepare(self) -> None:
        self._is_ready = next(self._preparing, None) is None

    def before_tick(self) -> None:
        if self._is_ready:
            self._meter.before_tick()

    def after_tick(self) -> None:
        if self._is_ready:
            load = self._meter.after_tick()
            self.times.append(Times(load.turn_ms + load.tick_ms, load.draw_ms, load.bus_ms))
            self._steady.append(load)
            if not load.is_steady:
                self._steady.clear()

    def reading(self) -> Reading | None:
        if len(self._steady) < _FEWEST_TICKS:
            return None
        estimate = summed_up(list(self._steady), period_of(self._machine))
        pace, worst = estimate.pace, estimate.worst
        if pace.slows:
            strain, verdict = Strain.SLOWS, f"game time at {pace.speed:.0%}"
        elif worst.drops_frames:
            strain, verdict = Strain.DROPS_FRAMES, f"at worst {worst.fps:.0f}"
        else:
            strain, verdict = Strain.NONE, f"{pace.busy:.0%} busy"
        means = Times(estimate.tick_ms, estimate.draw_ms, estimate.bus_ms - estimate.background_ms)
        lines = (f"{share:.0%} at line {n} of {file.name}" for file, n, share in estimate.lines)
        return Reading(means, strain, f"About {pace.fps:.0f} fps, {verdict}", next(lines, ""))

    def stop(self) -> None:
        self._meter.stop()
