"""The console's code means the same once it has been rewritten for a board."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from monocade_emulator.install.slimming import slim

ROOT = Path(__file__).parents[3]
SOURCES = {
    f"lib/{path.relative_to(ROOT / top).as_posix()}": path.read_text()
    for top in ("core", "firmware", "boards")
    for path in (ROOT / top).rglob("*.py")
}
FUTURE = "from __future__ import annotations\n"  # Unlike a board, CPython needs it.
SESSIONS = "import gc; gc.mem_free = lambda: 1 << 20; from tests.core import sessions as s; "
SESSIONS += "s.TICKS = 400; s.main(); import monocade; print(monocade.__file__)"


def sessions(folder, sources):
    for path, source in sources.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(FUTURE + source.replace(FUTURE, ""))
    command = [sys.executable, "-c", f"import sys; sys.path[:0] = 'lib', {str(ROOT)!r}; {SESSIONS}"]
    lines = subprocess.check_output(command, cwd=folder, text=True).splitlines()
    assert Path(folder, lines.pop()).is_relative_to(folder)
    return lines


def test_the_same_frames_come_out_even_with_some_modules_as_source(tmp_path):
    expected = sessions(tmp_path / "plain", SOURCES)
    assert len(expected) > 10
    assert sessions(tmp_path / "slim", slim(SOURCES)) == expected
    edited = dict(sorted(SOURCES.items())[::2])
    assert sessions(tmp_path / "mixed", slim(SOURCES) | edited) == expected


def test_every_function_and_raise_keeps_its_line():
    def lines(source):
        nodes = ast.walk(ast.parse(source))
        return [n.lineno for n in nodes if isinstance(n, ast.FunctionDef | ast.Raise | ast.Return)]

    for path, source in slim(SOURCES).items():
        assert lines(source) == lines(SOURCES[path])


def test_hundreds_of_names_are_saved():
    def names(sources):
        nodes = [node for source in sources.values() for node in ast.walk(ast.parse(source))]
        return {getattr(node, field, None) for node in nodes for field in ("id", "attr", "name")}

    assert len(names(slim(SOURCES))) < len(names(SOURCES)) - 400


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("_A = -2\nB = _A << 1\nresult = B ** 2", 16),
        ("_A = 1\ndef f(_A): return _A\nresult = f(5) + _A", 6),
        ("A = 1\nA += 1\nresult = A", 2),
        ("_A = 7\nresult = f'{_A:03}'", "007"),
        ("_A = 1 / 2\nresult = _A", 0.5),
    ],
)
def test_only_true_constants_are_written_out(source, value):
    names = {"__name__": "monocade.odd"}
    path = "lib/monocade/odd.py"
    exec(slim({path: f'"""Odd."""\n{source}\n'})[path], names)
    assert names["result"] == value
