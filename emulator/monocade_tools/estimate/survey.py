"""Sums up what the ticks of a game would cost on a board."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from monocade import TICK_MS
from monocade_emulator.machine.machine import Machine
from monocade_tools.estimate import heap
from monocade_tools.estimate.ledger import Line
from monocade_tools.estimate.meter import Load, Meter
from monocade_tools.estimate.pace import Pace, pace_of
from monocade_tools.source.bundle import Bundle

# A heavy game needs few ticks. Work is counted, not timed, so that figures repeat.
_BOARD_MS = 8_000
_FIRST_WEIGHING = 25  # The data is weighed at this tick, at each double, and as play stops.


@dataclass(frozen=True)
class Estimate:
    """Means in ms: for each of the game's ticks, and for each frame."""

    ticks: int  # The console's.
    period_ms: int  # From one of the game's ticks to the next.
    tick_ms: float  # With the console's own work in that time.
    draw_ms: float
    bus_ms: float
    background_ms: float  # The part of `bus_ms` in which the board goes on with its work.
    pace: Pace
    worst: Pace  # In one second.
    lines: list[tuple[Path, int, float]]  # Each with its share of all the work, the largest first.
    heap: heap.Heap | None  # Only for a user's game.


def period_of(machine: Machine) -> int:
    """Return the ms between two ticks of the game that is on show, or else of the console."""
    play = machine.shell.play
    pacer = play.session.pacer if play and not machine.covered else None
    return TICK_MS * (pacer.period if pacer else 1)


def summed_up(loads: Sequence[Load], period_ms: int, held: heap.Heap | None = None) -> Estimate:
    frames = [load for load in loads if load.draw_ms]
    lines: Counter[Line] = Counter()
    for load in loads:
        lines.update(load.lines)
    work_ns = 1e6 * sum(load.ms for load in loads)
    between_frames = sum(load.bus_ms for load in loads if not load.draw_ms)
    ticking = sum(load.turn_ms + load.tick_ms for load in loads) + between_frames
    return Estimate(
        len(loads),
        period_ms,
        ticking / max(1, len(loads) * TICK_MS / period_ms),
        sum(load.draw_ms for load in frames) / max(1, len(frames)),
        sum(load.bus_ms + load.background_ms for load in frames) / max(1, len(frames)),
        sum(load.background_ms for load in frames) / max(1, len(frames)),
        *pace_of(loads),
        [(Path(line[0]), line[1], ns / work_ns) for line, ns in lines.most_common() if line and ns],
        held,
    )


class Survey:
    """Meters a machine's steady play within a `with`. A user's game, with a bundle, is weighed."""

    def __init__(self, machine: Machine, bundle: Bundle | None) -> None:
        self._machine = machine
        self.meter = Meter(machine)
        self._scales = heap.Scales(bundle, machine, self.meter)
        self._period_ms = period_of(machine)
        self._loads: list[Load] = []
        self._first: Load | None = None  # It is used if it alone takes all the time allowed.
        self._work_ms = 0.0
        self._next_weighing = _FIRST_WEIGHING
        self._in_play = True

    def __enter__(self) -> Self:
        self._scales.weigh()
        return self

    def __exit__(self, *error: object) -> None:
        self.meter.stop()
        self._scales.weigh()

    @property
    def has_enough(self) -> bool:
        return self._work_ms > _BOARD_MS

    def measure(self, tick: Callable[[], None]) -> None:
        self.meter.before_tick()
        tick()
        load = self.meter.after_tick()
        machine, play = self._machine, self._machine.shell.play
        self._first = self._first or load
        if load.is_steady and machine.shell.scene is play:
            self._loads.append(load)
            self._work_ms += load.ms
        was_in_play = self._in_play
        self._in_play = play is not None and not (machine.covered or play.session.ended)
        is_due = machine.ticks == self._next_weighing
        if is_due:
            self._next_weighing *= 2
        if is_due or (was_in_play and not self._in_play):
            self._scales.weigh()

    def estimate(self) -> Estimate | None:
        """Return None if the game never got going."""
        loads, first = self._loads, self._first
        if not loads and first and first.tick_ms > _BOARD_MS:
            loads = [first]
        return summed_up(loads, self._period_ms, self._scales.heap) if loads else None
