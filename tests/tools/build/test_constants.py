"""A game's constants are written out while flashing, and the game then means what it did."""

import pytest

from monocade_tools.build.art import packed_module
from monocade_tools.source.bundle import Bundle


def packed(tmp_path, source, **others):
    for name, text in {"game": source, **others}.items():
        (tmp_path / f"{name}.py").write_text(text, encoding="utf-8")
    bundle = Bundle(tmp_path)
    return packed_module(bundle, bundle.main)


@pytest.mark.parametrize(
    ("source", "last_line"),
    [
        ("F = 16\ndef f(): return 99 // F", "def f(): return 99 // (16)"),
        ("F: int = 4\nTOP = -2 * F\ndef f(): return TOP ** 2", "def f(): return (-8) ** 2"),
        (
            "F = 5\ndef f(): return 'é', F.to_bytes(1, 'big')",
            "def f(): return 'é', (5).to_bytes(1, 'big')",
        ),
        ("from monocade.input import A as FIRE\ndef f(): return FIRE", "def f(): return (16)"),
        ("from monocade.input import *\ndef f(): return A | B", "def f(): return (16) | (32)"),
        ("N = 3\ndef f(): return f'{N}', dict(N=N)", "def f(): return f'{N}', dict(N=(3))"),
    ],
)
def test_a_constant_becomes_its_number(tmp_path, source, last_line):
    written = packed(tmp_path, source)
    assert written.splitlines()[source.count("\n")] == last_line
    before, after = {}, {}
    exec(source, before)
    exec(written, after)
    assert after["f"]() == before["f"]()


@pytest.mark.parametrize(
    "source",
    [
        "N = 1\nN = 2\nx = N",
        "N = 1\nN += 1\nx = N",
        "N = 1\ndef f():\n    global N\n    N = 2\nx = N",
        "N = 1\ndef f(N): return N",
        "N = 1\nx = [N for N in (2, 3)]",
        "N = 1\nclass C:\n    N = 2\n    x = N",
        "N = 1\ndel N\nx = N",
        "if 1:\n    N = 1\nx = N",
        "N = 1\nglobals()['N'] = 2\nx = N",
        "N = 1\nfrom os import *\nx = N",
        "N = 1\nfrom . import game\ngame.N = 2\nx = N",
        "def f():\n    from monocade.input import A\nx = A",
        "N = N + 1\nx = N",
        "N = 1 // 0\nx = N",
        "N = 1 << 30\nx = N",
        "N = 1 / 2\nx = N",
        "N = True\nx = N",
        "N = 0\ndef f():\n    if N:\n        yield",
        "N = 0\ndef f():\n    N and (yield)",
    ],
)
def test_a_name_that_may_mean_anything_else_stays(tmp_path, source):
    assert packed(tmp_path, source) == source


@pytest.mark.parametrize(
    "other", ["from . import game\ngame.N = 2", "from . import game\nsetattr(game, 'N', 2)"]
)
def test_a_name_that_another_module_sets_stays(tmp_path, other):
    source = "N = 1\nfrom . import other\nx = N"
    assert packed(tmp_path, source, other=other) == source


def test_another_modules_constant_stays_as_that_may_be_edited_on_the_drive(tmp_path):
    source = "from .other import N\nM = N + 1\nx = N, M"
    assert packed(tmp_path, source, other="N = 1") == source
