"""What an estimate means for the author: the findings that fail a game, and the figures."""

from collections.abc import Iterator
from pathlib import Path

from monocade import TICK_MS
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.estimate import heap
from monocade_tools.estimate.survey import Estimate

_SLOW = 0.9  # Of the game's own speed. Nearer than this is within the estimate's error.
_HOPELESS = 1.25  # A game that needs so many times the free memory surely fails.
_LISTED_LINES = 5
_LEAST_SHARE = 0.03


def findings(estimate: Estimate) -> Iterator[Problem]:
    if estimate.pace.speed < _SLOW and estimate.lines:
        file, line, share = estimate.lines[0]
        ticking = estimate.tick_ms / TICK_MS > estimate.pace.fps * estimate.draw_ms / 1000
        cure = "spread the work over several ticks" if ticking else "draw less, or use draw_changes"
        message = (
            f"on an RP2040 the game would run at about {estimate.pace.speed:.0%} of its speed, "
            f"and this line takes {share:.0%} of the time; {cure}"
        )
        yield Problem(file, line, message, Harm.DIFFERS)
    held, room = estimate.heap, heap.room(heap.PICO)
    if held and held.total > room:
        cure = f"keep less in {held.largest}: a bytearray takes a byte an item, and a list four"
        message = (
            f"the game needs {_roughly(held)} of memory, and a Pico has {_kb(room)} for it; "
            + (cure if held.data > held.code else "shorten its code")
        )
        harm = Harm.FAILS if held.total > _HOPELESS * room else Harm.DIFFERS
        yield Problem(*held.place, message, harm)


def figures(estimate: Estimate | None) -> dict[str, object]:
    """Return what `--json` adds."""
    if estimate is None:
        unknown = ("fps", "speed", "tick_ms", "draw_ms", "bus_ms", "heap_bytes")
        return {**dict.fromkeys(unknown), "lines": []}
    pace = estimate.pace
    return {
        "fps": round(pace.fps, 1),
        "speed": round(pace.speed, 2),
        "tick_ms": round(estimate.tick_ms, 2),
        "draw_ms": round(estimate.draw_ms, 2),
        "bus_ms": round(estimate.bus_ms, 2),
        "heap_bytes": estimate.heap and estimate.heap.total,
        "lines": [
            {"file": str(file), "line": line, "share": round(share, 2)}
            for file, line, share in _costliest(estimate)
        ],
    }


def summary(estimate: Estimate) -> Iterator[str]:
    pace = estimate.pace
    if pace.slows:
        verdict = f", and game time slows to {pace.speed:.0%}"
    elif pace.drops_frames:
        verdict = f" of {pace.wanted_fps:.0f}, but game time keeps its pace"
    else:
        verdict = f", which is all that it draws; the board is {pace.busy:.0%} busy"
    yield f"Estimate for an RP2040: {pace.fps:.{int(pace.fps < 10)}f} frames a second{verdict}."
    yield (
        f"  A tick takes {estimate.tick_ms:.1f} ms. A frame takes {estimate.draw_ms:.1f} ms "
        f"to draw and {estimate.bus_ms:.1f} ms to send."
    )
    for file, line, share in _costliest(estimate):
        yield f"  {share:4.0%} of the work is at {file}, line {line}"
    if held := estimate.heap:
        small, pico = heap.room(heap.SMALLEST), heap.room(heap.PICO)
        fits = "it fits both" if held.total <= small else "it fits only the Pico"
        yield (
            f"  Memory: {_roughly(held)} (code {_kb(held.code)}, data {_kb(held.data)}, "
            f"kit {_kb(held.kit)})."
        )
        yield (
            f"  A Pico has {_kb(pico)} for a game and the smallest boards {_kb(small)}, "
            f"so {fits if held.total <= pico else 'it fits neither'}."
        )


def _costliest(estimate: Estimate) -> list[tuple[Path, int, float]]:
    return [line for line in estimate.lines[:_LISTED_LINES] if line[2] >= _LEAST_SHARE]


def _roughly(held: heap.Heap) -> str:
    return f"{'over' if held.data >= heap.MOST else 'about'} {_kb(held.total)}"


def _kb(size: int) -> str:
    return f"{size / 1000:.0f} kB"
