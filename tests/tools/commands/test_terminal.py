"""What a command prints, wherever that goes and whatever a game does to it."""

import json
import os
import sys
from pathlib import Path

import pytest

from monocade_tools.cli import main
from tests.emulator.support import COUNTER, outcome, spawn, write_game

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "boards",
        "new pong.py",
        "autoplay mines --games 1",
        "play snake --headless --ticks 1 --json",
        "play counter.py --headless --ticks 3",
        "play counter.py --headless --ticks 3 --json",
    ],
)
def test_a_closed_pipe_is_no_failure(workdir, line):
    write_game(f"{COUNTER}        print('#' * 9000)\n")
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn(line, stdout=writer, stderr=writer)
    os.close(writer)
    assert outcome(process)[0] == 0
    assert not list(workdir.glob("*.replay"))


@linux_only
def test_output_that_is_lost_to_a_full_disk_is_a_failure(workdir):
    with open("/dev/full", "w") as full:
        code, _, said = outcome(spawn("boards", stdout=full))
    assert (code, said) == (1, "monocade: cannot write the output: No space left on device\n")


def test_text_outside_the_code_page_is_escaped(workdir):
    Path("counter.py").write_text(f"{COUNTER}print('\u86c7')\n", "utf-8")
    process = spawn("play counter.py --headless --ticks 1", env={"PYTHONIOENCODING": "cp1252"})
    assert outcome(process)[:2] == (0, "\\u86c7\n")


def test_no_route_to_stdout_spoils_the_json(workdir):
    routes = """\
import atexit, os, subprocess, sys
print("print")
sys.stdout.buffer.write(b"buffer")
sys.__stdout__.write("original")
os.write(1, b"descriptor")
subprocess.run([sys.executable, "-c", "print('child')"])
atexit.register(print, "exit")
"""
    write_game(routes + COUNTER)
    code, out, said = outcome(spawn("play counter.py --headless --ticks 1 --json"))
    assert (code, json.loads(out)["game"]) == (0, "counter")
    for word in ("print", "buffer", "original", "descriptor", "child", "exit"):
        assert word in said.split("counter.py")[-1]


@pytest.mark.parametrize(
    ("facts", "printed"),
    [
        ("{'x': float('nan'), 'y': [1e999, -1e999]}", {"x": None, "y": [None, None]}),
        ("{(1, 2): {(3, 4): 5, None: 6}, 7: 8}", {"(1, 2)": {"(3, 4)": 5, "null": 6}, "7": 8}),
        ("{1: 'a', '1': 'b'}", {"1": "b"}),
        ("{'game': 1, 'state': 2, 'score': 3}", {}),
    ],
)
def test_any_report_is_strict_json_and_replays(monocade, facts, printed):
    write_game(f"{COUNTER}    def report(self): return {facts}\n")
    expected = json.dumps({"game": "counter", "state": "playing", "score": 0} | printed) + "\n"
    for line in ("play counter.py --ticks 60 --record r", "replay r --game counter.py"):
        result = monocade(line + " --headless --json")
        assert (result.code, result.out) == (0, expected)


@pytest.mark.parametrize("facts", ["1 // 0", "None", "[1]", "{'x': self}", "{self: 1}"])
def test_a_report_that_fails_prints_no_json(monocade, facts):
    write_game(f"{COUNTER}    def report(self): return {facts}\n")
    assert "counter.py" in monocade("play counter.py --headless --json --ticks 1").refusal(1)


@linux_only
@pytest.mark.parametrize("stem", ["caf\udce9", "\u86c7 .x", "x" * 252])
def test_a_game_with_an_odd_name_scores_crashes_and_replays(monocade, workdir, stem):
    ending = "        if self.score: self.state = 'lost'\n    def draw"
    name = str(write_game(COUNTER.replace("    def draw", ending), stem + ".py"))
    assert monocade("play --headless --json --ticks 199 --keys 1:a", name).report["score"] == 1
    assert "ZeroDivision" in monocade("play --headless --ticks 9 --keys 1:b", name).refusal(1)
    (replay,) = workdir.glob("*.replay")
    assert "ZeroDivision" in monocade("replay --headless --game", name, replay.name).refusal(1)


@linux_only
@pytest.mark.parametrize("stem", ["no/caf\udce9", "x" * 300, "loop/x"])
@pytest.mark.parametrize(
    "line",
    [
        "new {}.py",
        "boards {}.py",
        "flash {}",
        "replay {} --headless",
        "play {}.py --headless --ticks 1",
        "play --headless --ticks 1 --board {}.py",
        "play --headless --ticks 1 --record {}",
        "play --headless --ticks 1 --screenshot {}.png",
    ],
)
def test_a_name_that_leads_nowhere_gets_one_line(monocade, line, stem):
    os.symlink("loop", "loop")
    result = monocade(line.format(stem))
    assert (result.code in (1, 2), result.out, result.err.count("\n")) == (True, "", 1)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_replay_in_wide_text_says_so(monocade, encoding):
    Path("r").write_text("monocade replay 1\nend\n", encoding)
    assert "is UTF-16 or UTF-32 text; save it" in monocade("replay r --headless").refusal(1)


def test_a_commands_help_keeps_its_capitals(capsys):
    with pytest.raises(SystemExit):
        main(["flash", "--help"])
    assert "Put the console on a CIRCUITPY drive" in capsys.readouterr().out
