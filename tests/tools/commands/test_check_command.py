import json
import os
from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from tests.emulator.support import COUNTER, live, write_game

EXAMPLES = Path(__file__).parents[3] / "examples"
HEAD = """\
from monocade.game import LOST, Cartridge, Game
from monocade.input import A, DOWN, RIGHT
from monocade.options import Option, OptionError
class Pong(Game):
"""


def game(body):
    """Write a game whose line 5 is the body's first."""
    return write_game(HEAD + "".join(f"    {line}\n" for line in body.split("\n")), "pong.py")


def findings(monocade, arguments=""):
    result = monocade(f"check pong.py --json {arguments}")
    found = json.loads(result.out)["findings"]
    assert (result.code, result.err) == (bool(found), "")
    return [(finding["line"], finding["harm"]) for finding in found]


@pytest.mark.parametrize(
    "name", ["snake", "mines", "pong.py", EXAMPLES / "breakout.py", EXAMPLES / "wick"]
)
def test_our_own_games_raise_no_finding(monocade, name):
    monocade("new pong.py")
    result = monocade("check", str(name))
    assert (result.code, result.err) == (0, "")
    assert result.out.startswith("No findings in 6000 ticks")
    assert "That means no known difference" in result.out


def test_a_crash_is_a_finding_with_its_line_and_leaves_no_file(monocade):
    write_game(COUNTER + "    def start(self):\n        open('log', 'w').close()\n        print(1)")
    result = monocade("check counter.py")
    crash, file, total, *_ = result.out.splitlines()
    assert crash.startswith("counter.py:7: ZeroDivisionError")
    assert file.startswith("counter.py:11: a game's files do not go on the board")
    assert total.startswith("2 findings in ")
    assert (result.code, os.listdir()) == (1, ["counter.py"])
    assert monocade("check counter.py") == result


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("from monocade.input import FIRE\n" + COUNTER, "counter.py:1: ImportError"),
        (COUNTER + "class Other(Game): pass", "counter.py:1: ValueError: a game's file needs one"),
        ("\nx = open('level.txt')\n" + COUNTER, "counter.py:2: a game's files"),
        ("from monocade.shell.menu import ask\n" + COUNTER, "counter.py:1: the console's inner"),
        ("from monocade import display\n" + COUNTER, "counter.py:1: the console's inner"),
        ("\n\nif", "counter.py:3: invalid syntax"),
        ("import board\n" + COUNTER, "counter.py:1: board is the board's own"),
    ],
)
def test_what_would_not_load_is_found(monocade, text, start):
    write_game(text)
    result = monocade("check counter.py --keys 1:a --ticks 9")
    assert (result.code, result.out[: len(start)]) == (1, start)


@pytest.mark.parametrize(
    "body",
    [
        "def tick(self, keys):\n  assert not self.score > 40\n  self.score += keys.held == RIGHT",
        "def summary(self):\n  1 // 0\ndef tick(self, keys): self.state = LOST; self.score = 1",
        "def restore(self, saved):\n  1 // 0\ndef save(self): return b'a'",
        "def resume(self, action):\n  assert not action\n"
        "def start(self): self.console.actions = ('Hint',)",
        "def start(self):\n  assert self.choices['b'] != 3\n"
        "options = Option('a', (1, 2)), Option('b', (1, 2, 3, 4))",
        "def fits(choices):\n  if choices['a'] == 2: raise SystemExit\n"
        "options, cartridge = (Option('a', (1, 2)),), Cartridge(check=fits)",
        "def start(self):\n  assert len(self.console.data) < 3\n"
        "def tick(self, keys): self.state = LOST; self.console.data += b'a'",
    ],
)
def test_the_presses_reach_every_part_of_a_game(monocade, body):
    game(body)
    assert findings(monocade) == [(6, "crashes_in_play")]


def test_set_and_keys_narrow_the_play(monocade):
    game(
        "options = (Option('size', (1, 2)),)\n"
        "def tick(self, keys):\n  assert self.choices['size'] == 1\n  assert not keys.held & DOWN"
    )
    assert [line for line, _ in findings(monocade)] == [7, 8]
    assert [line for line, _ in findings(monocade, "--set size=1")] == [8]
    assert findings(monocade, "--keys 5:a") == []
    assert findings(monocade, "--keys 50:down --ticks 50") == []
    assert findings(monocade, "--keys 50:down --ticks 51") == [(8, "crashes_in_play")]


def test_options_that_the_game_refuses_are_passed_over(monocade):
    game(
        "options = (Option('size', (1, 2, 3)),)\n"
        "def fits(choices):\n  if choices['size'] == 2: raise OptionError('no')\n"
        "cartridge = Cartridge(check=fits)"
    )
    assert findings(monocade) == []
    assert "no" in monocade("check pong.py --set size=2").refusal(2)


def test_wrong_calls_get_one_line(monocade):
    assert " nothing.py" in monocade("check nothing.py").refusal(1)
    assert "there is no game" in monocade("check tetris").refusal(2)
    assert "no button" in monocade("check snake --keys 1:fire").refusal(2)
    assert "no board" in monocade("check snake --board abacus").refusal(2)


TABLE = "def tick(self, keys):\n  if keys.held: self.order = list(reversed({'a': 1, 'b': 2}))"


def test_play_gives_one_notice_for_a_line_and_goes_on(workdir, capsys):
    run = live(game(TABLE), "3:a+5")
    for _ in range(20):
        run.tick()
    assert (run.error, run.machine.game.order) == (None, ["b", "a"])
    (notice,) = run.notices
    assert notice.startswith("Line 6: CircuitPython cannot reverse a dict; write sorted")
    assert capsys.readouterr().err == f"pong.py:{notice[5:]}\n"


def test_a_player_has_the_findings_so_far(workdir):
    player = Player(game(TABLE))
    assert player.findings == []
    player.press("a a")
    assert [finding[:10] for finding in player.findings] == ["pong.py:6:"]


@pytest.mark.parametrize(
    ("cartridge", "size", "words"),
    [("", 3900, ""), ("", 3901, "can never be stored"), ("stores=50", 51, "stores=50")],
)
def test_a_save_that_a_board_has_no_room_for_is_a_finding(monocade, cartridge, size, words):
    body = f"    cartridge = Cartridge({cartridge})\n    def save(self): return bytes({size})\n"
    write_game(COUNTER.replace("import Game", "import Cartridge, Game") + body)
    found = json.loads(monocade("check counter.py --json --ticks 900").out)["findings"]
    found = [one for one in found if "ZeroDivision" not in one["message"]]
    assert [(one["line"], words in one["message"]) for one in found] == [(11, True)] * bool(words)


@pytest.mark.parametrize(
    "made", ["lambda: 1", "type('Thing', (), {'__call__': lambda self: 1})()", "type('T', (), {})"]
)
def test_what_eval_makes_is_reported_and_played(monocade, made):
    body = f"def start(self): self.made = eval({made!r}, {{}})\ndef tick(self, keys): self.made()"
    game(body + "\ndef draw(self, screen): pass")
    assert findings(monocade, "--ticks 100") == [(5, "differs")]
