import json
import re
import sys
from collections import Counter
from pathlib import Path

import pytest

from monocade_emulator.machine.machine import Machine
from monocade_emulator.testing import Player
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.estimate import heap, prices
from monocade_tools.estimate.meter import Load, Meter
from monocade_tools.estimate.pace import pace_of
from monocade_tools.estimate.prices import WEIGHTS
from tests.bench.calibration.fitting import Row, fit
from tests.emulator.support import live, write_game

EXAMPLES = Path(__file__).parents[3] / "examples"
SLOW_TICKS = "from monocade.game import Cartridge\nPong.cartridge = Cartridge(tick_ms=30)\n"


def game(tick="pass", draw="pass", start="pass", top=""):
    """Write a game whose `tick` starts on line 6. `top` is run after its class is made."""
    bodies = ["\n        ".join(body.split("\n")) for body in (start, tick, draw)]
    text = (
        "from monocade.game import Game\nclass Pong(Game):\n    def start(self):\n        {}\n"
        "    def tick(self, keys):\n        {}\n    def draw(self, screen):\n        {}\n"
    )
    return write_game(text.format(*bodies) + top, "pong.py")


def checked(monocade, arguments="--ticks 60"):
    result = monocade(f"check pong.py --json {arguments}")
    assert result.err == ""
    report = json.loads(result.out)
    assert result.code == bool(report["findings"])
    return report


def counted(tick):
    """Return the operations of the game's own lines in one tick."""
    run = live(game(tick))
    meter = Meter(run.machine)
    run.tick()
    meter.before_tick()
    run.tick()
    total = meter.tally.take()["tick"]
    meter.stop()
    assert run.error is None
    return Counter(WEIGHTS.counts(total.total() - total[None]))


