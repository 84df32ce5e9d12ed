"""Times each sample on the simulated chip, inside the running console, and counts it here."""

import tempfile
from collections import Counter
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.estimate import heap
from monocade_tools.estimate.flash_cache import MISS_NS
from monocade_tools.estimate.ledger import DESKTOP
from monocade_tools.estimate.meter import Meter
from monocade_tools.estimate.prices import WEIGHTS
from monocade_tools.estimate.sizes import Weigher
from monocade_tools.estimate.tally import BLOCK
from monocade_tools.source.bundle import Bundle
from tests.bench.calibration import chip, samples

_WARM_UP = 4  # Turns that make what is made only once.
_OPERATIONS = 2_000  # In each timing: about 5 ms.
_WAYS = 5  # Of sharing hints, of which the middle one is taken for a sample's.
_CHURN_TURNS = 1500  # Enough to fill the heap twice or more.
# The samples time the link that waits for the wire. Whole games show what the other one takes.
_BOARD = "from monocade_boards.pico import BOARD\nBOARD.bus.background = False\n"
_SCRIPT = """
def script(loop):
    loop.shell.leave()
    loop.shell.library.release_game()
    before = free()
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

    def run(number, turns, first_mark=1):
        game.samples[number](game, screen, send, turns, mark, first_mark)

    run(CHURN, CHURN_TURNS)
    room = free()
    for _ in range(room // 90):
        litter = (room,) * 12
    mark(1)
    gc.collect()
    mark(0)
    say("free for garbage", room)
    # With the heap's holes filled and no collection due, a sample's time is its own.
    plug = None
    for _ in range(600):
        plug = (plug,)
    room = 0
    for number in range(len(TURNS)):
        room -= LITTER[number]
        if room < 0:
            room = free() // 2 - LITTER[number]
        run(number, WARM_UP)
        for turns in (TURNS[number], 0):
            run(number, turns)
            run(number, turns)
        for turns in (1, 1, 1, 0):
            run(number, turns, FLUSH)
"""


class Timing(NamedTuple):
    turns: int
    ns: float  # For all the turns, leaving out cache misses.
    lines: int  # Of flash, that one turn runs.


class Timings(NamedTuple):
    samples: list[Timing]
    churn_ns: float  # For a turn of that sample, with its share of searches and collections.
    garbage_ns: int  # One block's share of a collection.
    sizes: dict[str, int]


def counted(turns):
    """Return each sample's operations in so many turns."""
    with tempfile.TemporaryDirectory() as folder:
        run = Live(Plan(CheckedGame(_written(folder), prints_findings=False)), Outputs())
        run.machine.tick()
        meter = Meter(run.machine)
        meter.before_tick()
        counts = [_count(run.machine, meter.tally, *pair) for pair in enumerate(turns)]
        meter.stop()
    return counts


def timed():
    one_turn = counted([1] * len(samples.samples()))
    turns = [2 * max(1, int(_OPERATIONS / 2 / _bulk(counts))) for counts in one_turn]
    blocks = (counts["garbage"] * n for counts, n in zip(one_turn, turns, strict=True))
    settings = {
        "TURNS": tuple(turns),
        "LITTER": tuple(1500 + int(3 * BLOCK * count) for count in blocks),
        "WARM_UP": _WARM_UP,
        "KIT": list(heap.KIT),
        "CHURN": samples.samples().index(samples.CHURN),
        "CHURN_TURNS": _CHURN_TURNS,
        "FLUSH": chip.FLUSH,
    }
    with tempfile.TemporaryDirectory() as folder:
        path, board = _written(folder), Path(folder, "waiting.py")
        board.write_text(_BOARD)
        said, marks = chip.run(_SCRIPT, settings, [path], str(board))
        sizes = dict(said)
        bundle = Bundle(path)
        code = heap.code_of(bundle, bundle.main)
        loaded = sizes.pop("code") - Weigher(code.texts).weigh_other_texts()
        sizes["100 bytes of bytecode"] = 100 * loaded // code.bytecode
    pairs = list(zip(marks[::2], marks[1::2], strict=True))
    misses = [end.misses - began.misses for began, end in pairs]
    ns = [end.ns - began.ns - MISS_NS * n for (began, end), n in zip(pairs, misses, strict=True)]
    timings, bare = [], median_low(misses[10::9])  # An interrupt adds to some of them.
    for count, at in zip(turns, range(3, len(pairs), 9), strict=True):
        whole, empty = min(ns[at : at + 2]), min(ns[at + 2 : at + 4])
        timings.append(Timing(count, whole - empty, min(misses[at + 4 : at + 7]) - bare))
    garbage = round(ns[1] * BLOCK / (sizes["free for garbage"] - heap.OUTSIDE))
    return Timings(timings, ns[0] / _CHURN_TURNS, garbage, sizes)


def _written(folder):
    path = Path(folder, "samples.py")
    path.write_text(samples.game_source())
    return path


def _bulk(counts):
    """Return about how many plain operations take as long."""
    return sum(counts.values()) + 5 * counts["garbage"]


def _count(machine, tally, number, turns):
    loop, bus, game = machine.loop, machine.hardware.bus, machine.game

    def weight(count):
        transfers, sent = bus.transfers, bus.bytes_sent
        game.samples[number](game, loop.screen, loop.panel._send, count, id, 0)
        spent = sum(lines.total() for part, lines in tally.take().items() if part != DESKTOP)
        wire = round(1000 * bus.wire_ms(bus.bytes_sent - sent))
        return spent + WEIGHTS.of({"i2c_transfer": bus.transfers - transfers, "i2c_wire": wire})

    ways = []
    for _ in range(_WAYS):
        tally.next_tick()
        weight(_WARM_UP)
        empty = Counter(WEIGHTS.counts(weight(0)))
        ways.append(Counter(WEIGHTS.counts(weight(turns))) - empty)
    return sorted(ways, key=Counter.total)[_WAYS // 2]
