"""What `monocade check` says of a board, held against real CircuitPython."""

import re
import sys
from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from monocade_tools.build.compiler import bytecode
from monocade_tools.check import members, runtime
from monocade_tools.check.probes import stack
from monocade_tools.source.fstrings import respelled
from tests.rig.device import Device, as_bytecode
from tests.tools.check import difference_cases as cases
from tests.tools.check.portability_cases import RESPELLED

_DIFFER = cases.DIFFER + cases.DIFFER_IN_ORDER + cases.DIFFER_FROM_UNIX * (sys.platform != "win32")
_TYPES = {kind.__name__: kind for kind in members.MEMBERS}
_SAMPLES = {
    "Pattern": "re.compile('a')",
    "Match": "re.match('a', 'a')",
    "range": "range(1)",
    "bool": "True",
    **{f"dict_{view}": f"D.{view}()" for view in ("keys", "values", "items")},
}
_HAS = {
    name: f"x = [n for n in {sorted(members.MEMBERS[kind] | members.LACKED[kind])}"
    f" if hasattr({_SAMPLES.get(name, name)}, n)]"
    for name, kind in _TYPES.items()
}
_MODULES = {name: f"import {name}\nx = dir({name})" for name in runtime._MEMBERS}
_IMPORTS = {source: f"from case{n} import x" for n, source in enumerate(RESPELLED)}
_SNIPPETS = [
    *(*cases.FAIL, *cases.FAIL_ON_9, *cases.DIFFER_ON_9, *_DIFFER, *cases.SAME),
    *cases.DIFFER_BEFORE_10_3,
    *(*_HAS.values(), *_MODULES.values(), *_IMPORTS.values()),
]
_PROGRAM = f"""
import time
time.sleep(0.2)
prelude = compile({cases.PRELUDE!r}, "prelude", "exec")
for line in open("snippets.txt"):
    names = {{"__name__": "case"}}
    exec(prelude, names)
    try:
        exec(eval(line), names)
        print("gives", repr(names["x"]))
    except Exception:
        print("gives an error")
print("all tried")
"""
ERROR = "an error"


@pytest.fixture(scope="module")
def on_board(build, board):
    """Each snippet's result, from one boot."""
    snippets = "\n".join(map(ascii, _SNIPPETS))
    files = {"code.py": _PROGRAM.encode(), "snippets.txt": snippets.encode()}
    for n, source in enumerate(RESPELLED):
        files[f"case{n}.mpy"] = bytecode("case.py", respelled(source))
    device = Device(build, board, files)
    device.serial.wait_for("all tried", 60_000)
    return dict(zip(_SNIPPETS, re.findall(r"gives (.*?)\r?\n", device.serial.text), strict=True))


def on_desktop(snippet):
    names = {"__name__": "case"}
    exec(cases.PRELUDE + snippet, names)
    return repr(names["x"])


def test_what_is_said_to_fail_fails(build, on_board):
    on_9 = cases.FAIL_ON_9 if build.version.startswith("9.") else []
    tried = cases.FAIL + cases.FAIL_ON_9
    assert [snippet for snippet in tried if on_board[snippet] == ERROR] == cases.FAIL + on_9


def test_what_is_said_to_differ_differs(build, on_board):
    release = tuple(map(int, build.version.split(".")[:2]))
    older = cases.DIFFER_ON_9 * (release < (10, 0)) + cases.DIFFER_BEFORE_10_3 * (release < (10, 3))
    assert [
        snippet for snippet in _DIFFER + older if on_board[snippet] == on_desktop(snippet)
    ] == []


def test_what_is_let_through_is_the_same(on_board):
    assert {s: on_board[s] for s in cases.SAME} == {s: on_desktop(s) for s in cases.SAME}


def test_f_strings_that_are_respelled_give_the_same_text(on_board):
    assert [on_board[_IMPORTS[s]] for s in RESPELLED] == list(map(on_desktop, RESPELLED))


def test_the_types_and_modules_have_the_members_that_are_listed(on_board):
    found = {name: on_board[snippet] for name, snippet in _HAS.items()}
    assert found == {name: str(sorted(members.MEMBERS[kind])) for name, kind in _TYPES.items()}
    for name, snippet in _MODULES.items():
        assert runtime._MEMBERS[name] <= set(re.findall(r"\w+", on_board[snippet])), name


# Each dive goes as deep as it can, and says how far that was.
_DIVES = {
    "module": "0",
    "start": "0",
    "tick": "0",
    "random": "game.random.between(1, 5)",
    "draw": "0",
    "text": "screen.text('abc', 3, 3)",
    "fill": "screen.fill(3, 3, 4, 4)",  # A small change is marked, which goes deepest.
    "changes": "0",
}
_DIVER = """
def {name}(game, screen, depth):
    if depth:
        return {name}(game, screen, depth - 1)
    return {call}
"""
_GAME = """
from monocade.game import Game
{divers}
done = []
def dive(diver, game=None, screen=None):
    for depth in range(0 if diver in done else 50, 0, -1):
        try:
            diver(game, screen, depth)
        except RuntimeError:
            continue
        print("dived", diver.__name__, depth)
        done.append(diver)
        return
dive(module)
class Deep(Game):
    def start(self):
        dive(start)
    def tick(self, keys):
        dive(tick)
        dive(random, self)
    def draw(self, page):
        for diver in (draw, text):
            dive(diver, self, page)
    def draw_changes(self, page):
        dive(fill, self, page)
        dive(changes)
"""


def test_calls_go_as_deep_as_the_check_says(build, board, tmp_path, monkeypatch):
    on_10 = not build.version.startswith("9.")
    game = Path(tmp_path, "deep.py")
    divers = "".join(_DIVER.format(name=name, call=call) for name, call in _DIVES.items())
    game.write_text(_GAME.format(divers=divers))
    # The check allows for kernels as bytecode. Machine code takes none of Python's stack.
    files = as_bytecode(build.flashed("--game", game, "--force"))
    device = Device(build, board, files, lockstep=True)
    device.turn()
    device.tap("down down a a")
    device.wait(100)
    reached = {name: int(n) for name, n in re.findall(r"dived (\w+) (\d+)", device.serial.text)}

    monkeypatch.setattr(stack, "STACK_ON_9", stack.STACK_ON_10 if on_10 else stack.STACK_ON_9)
    monkeypatch.setattr(stack, "STACK_ON_10", stack.STACK_ON_9)
    player = Player(game)
    player.wait(9)
    limits = [int(re.search(r"go (\d+) deep", finding)[1]) for finding in player.findings]
    # The first call too many is counted with the game's method, `dive`, and the call at depth 0.
    said = {name: limit - 4 for name, limit in zip(_DIVES, limits, strict=True)}
    assert reached == pytest.approx(said, abs=2)