@pytest.mark.parametrize(
    ("tick", "operation", "times"),
    [
        ("for i in range(7): pass", "range_turn", 7),
        ("for i in range(7):\n    if i == 2: break", "range_turn", 3),
        ("n = 5\nwhile n: n -= 1", "branch", 6),
        ("a = 0\nb = a and a // 1", "divide", 0),
        ("a = 1\nb = a and a // 1", "divide", 1),
        ("a = 1\nb = a // 1 if a else a // 2 // 3", "divide", 1),
        ("a = [n // 2 for n in (1, 2, 3) for m in (1, 2) if n > m]", "divide", 3),
        ("any(n // 2 for n in (1, 2, 3, 4))", "divide", 2),
        ("sorted((3, 1, 2), key=lambda n: n // 1)", "divide", 3),  # Two comparisons and a pivot.
        ("sorted(range(60))", "sort", 60 * 59 // 2),
        ("a = list(range(60))\na.sort(key=lambda n: n // 1)", "divide", 60 * 59 // 2 + 59),
        ("a = [1, 2, 3, 4]\na.remove(3)", "find", 3),
        ("for letter in 'abc': pass", "letter", 3),
        ("a = 3 in [1, 2, 3, 4]", "search", 3),
        ("a = 3 in {1: 2}", "search", 0),
        ("a = bytearray(900)[:700]", "copy", 1600),
        ("a = 99999\nb = a * a + a * 2", "long_int", 2),
        ("for pair in enumerate('abc'): pass", "pair", 3),
        ("try: [][0]\nexcept IndexError: pass", "raise", 1),
        ("a = {1: 2}\nfor key in a: b = a[key] == a", "call", 1),  # It has three probes.
    ],
)
def test_only_what_runs_is_counted(workdir, tick, operation, times):
    assert counted(tick)[operation] == times


def test_every_operation_has_a_price():
    priced = prices.calibrated("nanoseconds")
    source = "".join(file.read_text() for file in prices.FILE.parent.glob("*.py"))
    meter = Meter(Machine())
    meter.before_tick()
    meter.stop()
    used = set(WEIGHTS) | set(re.findall(r'WEIGHTS\["(\w+)"\]', source))
    assert {"call", "slice", "raise", "queue"} < used
    assert used - set(priced) == set()
    assert "simulated" in json.loads(prices.FILE.read_text())["about"]


@pytest.mark.parametrize("name", ["snake", "mines", EXAMPLES / "wick", EXAMPLES / "breakout.py"])
def test_a_metered_game_plays_the_same_and_gets_its_code_back(workdir, name):
    def play(is_metered):
        run = live(name, "5:a 30:right+90 60:a 150:down 170:a")
        meter, frames = Meter(run.machine), []
        for _ in range(250):
            if is_metered:
                meter.before_tick()
            run.tick()
            frames.append((run.machine.picture(), run.machine.report()))
        assert ("__tally__" in run.machine.game.tick.__code__.co_names) == is_metered
        meter.stop()
        assert "__tally__" not in run.machine.game.tick.__code__.co_names
        return frames

    assert play(True) == play(False)


def test_a_metered_game_keeps_its_probes_and_its_lines(workdir):
    own = CheckedGame(game("self.key = 0 in bytearray(2)\nx = (1 +\n  [][0])"))
    run = live(own)
    meter = Meter(run.machine)
    meter.before_tick()
    run.tick()
    meter.stop()
    assert ([found.line for found in own.findings], run.error.line) == ([6], 8)


def test_a_file_that_has_changed_since_it_was_loaded_does_not_run(workdir):
    player = Player(game("self.score += 1"))
    game("self.score += 100")
    meter = Meter(player.machine)
    meter.before_tick()
    before = player.game.score
    player.machine.tick()
    meter.stop()
    assert player.game.score == before + 1


@pytest.mark.parametrize(
    ("tick_ms", "frame_ms"), [(1, 5), (1, 26), (1, 40), (2, 90), (8, 9), (15, 4), (70, 20)]
)
def test_the_pace_is_the_firmwares(workdir, tick_ms, frame_ms):
    player = Player(game())
    machine, done = player.machine, Counter()

    def taking(ms, name):
        def method(_):
            machine.hardware.ms += ms
            done[name] += 1

        return method

    player.game.tick, player.game.draw = taking(tick_ms, "tick"), taking(frame_ms, "draw")
    began = machine.hardware.ms
    while done["tick"] < 900:
        machine.tick()
    seconds = (machine.hardware.ms - began) / 1000
    loads = [Load(tick_ms, frame_ms * (n % 3 == 2), 0, Counter()) for n in range(900)]
    pace = pace_of(loads)[0]
    assert pace.fps == pytest.approx(done["draw"] / seconds, rel=0.02)
    assert pace.speed == pytest.approx(done["tick"] / 100 / seconds, rel=0.02)


def test_a_line_is_charged_with_the_drawing_that_it_asks_for(monocade):
    draw = (
        "def where():\n    return 9\nfor y in range(150):\n    screen.text(b'A word', where(), 9)"
    )
    game(draw=draw)
    report = checked(monocade)
    assert report["lines"][0]["line"] == 11
    assert report["lines"][0]["share"] > 0.7
    assert report == checked(monocade)


def test_dropped_frames_are_advice_and_slow_game_time_is_a_finding(monocade):
    pixels = "for x in range({}):\n    screen.pixel(x & 63, 9)"
    game(draw=pixels.format(700))
    report = checked(monocade, "--ticks 150")
    assert report["findings"] == []
    assert report["speed"] > 0.95
    assert 20 < report["fps"] < 30
    game(draw=pixels.format(2500))
    report = checked(monocade, "--ticks 150")
    assert (report["findings"], report["speed"]) == ([], 1)
    game("for x in range(2500):\n    self.x = x")
    [finding] = checked(monocade)["findings"]
    assert (finding["line"], finding["harm"]) == (6, "differs")
    assert "Cartridge(tick_ms=30)" in finding["message"]
    assert "spread the work" not in finding["message"]


def test_a_longer_tick_is_the_cure_that_it_is_said_to_be(monocade):
    tick = "for x in range({}):\n    self.x = x"
    game(tick.format(2500))
    short = checked(monocade)
    game(tick.format(2500), top=SLOW_TICKS)
    long = checked(monocade)
    assert (short["tick_every_ms"], long["tick_every_ms"]) == (10, 30)
    assert (short["speed"] < 0.9, long["speed"], long["findings"]) == (True, 1, [])
    assert short["tick_ms"] < long["tick_ms"] < 1.15 * short["tick_ms"]
    assert "ms of its 30." in monocade("check pong.py --ticks 60").out
    game(tick.format(8000), top=SLOW_TICKS)
    [finding] = checked(monocade)["findings"]
    assert finding["message"].endswith("; spread the work over several ticks")


def test_the_worst_second_shows_what_the_mean_hides(monocade):
    busy = "self.score += 1\nfor x in range(2500 * (300 < self.score < 420)):\n    self.x = x"
    game(busy)
    report = checked(monocade, "--ticks 1200")
    assert (report["findings"], report["fps"] > 28) == ([], True)
    assert report["worst_fps"] < 15
    assert report["worst_speed"] < 0.8 < report["speed"]
    worst = monocade("check pong.py --ticks 1200").out.splitlines()[2]
    assert worst.startswith("  Its worst second has ")
    assert "game time slows" in worst


def test_an_idle_second_is_not_the_worst():
    loads = [Load(1, 2 * (n < 100 and n % 4 == 0), 0, Counter()) for n in range(500)]
    whole, worst = pace_of(loads)
    assert (whole.fps, worst.fps, worst.drops_frames) == (5, 25, False)


def test_a_frame_is_sent_while_the_next_is_made_but_not_before_the_last_has_gone():
    def fps(tick_ms, every):
        frame = Load(tick_ms, 1, 1, Counter(), background_ms=24)
        loads = [Load(tick_ms, 0, 0, Counter()) if n % every else frame for n in range(3000)]
        return pace_of(loads)[0].fps

    assert fps(8, every=3) == pytest.approx(100 / 3, rel=0.01)
    assert fps(1, every=1) == pytest.approx(1000 / 25, rel=0.01)


def test_bus_time_is_the_chosen_boards(monocade):
    game("self.score += 1", "screen.fill(0, 0, 128, 64, self.score & 1)")
    i2c, spi = (checked(monocade, f"--ticks 60 --board {name}") for name in ("pico", "pico_spi"))
    assert 1024 * 9 / 400 < i2c["bus_ms"] < 30
    assert spi["bus_ms"] < i2c["bus_ms"] / 3
    assert spi["draw_ms"] == i2c["draw_ms"]
    assert (i2c["bus_ms"] - i2c["background_ms"] < 4, spi["background_ms"]) == (True, 0)


def test_a_board_that_waits_for_the_wire_has_less_time_for_the_game(monocade):
    game("self.score += 1\nsum(range(1500))", "screen.fill(0, 0, 128, 64, self.score & 1)")
    board = "from monocade_boards.pico import BOARD\nBOARD.bus.background = False\n"
    Path("waiting.py").write_text(board)
    waiting = checked(monocade, "--ticks 300 --board waiting.py")
    assert (waiting["background_ms"], waiting["fps"] < 29) == (0, True)
    assert checked(monocade, "--ticks 300")["fps"] > 33


def test_what_only_the_desktop_calls_is_not_charged(monocade):
    game()
    plain = checked(monocade)["tick_ms"]
    with open("pong.py", "a") as file:
        file.write("    def report(self):\n        return {'n': sum(n for n in range(9999))}\n")
    assert checked(monocade)["tick_ms"] == plain


def test_a_game_that_cannot_fit_a_pico_fails_where_its_data_is_made(monocade):
    game(start="self.cells = [[0] * 200 for _ in range(200)]")
    [finding] = checked(monocade)["findings"]
    assert (finding["line"], finding["harm"]) == (4, "fails")
    assert "self.cells" in finding["message"]
    game(start="self.cells = bytearray(200 * 250)")
    result = monocade("check pong.py --ticks 60")
    assert (result.code, "fits only the Pico" in result.out) == (0, True)


def test_a_first_tick_that_leaves_no_time_for_others_is_a_finding(monocade):
    game("for x in range(200):\n    self.x = sum(range(30000))")
    assert [found["line"] for found in checked(monocade, "--ticks 1")["findings"]] == [7]


def test_data_is_weighed_once_in_a_boards_sizes(workdir):
    start = "self.a = bytearray(1000); self.b = self.a; self.c = [7] * 100; self.d = [self.c, self]"
    sizes = heap.data_of(Player(game(start=start)).game)
    assert [sizes[f"self.{name}"] for name in "abcd"] == [1024, 0, 416, 32]


@pytest.mark.parametrize(
    "top",
    [
        "def levels():\n    cells = [0] * 30000\n    return bytes(cells[:50])\nLEVELS = levels()\n",
        "CELLS = [0] * 30000\nLEVELS = bytes(CELLS[:50])\n\ndel CELLS\n",
    ],
)
def test_memory_that_is_held_only_while_importing_must_fit_too(monocade, top):
    game(top=top)
    [finding] = checked(monocade)["findings"]
    assert (finding["line"], finding["harm"]) == (12, "fails")
    assert "while this line is imported" in finding["message"]
    assert not [name for name in sys.modules if "weighed" in name]


def test_a_long_tune_keeps_its_text_and_needs_more_as_it_is_read(monocade):
    notes = "8c,8d," * 1000
    game(top=f"from monocade.music import tune\nTUNE = tune('::{notes}')\n")
    [line] = [s for s in monocade("check pong.py --ticks 60").out.splitlines() if "Memory" in s]
    assert re.search(r"data 22 kB, kit \d kB, and 2\d kB more as it loads", line)


def test_only_parts_that_are_loaded_together_are_counted(monocade):
    Path("tale").mkdir()
    for name in ("north", "south", "east"):
        Path(f"tale/{name}.py").write_text(f"def story():\n    return '{name[0] * 9000}'\n")

    def heap_bytes(parts, imported):
        Path("tale/game.py").write_text(
            "from monocade.game import Cartridge, Game\nclass Tale(Game):\n"
            f"    cartridge = Cartridge(parts={parts})\n"
            f"    def start(self):\n        from . import {imported}\n"
            "    def never(self):\n        from . import east, north, south\n"
        )
        return json.loads(monocade("check tale --json --ticks 30").out)["heap_bytes"]

    parts = ("north", "south", "east")
    found = [heap_bytes(parts, "north"), heap_bytes(parts, "north, east"), heap_bytes((), "north")]
    assert [size // 9000 for size in found] == [1, 2, 3]


def test_a_game_that_never_starts_has_no_figures(monocade):
    game(start="[][0]")
    assert checked(monocade)["draw_ms"] is None


def test_the_calibration_finds_the_prices_that_made_its_times():
    rows = [Row("", {"a": a, "b": b}, 300 * a + 2000 * b, 1) for a, b in ((1, 0), (5, 1), (2, 7))]
    assert fit(rows) == {"a": 300, "b": 2000}
