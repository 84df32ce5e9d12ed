"""Holds the estimates of `monocade check` against the simulated RP2040, on games that are held out.

MONOCADE_UF2=circuitpython.uf2 python -m tests.bench.estimates [FILE.py|FOLDER]...

Nothing is calibrated or tuned on these games. Both sides play the same ticks with the same presses,
and the board runs on its own clock.
"""

import sys
from pathlib import Path

from monocade.input import LEFT, RIGHT, A
from monocade.storage.choices import choose
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_tools import template
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.estimate.heap import Scales
from monocade_tools.estimate.meter import Meter
from monocade_tools.estimate.survey import summed_up
from monocade_tools.source.bundle import name_of
from tests.bench.board_sections.bench import print_heading, print_row
from tests.bench.calibration import chip
from tests.rig.build import NO_UF2, UF2

_ROOT = Path(__file__).parents[2]
_OWN = _ROOT / "tests/bench/games"
_GAMES = [
    (Path(template.__file__), {}),
    (_ROOT / "examples/breakout.py", {}),
    (_ROOT / "examples/wick", {}),
    *[(_OWN / f"{name}.py", {}) for name in ("redraw", "tetris", "dust")],
    *[(_OWN / "caves.py", {"way": way}) for way in ("sideways", "down")],
    *[(_OWN / "plain.py", {"scene": scene}) for scene in ("blocks", "story", "sparks", "swarm")],
]
_FIRST, _LAST = 30, 330  # The ticks that are measured: enough for a share of collections.
_EDGES = {2: A, 6: -A, 14: A, 18: -A, 20: RIGHT, 50: A, 60: -A, 90: -RIGHT, 95: LEFT, 110: -LEFT}
_EDGES |= {120: RIGHT, 170: A, 190: -A, 240: A, 245: -A, 300: -RIGHT}
_SCRIPT = """
class Watch:
    def __init__(self, loop):
        self.shell, self.spent = loop.shell, [0, 0, 0, 0]
        self.ticks = self.frames = self.calls = 0
        self.real = loop.shell.tick, loop.shell.draw, loop.screen.present, loop.host.sleep
        self.swap(loop, self.step, self.paint, self.show, self.nap)

    def swap(self, loop, *methods):
        loop.shell.tick, loop.shell.draw, loop.screen.present, loop.host.sleep = methods

    def step(self):
        self.ticks += 1
        edge = EDGES.get(self.ticks, 0)
        if edge:
            (self.shell.keys.press if edge > 0 else self.shell.keys.release)(abs(edge))
        self.real[0]()

    def timed(self, part, *arguments):
        began = clock()
        self.real[part](*arguments)
        self.spent[part] += clock() - began
        self.calls += 1

    def paint(self, screen):
        self.frames += 1
        self.timed(1, screen)

    def show(self, *arguments):
        self.timed(2, *arguments)

    def nap(self, seconds):
        self.timed(3, seconds)

def clock():
    return monotonic_ns() // 1000

def lap(loop, watch, until):
    while watch.ticks < until:
        loop.turn()
    return [clock(), watch.ticks, watch.frames, watch.calls] + watch.spent[1:]

def script(loop):
    watch = Watch(loop)
    real, watch.real = watch.real, (int, int, int, int)
    began = clock()
    for _ in range(20):
        watch.nap(0)
    timing, inside = (clock() - began) // 20, watch.spent[3] // 20
    began = clock()
    for _ in range(20):
        watch.step()
    say(timing, inside, (clock() - began) // 20)
    watch.real = real
    for name, choices in GAMES:
        watch.ticks = 1000
        loop.shell.leave()
        loop.shell.library.release_game()
        room = free()
        start(loop, name, choices)
        watch.ticks = 0
        first, last = lap(loop, watch, FIRST), lap(loop, watch, LAST)
        say(room - free(), *[after - before for before, after in zip(first, last)])
"""


def estimated(path, options):
    own = CheckedGame(path, prints_findings=False)
    run = Live(Plan(own, options), Outputs())
    machine, loads = run.machine, []
    choices = choose(machine.shell.play.kind.options, options)
    meter = Meter(machine)
    scales = Scales(own.bundle, machine, meter.tally)
    scales.weigh()
    run.tick()
    for tick in range(1, _LAST + 1):
        if edge := _EDGES.get(tick):
            machine.set_button(abs(edge), edge > 0)
        meter.before_tick()
        run.tick()
        loads.append(meter.after_tick())
        if not tick % _FIRST:
            scales.weigh()
    meter.stop()
    return choices, summed_up(loads[_FIRST:], scales.heap)


def measured(answer, timing, inside, stepping):
    """Return the tick, draw and bus in ms, less the watch's own time; the fps; the heap."""
    held, us, ticks, frames, calls, draw, bus, asleep = answer
    ticking = us - draw - bus - asleep - calls * (timing - inside) - ticks * stepping
    each_frame = [(spent / frames - inside) / 1000 for spent in (draw, bus)]
    return ticking / ticks / 1000, *each_frame, frames * 1e6 / us, held / 1000


def main():
    if not UF2:
        sys.exit(NO_UF2)
    games = [(Path(word).resolve(), {}) for word in sys.argv[1:]] or _GAMES
    estimates = [estimated(*game) for game in games]
    listed = [(name_of(path), e[0]) for (path, _), e in zip(games, estimates, strict=True)]
    settings = {"GAMES": listed, "EDGES": _EDGES, "FIRST": _FIRST, "LAST": _LAST}
    watch, *answers = chip.answers(_SCRIPT, settings, dict(games))
    columns = ("`tick_ms`", "`draw_ms`", "`bus_ms`", "`fps`", "Heap kB")
    print_heading("On the chip, and the estimate's error", "Game", *columns)
    for (path, options), (_, guess), answer in zip(games, estimates, answers, strict=True):
        guesses = (
            guess.tick_ms,
            guess.draw_ms,
            guess.bus_ms,
            guess.pace.fps,
            guess.heap.total / 1000,
        )
        pairs = zip(measured(answer, *watch), guesses, strict=True)
        cells = [f"{real:.3g} ({figure / real - 1:+.0%})" for real, figure in pairs]
        print_row(", ".join([name_of(path), *options.values()]), *cells)


if __name__ == "__main__":
    main()
