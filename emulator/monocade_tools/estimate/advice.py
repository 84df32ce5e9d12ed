"""What an estimate means for the author: the findings that fail a game, and the figures."""

from collections.abc import Iterator
from pathlib import Path

from monocade_tools.check.findings import Harm, Problem
from monocade_tools.estimate import heap
from monocade_tools.estimate.sizes import MOST
from monocade_tools.estimate.survey import Estimate

_SLOW = 0.9  # Of the game's own speed. Nearer than this is within the estimate's error.
_HOPELESS = 1.25  # A game that needs so many times the free memory surely fails.
_LONGEST_TICK_MS = 30
_HEAVY_TICKS = 0.25  # Of a board's time. Less is not worth a longer tick.
_LISTED_LINES = 5
_LEAST_SHARE = 0.03


def findings(estimate: Estimate) -> Iterator[Problem]:
    if estimate.pace.speed < _SLOW and estimate.lines:
        file, line, share = estimate.lines[0]
        message = (
            f"on an RP2040 the game would run at about {estimate.pace.speed:.0%} of its speed, "
            f"and this line takes {share:.0%} of the time; {_cure(estimate)}"
        )
        yield Problem(file, line, message, Harm.DIFFERS)
    held, room = estimate.heap, heap.room(heap.PICO)
    if held and held.total > room:
        harm = Harm.FAILS if held.total > _HOPELESS * room else Harm.DIFFERS
        place, when, cure = held.place, "", "shorten its code"
        if held.loading_place and held.total - held.loading <= room:
            place, when = held.loading_place, " while this line is imported"
            cure = "make less at once"
        elif held.largest == heap.TEXTS and held.data > held.code:
            cure = "shorten its texts, which stay in memory even once they have been read"
        elif held.data > held.code:
            cure = f"keep less in {held.largest}: a bytearray takes a byte an item, and a list four"
        need = f"the game needs {_roughly(held)} of memory{when}"
        yield Problem(*place, f"{need}, and a Pico has {_kb(room)} for it; {cure}", harm)


def figures(estimate: Estimate | None) -> dict[str, object]:
    """Return what `--json` adds."""
    if estimate is None:
        unknown = ["fps", "speed", "worst_fps", "worst_speed", "tick_every_ms", "tick_ms"]
        unknown += ["draw_ms", "bus_ms", "background_ms", "heap_bytes"]
        return {**dict.fromkeys(unknown), "lines": []}
    pace = estimate.pace
    return {
        "fps": round(pace.fps, 1),
        "speed": round(pace.speed, 2),
        "worst_fps": round(min(estimate.worst.fps, pace.fps), 1),
        "worst_speed": round(min(estimate.worst.speed, pace.speed), 2),
        "tick_every_ms": estimate.period_ms,
        "tick_ms": round(estimate.tick_ms, 2),
        "draw_ms": round(estimate.draw_ms, 2),
        "bus_ms": round(estimate.bus_ms, 2),
        "background_ms": round(estimate.background_ms, 2),
        "heap_bytes": estimate.heap and estimate.heap.total,
        "lines": [
            {"file": str(file), "line": line, "share": round(share, 2)}
            for file, line, share in _costliest(estimate)
        ],
    }


def summary(estimate: Estimate) -> Iterator[str]:
    pace, worst = estimate.pace, estimate.worst
    if pace.slows:
        verdict = f", and game time slows to {pace.speed:.0%}"
    elif pace.drops_frames:
        verdict = f" of {pace.wanted_fps:.0f}, but game time keeps its pace"
    else:
        verdict = f", which is all that it draws; the board is {pace.busy:.0%} busy"
    yield f"Estimate for an RP2040: {pace.fps:.{int(pace.fps < 10)}f} frames a second{verdict}."
    shown = f"has {worst.fps:.0f}" if worst.fps < worst.wanted_fps - 0.5 else "drops no"
    slowed, busy = f"game time slows to {worst.speed:.0%}", f"the board is {worst.busy:.0%} busy"
    yield f"  Its worst second {shown} frames, and {slowed if worst.slows else busy}."
    tick = f"A tick takes {estimate.tick_ms:.1f} ms of its {estimate.period_ms}"
    frame = f"A frame takes {estimate.draw_ms:.1f} ms to draw and {estimate.bus_ms:.1f} ms to send"
    behind = f", {estimate.background_ms:.1f} of them in the background"
    yield f"  {tick}. {frame}{behind if estimate.background_ms else ''}."
    if pace.speed >= _SLOW and worst.drops_frames and _tick_is_short(estimate):
        yield f"  For more frames, {_cure(estimate)}."
    for file, line, share in _costliest(estimate):
        yield f"  {share:4.0%} of the work is at {file}, line {line}"
    if held := estimate.heap:
        small, pico = heap.room(heap.SMALLEST), heap.room(heap.PICO)
        fits = "it fits both" if held.total <= small else "it fits only the Pico"
        shares = f"code {_kb(held.code)}, data {_kb(held.data)}, kit {_kb(held.kit)}"
        loading = f", and {_kb(held.loading)} more as it loads" if held.loading >= 1000 else ""
        yield f"  Memory: {_roughly(held)} ({shares}{loading})."
        yield (
            f"  A Pico has {_kb(pico)} for a game and the smallest boards {_kb(small)}, "
            f"so {fits if held.total <= pico else 'it fits neither'}."
        )


def _tick_is_short(estimate: Estimate) -> bool:
    is_heavy = estimate.tick_ms > _HEAVY_TICKS * estimate.period_ms
    return is_heavy and estimate.period_ms < _LONGEST_TICK_MS


def _cure(estimate: Estimate) -> str:
    """A slow frame costs no game time, so it is always the ticks that must give way."""
    if not _tick_is_short(estimate):
        return "spread the work over several ticks"
    longer = f"declare Cartridge(tick_ms={_LONGEST_TICK_MS}) and move things further in each tick"
    is_enough = estimate.tick_ms < _LONGEST_TICK_MS
    return longer if is_enough else f"spread the work over several ticks, and {longer}"


def _costliest(estimate: Estimate) -> list[tuple[Path, int, float]]:
    return [line for line in estimate.lines[:_LISTED_LINES] if line[2] >= _LEAST_SHARE]


def _roughly(held: heap.Heap) -> str:
    return f"{'over' if held.data + held.loading >= MOST else 'about'} {_kb(held.total)}"


def _kb(size: int) -> str:
    return f"{size / 1000:.0f} kB"
