"""Prices each kind of operation on the simulated RP2040, for `monocade check` and the inspector.

MONOCADE_UF2=circuitpython.uf2 python -m tests.bench.calibrate [MEASUREMENTS]

Short samples and a few whole games are timed on the chip, and their operations are counted here.
The prices are those that explain all the times best. They are written to estimate/rp2040.json.
What the chip measures is kept in the file MEASUREMENTS, from which a changed model can be refitted.
"""

import json
import pickle
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from monocade_tools.estimate import flash_cache, ledger, prices
from tests.bench.calibration import playing, samples, timing
from tests.bench.calibration.fitting import Row, fit
from tests.bench.calibration.playing import Case
from tests.rig.build import NO_UF2, UF2, current_build

_BENCH = Path(__file__).parent
GAMES = [
    *[Case(_BENCH / f"calibration/games/{n}.py") for n in ("hail", "farm", "tanks", "swifts")],
    Case(_BENCH / "calibration/games/ants.py"),
    *[Case(_BENCH / f"games/{name}.py") for name in ("dust", "tetris")],
    Case(_BENCH / "games/caves.py", (("way", "down"),)),
    Case(_BENCH / "games/caves.py", (("way", "sideways"),), "pico_spi"),
    Case(_BENCH / "games/dust.py", board="pico_spi"),
    Case(_BENCH / "games/plain.py", (("scene", "story"),)),
    Case(_BENCH.parents[1] / "examples/wick"),
    Case(_BENCH.parents[1] / "examples/breakout.py"),
]
_TICKS = 600
_PARTS = {ledger.TICK: playing.TICK, ledger.DRAW: playing.DRAW, ledger.BUS: playing.SEND}
# A row's error is judged against its time, or this many ns if that is more, over its weight.
_LEAST_NS = 2_000_000
_GAME_WEIGHT = 4
_CONSOLE_WEIGHT = 2  # Most of a frame is spent in code like the console's.
_LISTED = 8


class Stretch(NamedTuple):
    """A game's ticks, its drawing or its sending. The last three are means."""

    name: str
    counted: list[dict[str, int]]
    runs: int
    blocks: float  # Of garbage, as if the heap were as free as the samples'.
    ns: float  # On the chip, leaving out cache misses.
    misses: float


def measured():
    games = [playing.on_chip(case, playing.on_desktop(case, _TICKS)[1]) for case in GAMES]
    return timing.timed(), games


def sample_rows(timings):
    """Return the rows for the time of each sample, and for the lines of flash that it runs."""
    names = samples.samples()
    counted = timing.counted([sample.turns for sample in timings.samples])
    times, lines = [], []
    for name, counts, sample in zip(names, counted, timings.samples, strict=True):
        ns = sample.ns
        # These two come only with collections, which the samples are spared.
        own = {n: count for n, count in counts.items() if n not in ("garbage", "room")}
        times.append(Row(name, own, ns, ns / (_CONSOLE_WEIGHT if "screen" in name else 1)))
        used = {n: 1 for n, count in counts.items() if 2 * count >= sample.turns}
        lines.append(Row(name, used, sample.lines, 40 + sample.lines))
    return times, lines


def stretches(case, timed):
    counted, scarcities = defaultdict(list), []

    def note(meter):
        for part, counts in meter.counts.items():
            if part != ledger.DRAW or counts:
                counted[part].append(counts)
        scarcities.append(meter.scarcity)

    playing.on_desktop(case, len(timed.times(playing.TICK)) + 1, note)
    ns, misses = timed.spent("ns"), timed.spent("misses")
    ticks, frames = len(timed.times(playing.TICK)), len(timed.times(playing.DRAW))
    for part, mark in _PARTS.items():
        runs = ticks if part == ledger.TICK else frames
        # Sending is compared by the frame, and so only if each tick had a turn of its own.
        if part != ledger.BUS or len(timed.times(mark)) > 0.8 * ticks:
            share = len(counted[ledger.DRAW if part == ledger.BUS else part])
            blocks = mean(counted[part], share).get("garbage", 0) * fmean(scarcities)
            warm = (ns[mark] - flash_cache.MISS_NS * misses[mark]) / runs
            yield Stretch(
                f"{case}: {part}", counted[part], share, blocks, warm, misses[mark] / runs
            )


def mean(counted, runs):
    total = Counter()
    for counts in counted:
        total.update(counts)
    return {name: count / runs for name, count in total.items()}


def calibrate(timings, games):
    times, line_rows = sample_rows(timings)
    lines = {name: count for name, count in fit(line_rows).items() if count}
    parts = [part for pair in zip(GAMES, games, strict=True) for part in stretches(*pair)]
    wholes = []
    for name, counted, runs, blocks, ns, _ in parts:
        counts = mean(counted, runs)
        counts.pop("garbage", None)
        own = ns - blocks * timings.garbage_ns
        wholes.append(Row(name, counts, own, max(ns, _LEAST_NS) / _GAME_WEIGHT))
    nanoseconds = fit(times + wholes) | {"garbage": timings.garbage_ns}

    def exposed(counts):
        ns = sum(nanoseconds[name] * count for name, count in counts.items())
        return flash_cache.exposures(counts, ns, lines)

    missing = []
    for name, counted, runs, _, ns, misses in parts:
        scale = flash_cache.PER * max(ns, _LEAST_NS) / flash_cache.MISS_NS
        missing.append(
            Row(name, mean(map(exposed, counted), runs), flash_cache.PER * misses, scale)
        )
    rates = fit(missing)
    report("samples' times", times, nanoseconds, lambda row: row.measured)
    report("games' times", wholes, nanoseconds, lambda row: row.scale * _GAME_WEIGHT)
    report("games' cache misses, as a share of their times", missing, rates, lambda row: row.scale)
    sizes = {"console": max(game.console for game in games)} | timings.sizes
    found = {"nanoseconds": nanoseconds, "flash lines": lines, "flash misses": rates}
    return {name: dict(sorted(section.items())) for name, section in found.items()} | {
        "bytes": sizes
    }


def report(title, rows, found, whole):
    errors = {row.name: row.error(found) / whole(row) for row in rows}
    print(f"\nThe median error in the {title} is {median(map(abs, errors.values())):.1%}. Worst:")
    for name in sorted(errors, key=lambda name: -abs(errors[name]))[:_LISTED]:
        print(f"{errors[name]:+6.0%}  {name[:90]}")


def main():
    if not UF2:
        sys.exit(NO_UF2)
    if not current_build().loads_machine_code:
        sys.exit("the prices are for a CircuitPython that loads machine code: 10.3.1 or later")
    kept = Path(sys.argv[1]) if sys.argv[1:] else None
    measurements = pickle.loads(kept.read_bytes()) if kept and kept.exists() else measured()
    if kept:
        kept.write_bytes(pickle.dumps(measurements))
    version = current_build().version.removesuffix("-dirty")
    about = (
        f"An estimate for a simulated RP2040 at 125 MHz with CircuitPython {version} and "
        "machine code. Written by python -m tests.bench.calibrate."
    )
    prices.FILE.write_text(json.dumps({"about": about} | calibrate(*measurements), indent=2) + "\n")


if __name__ == "__main__":
    main()
