"""Holds the estimates of `monocade check` against the simulated RP2040, on games that are held out.

MONOCADE_UF2=circuitpython.uf2 python -m tests.bench.estimates [FILE.py|FOLDER]...

No price is fitted to these games: `calibrate.GAMES` lists those that have that use.
"""

import sys
from bisect import bisect_left
from pathlib import Path

from monocade import TICK_MS
from tests.bench.board_sections.bench import print_heading, print_row
from tests.bench.calibration import playing
from tests.bench.calibration.playing import DRAW, LOOP, TICK, Case
from tests.rig.build import NO_UF2, UF2

_OWN = Path(__file__).with_name("games")
_GAMES = [
    *[Case(_OWN / f"{name}.py") for name in ("siege", "rubble", "outpost", "flock", "redraw")],
    # With these, ticks take about two thirds of the time, and an error in them counts double.
    Case(_OWN / "siege.py", (("crowd", "11"),)),
    Case(_OWN / "outpost.py", (("crowd", "13"),)),
    Case(_OWN / "outpost.py", (("crowd", "13"),), "pico_spi"),
    *[Case(_OWN / "plain.py", (("scene", scene),)) for scene in ("blocks", "swarm")],
]
COLUMNS = ("`fps`", "`speed`", "`worst_fps`", "`tick_ms`", "`draw_ms`", "Heap kB")
_SECOND = 1e9


def estimated(estimate):
    pace, held = estimate.pace, estimate.heap
    times = estimate.tick_ms, estimate.draw_ms
    return pace.fps, pace.speed, estimate.worst.fps, *times, (held.total - held.loading) / 1000


def measured(timed, period_ms):
    """The script's own work is left in, and takes about 1% of the time."""
    ns, frames = timed.spent("ns"), timed.times(DRAW)
    seconds = (timed.marks[-1].ns - timed.marks[0].ns) / _SECOND
    game_ms = len(timed.times(TICK)) * TICK_MS
    ends = (bisect_left(frames, began + _SECOND) for began in frames)
    rates = [(b - a) * _SECOND / (frames[b] - frames[a]) for a, b in enumerate(ends) if frames[b:]]
    fps = len(frames) / seconds
    times = (ns[TICK] + ns[LOOP]) / 1e6 * period_ms / game_ms, ns[DRAW] / 1e6 / len(frames)
    return fps, game_ms / 1000 / seconds, min(rates, default=fps), *times, timed.held / 1000


def cells(estimate, timed):
    pairs = zip(measured(timed, estimate.period_ms), estimated(estimate), strict=True)
    return [f"{real:.3g} ({figure / real - 1:+.0%})" for real, figure in pairs]


def main():
    if not UF2:
        sys.exit(NO_UF2)
    print_heading("On the chip, and the estimate's error", "Game", *COLUMNS)
    for case in [Case(Path(word).resolve()) for word in sys.argv[1:]] or _GAMES:
        estimate, played = playing.on_desktop(case)
        print_row(case, *cells(estimate, playing.on_chip(case, played)))


if __name__ == "__main__":
    main()
