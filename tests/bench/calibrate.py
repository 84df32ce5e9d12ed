"""Prices each kind of operation on the simulated RP2040, for `monocade check` and the inspector.

MONOCADE_UF2=circuitpython.uf2 python -m tests.bench.calibrate

Each sample is timed on the chip, inside the running console, and its operations are counted here.
The prices are those that explain all the times best. They are written to estimate/rp2040.json.
"""

import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.estimate import heap, prices
from monocade_tools.estimate.meter import Meter
from monocade_tools.estimate.tally import BLOCK
from monocade_tools.source.bundle import Bundle
from tests.bench.calibration import chip, samples
from tests.rig.build import NO_UF2, UF2

_DIGIT = 48  # Bits for each operation's count, in a total that holds them all.
_WARM_UP = 4  # Turns that make what is made only once.
_CONSOLE_WEIGHT = 3  # Most of a frame is spent in code like the console's.
_CHURN_TURNS = 1500  # Enough to fill the heap twice or more.
_LISTED = 8
_SCRIPT = """
def script(loop):
    loop.shell.leave()
    loop.shell.library.release_game()
    before = free()
    say("chip", room_at_start)
    say("console", room_at_start - before - script_size)
    for name in KIT:
        try:
            __import__(name)
        except ImportError:  # It holds only types.
            pass
        say(name, before - free())
        before = free()
    __import__("monocade_games.samples")
    say("code", before - free())
    loop.shell.start("samples", {}, 0)
    loop.turn()
    game, screen, send = loop.shell.play.session.game, loop.screen, loop.panel._send

    def timed(number, turns):
        sample = getattr(game, "sample_%d" % number)
        began = monotonic_ns()
        sample(screen, send, turns)
        return monotonic_ns() - began

    say("churn", timed(CHURN, CHURN_TURNS) // CHURN_TURNS)
    room = free()
    for _ in range(room // 90):
        litter = (room,) * 12
    began = monotonic_ns()
    gc.collect()
    say("free for garbage", room)
    say("collection", (monotonic_ns() - began) // (room - OUTSIDE))
    # With the heap's holes filled and no collection due, a sample's time is its own.
    plug = None
    for _ in range(600):
        plug = (plug,)
    room = 0
    for number, (turns, litter) in enumerate(SAMPLES):
        room -= litter
        if room < 0:
            room = free() // 3 - litter
        timed(number, WARM_UP)
        whole, empty = [min(timed(number, n), timed(number, n)) for n in (turns, 0)]
        say(number, whole - empty)
"""


class Digits(defaultdict):
    """Prices that keep the count of each operation apart."""

    def __missing__(self, name):
        self[name] = 1 << _DIGIT * len(self)
        return self[name]

    def counts(self, total):
        counts = {name: total // digit % (1 << _DIGIT) for name, digit in self.items()}
        return {name: count for name, count in counts.items() if count}


class _Counter:
    def __init__(self, path):
        self._machine = machine = Live(
            Plan(CheckedGame(path, prints_findings=False)), Outputs()
        ).machine
        machine.tick()
        self._digits = Digits()
        self.meter = Meter(machine, self._digits)
        self.meter.before_tick()

    def count(self, number, turns):
        """Return a sample's operations, and the ns for which it is on the wire."""
        loop, bus, tally = self._machine.loop, self._machine.hardware.bus, self.meter.tally
        sample = getattr(self._machine.game, f"sample_{number}")
        totals = []
        for count in (_WARM_UP, 0, turns, turns):
            sent, transfers = bus.bytes_sent, bus.transfers
            sample(loop.screen, loop.panel._send, count)
            totals.append(sum(part.total() for part in tally.take().values()))
        total = totals[-1] - totals[1] + (bus.transfers - transfers) * self._digits["transfer"]
        return self._digits.counts(total), 1e6 * bus.wire_ms(bus.bytes_sent - sent)


def fit(rows):
    """Return the prices, none negative, with the least squared error relative to each time.

    A row is the operations' counts, their time, and its weight.
    """
    columns = defaultdict(list)
    for index, (counts, time, weight) in enumerate(rows):
        for name, count in counts.items():
            columns[name].append((index, weight * count / time))
    found = dict.fromkeys(sorted(columns), 0.0)
    errors = [weight for _, _, weight in rows]
    for _ in range(3000):
        for name, price in found.items():
            column = columns[name]
            step = sum(errors[i] * a for i, a in column) / sum(a * a for _, a in column)
            step = max(step, -price)
            found[name] += step
            for index, share in column:
                errors[index] -= step * share
    return {name: round(price) for name, price in found.items()}


def calibrate(path):
    names = samples.samples()
    counter = _Counter(path)
    operations = [sum(counter.count(n, 2)[0].values()) // 2 for n in range(len(names))]
    turns = [2 * max(1, 750 // count) for count in operations]  # Even, and about 3 ms.
    counted = [counter.count(n, count) for n, count in enumerate(turns)]
    counter.meter.stop()
    churn = names.index(samples.CHURN)
    litter = [1500 + 3 * BLOCK * counts.get("garbage", 0) for counts, _ in counted]
    settings = {"SAMPLES": list(zip(turns, litter, strict=True)), "WARM_UP": _WARM_UP}
    settings |= {
        "KIT": list(heap.KIT),
        "OUTSIDE": heap.OUTSIDE,
        "CHURN": churn,
        "CHURN_TURNS": _CHURN_TURNS,
    }
    said = dict(chip.answers(_SCRIPT, settings, [path]))
    each = {name: count / turns[churn] for name, count in counted[churn][0].items()}
    garbage = said["collection"] * BLOCK
    searching = said["churn"] - said[churn] / turns[churn] - each["garbage"] * garbage
    averages = {"garbage": garbage, "room": max(0, round(searching / each["room"]))}
    rows = []
    for number, (counts, wire) in enumerate(counted):
        counts = {name: count for name, count in counts.items() if name not in averages}
        weight = _CONSOLE_WEIGHT if "screen" in names[number] else 1
        rows.append((counts, said[number] - wire, weight))
    nanoseconds = fit(rows) | averages
    errors = {
        name: sum(nanoseconds[n] * count for n, count in counts.items()) / time - 1
        for name, (counts, time, _) in zip(names, rows, strict=True)
    }
    print(f"Median error of {len(rows)} samples: {median(map(abs, errors.values())):.1%}. Worst:")
    for name in sorted(errors, key=lambda name: -abs(errors[name]))[:_LISTED]:
        print(f"{errors[name]:+6.0%}  {name}")
    sizes = {name: said[name] for name in ("chip", "console", "free for garbage", *heap.KIT)}
    sizes["100 bytes of bytecode"] = 100 * said["code"] // heap.bytecode_size(Bundle(path))
    return {"nanoseconds": dict(sorted(nanoseconds.items())), "bytes": sizes}


def main():
    if not UF2:
        sys.exit(NO_UF2)
    if not chip.build().loads_machine_code:
        sys.exit("the prices are for a CircuitPython that loads machine code: 10.3.1 or later")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "samples.py")
        path.write_text(samples.game_source())
        found = calibrate(path)
    version = chip.build().version.removesuffix("-dirty")
    about = (
        f"An estimate for a simulated RP2040 at 125 MHz with CircuitPython {version} and "
        "machine code, without flash-cache misses. Written by python -m tests.bench.calibrate."
    )
    prices.FILE.write_text(json.dumps({"about": about} | found, indent=2) + "\n")


if __name__ == "__main__":
    main()
