"""Works out the frame rate and game speed from each tick's cost, as `Loop.turn` would run them."""

from collections.abc import Sequence
from dataclasses import dataclass

from monocade import TICK_MS
from monocade_firmware.loop import MAX_CATCH_UP
from monocade_tools.estimate.meter import Load

_NOTICED = 0.95


@dataclass(frozen=True)
class Pace:
    fps: float
    wanted_fps: float  # If nothing took any time.
    speed: float  # Of the game's time: 1 unless ticks are dropped.
    busy: float  # The share of the time that the board does not sleep.

    @property
    def slows(self) -> bool:
        return self.speed < _NOTICED

    @property
    def drops_frames(self) -> bool:
        return self.fps < _NOTICED * self.wanted_fps


def pace_of(loads: Sequence[Load]) -> Pace:
    """Each load is one tick's. A turn of several ticks draws once, and sends the largest."""
    now = due = work = 0.0
    done = frames = 0
    ticks = 1
    while turn := loads[done : done + ticks]:
        done += len(turn)
        drawn = [load for load in turn if load.draw_ms]
        frames += bool(drawn)
        ms = sum(load.tick_ms for load in turn)
        ms += (drawn[-1].draw_ms if drawn else 0) + max(load.bus_ms for load in turn)
        work += ms
        due += len(turn) * TICK_MS
        now = max(now + ms, due)
        ticks = min(1 + int(now - due) // TICK_MS, MAX_CATCH_UP)
        if now - due >= MAX_CATCH_UP * TICK_MS:
            due = now - (MAX_CATCH_UP - 1) * TICK_MS
    if not loads:
        return Pace(0, 0, 1, 0)
    wanted = sum(bool(load.draw_ms) for load in loads)
    game_ms = len(loads) * TICK_MS
    return Pace(1000 * frames / due, 1000 * wanted / game_ms, game_ms / due, work / now)
