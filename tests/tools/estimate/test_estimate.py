import json
from collections import Counter
from pathlib import Path

import pytest

from monocade_emulator.machine.machine import Machine
from monocade_emulator.testing import Player
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.estimate import heap, prices
from monocade_tools.estimate.meter import Load, Meter
from monocade_tools.estimate.pace import pace_of
from tests.bench.calibrate import Digits, fit
from tests.emulator.support import live, write_game

EXAMPLES = Path(__file__).parents[3] / "examples"


def game(tick="pass", draw="pass", start="pass"):
    """Write a game whose `tick` starts on line 6."""
    bodies = ["\n        ".join(body.split("\n")) for body in (start, tick, draw)]
    text = (
        "from monocade.game import Game\nclass Pong(Game):\n    def start(self):\n        {}\n"
        "    def tick(self, keys):\n        {}\n    def draw(self, screen):\n        {}\n"
    )
    return write_game(text.format(*bodies), "pong.py")


def checked(monocade, arguments="--ticks 60"):
    result = monocade(f"check pong.py --json {arguments}")
    assert result.err == ""
    report = json.loads(result.out)
    assert result.code == bool(report["findings"])
    return report


def counted(tick):
    """Return the operations of the game's own lines in one tick."""
    run, digits = live(game(tick)), Digits()
    meter = Meter(run.machine, digits)
    run.tick()
    meter.before_tick()
    run.tick()
    total = meter.tally.take()["tick"]
    meter.stop()
    assert run.error is None
    return Counter(digits.counts(total.total() - total[None]))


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
        ("sorted((3, 1, 2), key=lambda n: n // 1)", "divide", 3),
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
    machine, digits = Machine(), Digits()
    meter = Meter(machine, digits)
    meter.before_tick()
    meter.stop()
    assert {"call", "slice", "raise"} < set(digits) <= set(priced)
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
    pace = pace_of([Load(tick_ms, frame_ms * (n % 3 == 2), 0, Counter()) for n in range(900)])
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
    [finding] = checked(monocade)["findings"]
    assert (finding["line"], finding["harm"]) == (9, "differs")
    assert "draw less" in finding["message"]
    game("for x in range(4000):\n    self.x = x")
    assert "spread the work" in checked(monocade)["findings"][0]["message"]


def test_bus_time_is_the_chosen_boards(monocade):
    game("self.score += 1", "screen.fill(0, 0, 128, 64, self.score & 1)")
    i2c, spi = (checked(monocade, f"--ticks 60 --board {name}") for name in ("pico", "pico_spi"))
    assert 1024 * 9 / 400 < i2c["bus_ms"] < 30
    assert spi["bus_ms"] < i2c["bus_ms"] / 3
    assert spi["draw_ms"] == i2c["draw_ms"]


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
    assert [sizes.get(f"self.{name}") for name in "abcd"] == [1024, None, 416, 32]


def test_a_game_that_never_starts_has_no_figures(monocade):
    game(start="[][0]")
    assert checked(monocade)["draw_ms"] is None


def test_the_calibration_finds_the_prices_that_made_its_times():
    rows = [({"a": a, "b": b}, 300 * a + 2000 * b, 1) for a, b in ((1, 0), (5, 1), (2, 7))]
    assert fit(rows) == {"a": 300, "b": 2000}
