"""The console's code means the same once it has been linked for a board."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from monocade_firmware import crash
from monocade_tools.build.linker import link
from monocade_tools.build.linker.kernels import MACHINE
from monocade_tools.build.linker.lines import on_their_lines
from monocade_tools.flash.contents import linked_console
from tests.core import sessions

ROOT = Path(__file__).parents[3]
PRELUDE = """\
import gc, sys, unittest.mock
gc.mem_free = lambda: 1 << 20
for name in "board busio digitalio displayio keypad microcontroller supervisor".split():
    sys.modules[name] = unittest.mock.Mock()
"""


@pytest.fixture(scope="module")
def run_linked(tmp_path_factory):
    """Run code on the linked modules, with its attributes shortened as theirs are."""
    folder = tmp_path_factory.mktemp("linked")
    linked = linked_console()
    for path, source in linked.sources.items():
        if MACHINE in path:  # CPython runs the bytecode's source, as an older board would.
            continue
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(source)
    for package in [path for path in (folder / "lib").rglob("*") if path.is_dir()]:
        (package / "__init__.py").touch()

    def run(code):
        tree = ast.parse(code)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute):
                node.attr = linked.attributes.get(node.attr, node.attr)
        paths = f"sys.path[:0] = ['lib', {str(ROOT)!r}, *{sys.path!r}]\n"
        check = "\nassert 'monocade_firmware.linked' in sys.modules"
        command = [sys.executable, "-c", PRELUDE + paths + ast.unparse(tree) + check]
        return subprocess.check_output(command, cwd=folder, text=True)

    return run


def test_the_same_frames_come_out(run_linked, capsys):
    """A board has no mouse, so the linked menus have no code for one."""
    sessions.main(mouse=False)
    expected = capsys.readouterr().out
    assert expected.count("\n") > 10
    script = Path(sessions.__file__).read_text().replace("    main()", "    main(mouse=False)")
    assert run_linked(script) == expected


SURFACE = """
import importlib, inspect, sys

def shape(value):
    if inspect.isfunction(value):
        return [name for name in inspect.signature(value).parameters]
    if isinstance(value, type):
        public = [name for name in dir(value) if name[0] != "_" or name == "__init__"]
        return {name: shape(getattr(value, name)) for name in public}
    return value if isinstance(value, int | str | tuple | dict) else type(value).__name__

def is_ours(name, value):
    origin = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "monocade")
    return origin.startswith("monocade") and name[0] != "_" and name != "TYPE_CHECKING"

surface = {"run": shape(importlib.import_module("monocade_firmware.main").run)}
for module in map(importlib.import_module, MODULES):
    for name, value in vars(module).items():
        if is_ours(name, value):
            surface[module.__name__, name] = shape(value)
print(surface)
"""


def test_a_game_finds_every_name_at_the_top_of_the_core(run_linked):
    modules = re.findall(r"lib/(monocade/[a-z]\w*)\.py", " ".join(linked_console().sources))
    code = f"MODULES = {[module.replace('/', '.') for module in modules]}\n{SURFACE}"
    plain = subprocess.check_output([sys.executable, "-c", PRELUDE + code], text=True)
    wanted = ast.literal_eval(plain)
    assert len(wanted) > 80
    assert ast.literal_eval(run_linked(code)) == wanted


def test_every_raise_is_traced_to_its_own_file_and_line(tmp_path, monkeypatch):
    linked = linked_console()
    (tmp_path / "places.txt").write_text(linked.places)
    monkeypatch.setattr(crash, "PLACES", tmp_path / "places.txt")
    frames = [
        f'  File "/{path.removesuffix(".py")}.mpy", line {node.lineno}, in _7\n'
        for path, source in linked.sources.items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Raise)
    ]
    monkeypatch.setattr(crash.traceback, "format_exception", lambda error: frames)
    places = re.findall(r'File "(.*)", line (\d+), in _7', crash.trace(Exception()))
    assert len(set(places)) == len(frames) > 50
    for path, line in places:
        source = ROOT / ("firmware" if "firmware" in path else "core") / path
        assert source.read_text().split("\n")[int(line) - 1].strip().startswith("raise")


def test_a_swap_gets_no_brackets_as_they_would_allocate():
    assert on_their_lines(ast.parse("a, b = b, (a, 1)")) == ["a, b = b, (a, 1)"]


RESIDENT = ("firmware/loop", "firmware/library", "firmware/hosts/circuitpython", "sprite")


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("_A = -2\nB = _A << 1\nresult = _A**2 + B", 0),
        ("_A = 1\ndef f(_A): return _A\nresult = f(5) + _A", 6),
        ("A = 1\nA += 1\nresult = A", 2),
        ("_A = 7\nresult = f'{_A:03}' + _A.to_bytes(1, 'big').hex()", "00707"),
        ("_a = [1]\nresult = [_a for _a in _a]", [1]),
        (
            "_a = 1\nclass C:\n  _a = 2\n  b = _a\n  def f(s): return _a\nresult = C.b, C().f()",
            (2, 1),
        ),
        (
            "def f(a, b=2):\n  return lambda c, d=a: (a, b, c, d)\nresult = f(1, b=3)(4)",
            (1, 3, 4, 1),
        ),
        ("try:\n  1 // 0\nexcept Exception as _e:\n  result = type(_e)", ZeroDivisionError),
        ("class C:\n  _x = 5\nresult = getattr(C, '_x') + C._x", 10),
    ],
)
def test_names_keep_their_meaning(source, value):
    sources = {f"lib/monocade{'_' if '/' in name else '/'}{name}.py": "" for name in RESIDENT}
    names = {}
    exec(link(sources | {"lib/monocade/odd.py": source}).sources["lib/monocade/odd.py"], names)
    assert names["result"] == value
