"""What the inspector needs of whatever estimates a board's time."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from monocade_emulator.machine.machine import Machine


class Times(NamedTuple):
    tick_ms: float
    draw_ms: float
    bus_ms: float


class Strain(Enum):
    NONE = auto()
    DROPS_FRAMES = auto()
    SLOWS = auto()


class Reading(NamedTuple):
    means: Times
    strain: Strain
    verdict: str
    costliest: str  # Which line of the game takes most, if any does.


class Gauge(Protocol):
    @property
    def times(self) -> Sequence[Times]:
        """Of each of the last ticks."""

    def prepare(self) -> None:
        """Do a little of the work that comes before measuring. It is called in every turn."""

    def before_tick(self) -> None: ...

    def after_tick(self) -> None: ...

    def reading(self) -> Reading | None:
        """Sum up the scene on show, once enough of it has been measured."""

    def stop(self) -> None: ...


NewGauge = Callable[[Machine, int], Gauge]  # It is told how many ticks' times to keep.
