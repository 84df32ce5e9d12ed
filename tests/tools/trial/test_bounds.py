"""The check is bounded by the game's work, and never by the clock."""

import itertools
import json
import time

import pytest

from monocade_tools.trial import trial, verdict
from tests.tools.commands.test_check_command import game


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    monkeypatch.setattr(verdict, "STEPS", 100_000)
    monkeypatch.setattr(verdict, "SURVEY_TICKS", 60)
    monkeypatch.setattr(trial, "CALL_STEPS", 20_000)


def checked(monocade, arguments=""):
    return json.loads(monocade(f"check pong.py --json {arguments}").out)


def test_a_clock_that_jumps_changes_nothing(monocade, monkeypatch):
    game("log = []\ndef tick(self, keys):\n  for _ in range(200): self.log.append(bytearray(9))")
    calm = monocade("check pong.py")
    assert "fits neither" in calm.out
    for clock in ("monotonic", "perf_counter", "process_time", "time"):
        monkeypatch.setattr(time, clock, itertools.count(0, 3600).__next__)
    assert monocade("check pong.py") == calm


@pytest.mark.parametrize(
    ("work", "steps"),
    [
        ("for _ in range(1000): pass", 1000),
        ("[n for n in range(1000) if n < 0]", 1000),
        ("list(map(lambda n: n, range(1000)))", 1000),
        ("for _ in range(10): screen.fill(-9, -9, 999, 999)", 1290),
        ("for _ in range(100): screen.text('a', 0, 0)", 900),
        ("import time; time.sleep(0.001)", 1000),
    ],
)
def test_a_heavy_game_plays_as_many_ticks_as_its_steps_allow(monocade, work, steps):
    game(f"frame_ticks = 1\ndef draw(self, screen):\n  {work}")
    assert checked(monocade)["ticks"] == pytest.approx(verdict.STEPS / steps, rel=0.05)


def test_work_within_a_built_in_counts_too_and_ticks_overrides_the_bound(monocade):
    game("def tick(self, keys):\n  sum(bytes(50_000))")
    assert checked(monocade)["ticks"] < 1000
    assert "as it is heavy; --ticks plays more" in monocade("check pong.py").out
    assert checked(monocade, "--ticks 1000")["ticks"] == 1000


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "while True:\n    (lambda: 0)()\n    for _ in range(99): pass",
        "while True:\n    n = 99\n    while n: n -= 1",
        "for _ in iter(range(10**12)): pass",
        "any(n < 0 for n in range(10**12))",
        "while True:\n    try: (lambda: 0)()\n    except: pass",
        "import time; time.sleep(1000)",
    ],
)
@pytest.mark.parametrize("hook", ["if True:", "def start(self):", "def tick(self, keys):"])
def test_an_endless_loop_is_found_at_its_line(monocade, hook, loop):
    game(f"{hook}\n  {loop}")
    result = monocade("check pong.py")
    said = "pong.py:6: EndlessLoop: the game was stopped here after 20,000 steps in one call\n"
    assert (result.code, result.out.count("EndlessLoop"), said in result.out) == (1, 1, True)


def test_an_endless_loop_that_the_game_catches_is_still_found(monocade):
    game("def tick(self, keys):\n  try:\n    while True: pass\n  except: pass")
    (found,) = checked(monocade)["findings"]
    assert (found["line"], found["message"][:11]) == (7, "EndlessLoop")


def test_a_long_call_that_ends_is_no_endless_loop(monocade):
    game("def start(self):\n  for _ in range(19_000): pass")
    assert checked(monocade)["findings"] == []


def test_a_loop_that_no_step_counts_ends_the_check_with_an_error(monocade, monkeypatch):
    monkeypatch.setattr(verdict, "STUCK_SECONDS", 0.1)
    game("def tick(self, keys):\n  exec('while True: pass', {})")
    assert "pong.py:6: the game has not returned" in monocade("check pong.py").refusal(1)
