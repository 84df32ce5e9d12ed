"""The console's code means the same once it has been linked for a board."""

import ast
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from monocade import sound
from monocade_firmware import crash
from monocade_tools.build.linker import link
from monocade_tools.build.linker.kernels import MACHINE
from monocade_tools.build.linker.lines import on_their_lines
from monocade_tools.flash.contents import linked_console
from tests.core import sessions
from tests.tools.build.linked import PRELUDE, run_in, unpacked

ROOT = Path(__file__).parents[3]
# A board has one shell, so its constructor frees itself. Each session here needs another.
EACH_SESSION_ANEW = """
def play(*arguments, play=play):
    from monocade.storage.records import Log

    before = {kind: dict(vars(kind)) for kind in (Shell, Saves, Log, Library)}
    result = play(*arguments)
    assert Shell.__init__ is None
    for kind, members in before.items():
        for name in [name for name in members if vars(kind)[name] is None]:
            setattr(kind, name, members[name])
    return result

main(mouse=False)
"""


@pytest.fixture(scope="module")
def run_linked(tmp_path_factory):
    return partial(run_in, unpacked(tmp_path_factory.mktemp("linked")))


def test_the_same_frames_come_out(run_linked, capsys):
    """A board has no mouse, so the linked menus have no code for one."""
    sessions.main(mouse=False)
    expected = capsys.readouterr().out
    assert expected.count("\n") > 10
    script = Path(sessions.__file__).read_text().replace("    main()", "    pass")
    assert run_linked(script + EACH_SESSION_ANEW) == expected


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


@pytest.fixture
def trace(tmp_path, monkeypatch):
    """Return what the firmware makes of a traceback's lines."""
    (tmp_path / "places.txt").write_text(linked_console().places)
    monkeypatch.setattr(crash, "PLACES", tmp_path / "places.txt")

    def translate(*lines):
        monkeypatch.setattr(crash.traceback, "format_exception", lambda error: lines)
        return crash.trace(Exception())

    return translate


def statements_in_functions(source):
    for function in ast.walk(ast.parse(source)):
        for statement in function.body if isinstance(function, ast.FunctionDef) else ():
            if isinstance(statement, ast.Return | ast.Raise | ast.For):
                yield function.name, statement


def test_each_frame_is_traced_to_its_own_file_line_and_function(trace):
    frames = [
        (f'  File "/{path.removesuffix(".py")}.mpy", line {node.lineno}, in {name}\n', type(node))
        for path, source in linked_console().sources.items()
        if MACHINE not in path and path != "lib/monocade/__init__.py"
        for name, node in statements_in_functions(source)
        if not re.search(
            r"\(\*\w+, \*\*", ast.unparse(node)
        )  # It stands in for a shelved function.
    ]
    found = re.findall(r'File "(.*)", line (\d+), in (.*)', trace(*(text for text, _ in frames)))
    assert len(found) == len(frames) > 300
    written = {
        (path, node.lineno, name, type(node))
        for path in {path for path, _, _ in found}
        for source in [ROOT / ("firmware" if "_firmware" in path else "core") / path]
        for name, node in statements_in_functions(source.read_text())
    }
    traced = {
        (path, int(line), name, f[1]) for (path, line, name), f in zip(found, frames, strict=True)
    }
    assert traced - written == set()


@pytest.mark.parametrize(("file", "shown"), [("/lib/x.mpy", "_chord_ticks"), ("game.py", None)])
def test_a_missing_attribute_of_the_consoles_has_its_own_name(trace, file, shown):
    short = linked_console().attributes["_chord_ticks"]
    error = "AttributeError: 'Play' object has no attribute '{}'"
    text = trace(f'  File "{file}", line 1, in tick\n', error.format(short))
    assert text.endswith(error.format(shown or short))


def test_no_two_attributes_have_one_name():
    attributes = linked_console().attributes
    assert len(set(attributes.values())) == len(attributes) > 500
    assert not set(attributes.values()) & set(attributes)


GAME = """
import monocade
from monocade_firmware import linked
from monocade.sprite import Sprite
from monocade.tilemap import TileMap

class World(TileMap):
    def kinds(self):
        return sorted(self._tiles)

print(monocade.sound.SCORE, World("#", {"#": Sprite("########\\n" * 8)}).kinds())
"""


def test_a_game_reaches_modules_through_the_package_and_a_base_class_s_private_names(tmp_path):
    assert run_in(unpacked(tmp_path), GAME, renamed=False) == f"{sound.SCORE} ['#']\n"


def test_a_swap_gets_no_brackets_as_they_would_allocate():
    assert on_their_lines(ast.parse("a, b = b, (a, 1)")) == ["a, b = b, (a, 1)"]


RESIDENT = (
    *(f"monocade_firmware/{name}" for name in ("loop", "library", "hosts/circuitpython")),
    "monocade/sprite",
)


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
    assert result_of({"monocade/shell/odd": source + "\nprint(result)"}) == value


def result_of(modules):
    """Link some modules, of which the last imports the others, and return what it would print."""
    sources = {f"lib/{name}.py": "" for name in RESIDENT}
    sources |= {f"lib/{name}.py": source for name, source in modules.items()}
    printed = []
    exec(link(sources).sources[list(sources)[-1]], {"print": printed.append, "__name__": "odd"})
    return printed[0]


def test_an_attribute_that_another_module_sets_is_its_own():
    modules = {
        "monocade/shell/box": "class Box:\n  def __init__(self): self.first = 1",
        "monocade/shell/u": "from .box import Box\nb = Box(); b.zz = 2; print((b.first, b.zz))",
    }
    assert result_of(modules) == (1, 2)


def test_a_member_of_a_class_hides_no_global_from_its_body():
    source = "_g = [1]\nclass C:\n  member = [2]\n  other = _g\nprint((C.member, C.other))"
    assert result_of({"monocade/shell/odd": source}) == ([2], [1])


def test_two_modules_may_each_have_a_class_of_one_name():
    modules = {
        "monocade/shell/a": "class C: size = 1\ndef f(): return C()",
        "monocade/shell/b": "from .a import f\nclass C: size = 2\nprint((f().size, C.size))",
    }
    assert result_of(modules) == (1, 2)


def test_a_menus_short_strings_keep_their_meaning():
    source = "print(({'né': f'{1:02}x'}['né'], 'ab' in ('ab', 'c'), ''))"
    assert result_of({"monocade/menus/odd": source}) == ("01x", True, "")


def test_a_board_gets_no_code_for_the_desktop():
    linked = linked_console()
    text = "".join(linked.sources.values())
    assert "Pad against Pad 2" not in text
    assert not {"switch_off", "_ask_before_click", "_click_card"} & set(linked.attributes)
    assert "_follow_chord" in linked.attributes


def test_what_only_menus_use_of_the_shell_leaves_with_them():
    holders = [path for path, source in linked_console().sources.items() if "class Guard" in source]
    assert sorted(holders) == [f"lib/monocade/menus/{name}.py" for name in ("game_over", "message")]


def test_what_a_game_needs_only_before_it_starts_leaves_with_the_menus():
    for words in ("the saved game is from another version", "the perfect pilot plays alone"):
        holders = [path for path, source in linked_console().sources.items() if words in source]
        assert [path for path in holders if "snake" in path and "/menus/" not in path] == []
        assert any("snake" in path for path in holders)
