"""Works out the frame rate and game speed from each tick's cost, as `Loop.turn` would run them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from monocade import TICK_MS
from monocade_firmware.loop import most_ticks
from monocade_tools.estimate.meter import Load

_NOTICED = 0.95
_SECOND = 1000


@dataclass(frozen=True)
class Pace:
    fps: float
    wanted_fps: float  # If nothing took any time.
    speed: float  # Of the game's time: 1 unless ticks are dropped.
    busy: float  # The share of the time that the board works.

    @property
    def slows(self) -> bool:
        return self.speed < _NOTICED

    @property
    def drops_frames(self) -> bool:
        return self.fps < _NOTICED * self.wanted_fps


class _Totals(NamedTuple):
    """All that has happened by the end of a turn."""

    due: float = 0.0  # The ms at which the next tick is due, which is later if any were dropped.
    work: float = 0.0
    ticks: int = 0
    frames: int = 0
    wanted: int = 0  # Frames.


def pace_of(loads: Sequence[Load]) -> tuple[Pace, Pace]:
    """Return the pace over all the ticks, and in their worst second.

    That is the one that shows the least share of its frames or, if all are shown, the busiest.
    """
    if not loads:
        return Pace(0, 0, 1, 0), Pace(0, 0, 1, 0)
    turns = [_Totals(), *_turns(loads)]
    whole = _between(turns[0], turns[-1])
    seconds, first = [], 0
    for last in turns:
        while last.due - turns[min(first + 1, len(turns) - 1)].due >= _SECOND:
            first += 1
        if last.due - turns[first].due >= _SECOND:
            seconds.append(_between(turns[first], last))
    return whole, min(seconds, key=_ease, default=whole)


def _turns(loads: Sequence[Load]) -> Iterator[_Totals]:
    """Each load is one tick's. A turn of several ticks draws once, and sends the largest."""
    now = due = work = sent = 0.0  # The last is when the wire will be free.
    done = frames = wanted = frame_ms = 0
    ticks = 1
    while turn := loads[done : done + ticks]:
        done += len(turn)
        drawn = [load for load in turn if load.draw_ms]
        frames, wanted = frames + bool(drawn), wanted + len(drawn)
        ticking = turn[-1].turn_ms + sum(load.tick_ms for load in turn)
        drawing = drawn[-1].draw_ms if drawn else 0
        sending = max(load.bus_ms for load in turn)
        work += ticking + drawing + sending
        began = now + ticking
        now = began + drawing + sending
        if wire := max(load.background_ms for load in turn):
            now = max(now, sent + sending)  # The last frame must have gone before this is queued.
            sent = now + wire
        due += len(turn) * TICK_MS
        if now < due:
            now, ticks, frame_ms = due, 1, 0
        else:
            frame_ms = round(now - began) if drawn else frame_ms
            owed = 1 + int(now - due) // TICK_MS
            ticks = min(owed, most_ticks(frame_ms))
            if owed > ticks:
                due = now - (ticks - 1) * TICK_MS
        yield _Totals(due, work, done, frames, wanted)


def _between(first: _Totals, last: _Totals) -> Pace:
    ms, work, ticks, frames, wanted = (b - a for a, b in zip(first, last, strict=True))
    game_ms = ticks * TICK_MS
    return Pace(_SECOND * frames / ms, _SECOND * wanted / game_ms, game_ms / ms, min(1, work / ms))


def _ease(pace: Pace) -> tuple[float, float]:
    return round(pace.fps / pace.wanted_fps if pace.wanted_fps else pace.speed, 6), -pace.busy
