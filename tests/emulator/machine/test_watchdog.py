import signal
import sys
import time
from pathlib import Path

import pytest

from monocade_emulator.machine import watchdog
from monocade_emulator.machine.machine import text_art
from monocade_emulator.replay import file
from tests.emulator.support import COUNTER, live, outcome, spawn, write_game

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

FOR_EVER = "\n        while True: pass"


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS", 0.12)
    tracer = sys.gettrace()
    yield
    sys.settrace(tracer)


@pytest.mark.parametrize(
    "hook",
    [
        "if True:",
        "def start(self):",
        "def tick(self, keys):",
        "def draw(self, screen):",
        "def report(self):",
        "def save(self):",
        "def resume(self, action):",
    ],
)
def test_a_loop_in_any_hook_is_stopped_at_its_line(monocade, hook):
    write_game(f"{COUNTER}    {hook}{FOR_EVER}\n")
    result = monocade("play counter.py --headless --json --ticks 99 --keys", "10:menu 50:a")
    assert "counter.py:11: EndlessLoop: the game was stopped" in result.refusal(1)


def test_the_replay_of_a_loop_stops_too(monocade, workdir):
    write_game(f"{COUNTER}    def tick(self, keys):{FOR_EVER}\n")
    monocade("play counter.py --headless --ticks 9")
    (replay,) = workdir.glob("*.replay")
    line = monocade(f"replay {replay.name} --game counter.py --headless").refusal(1)
    assert "counter.py:11: EndlessLoop" in line


@pytest.mark.parametrize("catch", ["except Exception", "except"])
@pytest.mark.parametrize("body", ["while True: pass", "self.draw(None)", "self.report()"])
def test_a_loop_cannot_catch_its_way_out(monocade, catch, body):
    loop = f"while True:\n            try:\n                {body}\n            {catch}: pass"
    write_game(f"{COUNTER}    def start(self):\n        {loop}\n")
    assert "EndlessLoop" in monocade("play counter.py --headless --ticks 9").refusal(1)


@pytest.mark.parametrize(
    ("platform", "body"),
    [("win32", "while True: time.sleep(0.01)"), (sys.platform, "while True: time.sleep(0.01)")]
    + [(sys.platform, "time.sleep(1000)")] * (sys.platform != "win32"),
)
def test_a_game_that_sleeps_is_stopped(monkeypatch, platform, body):
    monkeypatch.setattr(sys, "platform", platform)
    with watchdog.Watchdog() as guard, pytest.raises(watchdog.EndlessLoop):
        exec(body, {"__name__": "monocade_games.sleeper", "time": time})
    assert not guard.terminated


def test_many_slow_calls_are_not_one_endless_one(monocade):
    write_game(f"import time\n{COUNTER}    def tick(self, keys): time.sleep(0.01)\n")
    assert monocade("play counter.py --headless --ticks 40").code == 0


def test_a_breakpoint_may_be_sat_in(monocade, monkeypatch):
    def ponder(prompt):
        time.sleep(3 * watchdog.SECONDS)
        return "continue"

    monkeypatch.setattr("builtins.input", ponder)
    write_game(f"import pdb\n{COUNTER}    def start(self):\n        pdb.Pdb().set_trace()\n")
    result = monocade("play counter.py --headless --ticks 1")
    assert (result.code, "start()" in result.out) == (0, True)


@needs_signals
def test_time_spent_suspended_does_not_count(workdir):
    hasten = "from monocade_emulator.machine import watchdog\nwatchdog.SECONDS = 0.6\n"
    wait = "time.sleep(0.3); print(flush=True); input(); time.sleep(0.06)"
    write_game(f"import time\n{hasten}{COUNTER}    def start(self): {wait}\n")
    process = spawn("play counter.py --headless --ticks 1")
    process.stdout.readline()
    process.send_signal(signal.SIGSTOP)
    time.sleep(1)
    process.send_signal(signal.SIGCONT)
    assert outcome(process, "\n")[0] == 0


@needs_signals
def test_sigterm_keeps_a_headless_runs_files(workdir):
    say = "keys.pressed and (print(), sys.stdout.flush())  #"
    write_game("import sys\n" + COUNTER.replace("self.score //= not", say))
    process = spawn(
        "play counter.py --headless --ticks 999999999 --keys 5:a --record r --gif g.gif"
    )
    process.stdout.readline()
    process.terminate()
    code, _, said = outcome(process)
    (tape,) = file.load(workdir / "r")
    assert (code, said) == (1, f"monocade: stopped by SIGTERM after {tape.ticks} ticks\n")
    assert (workdir / "g.gif").exists()


def test_the_panel_names_the_games_line(workdir):
    shown = []
    for fault in ("while True: pass", "raise watchdog.EndlessLoop"):
        imports = "from monocade_emulator.machine import watchdog\n"
        write_game(f"{imports}{COUNTER}    def tick(self, keys):\n        {fault}\n")
        with watchdog.Watchdog():
            run = live(Path("counter.py"))
            run.tick()
        shown.append(text_art(run.machine.picture()))
    assert shown[0] == shown[1]
