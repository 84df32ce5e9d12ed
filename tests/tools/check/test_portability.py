import pytest

from monocade_emulator.errors import CommandError
from monocade_emulator.files import read_source
from monocade_tools.check.findings import Harm
from monocade_tools.check.portability import check_game
from tests.tools.check.portability_cases import FAIL, FAIL_ON_9_ONLY, WORK


@pytest.fixture
def game(tmp_path):
    def write(text):
        path = tmp_path / "pong.py"
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize("source", [*FAIL, "from . import helper", "return", "("])
def test_what_fails_on_the_board_is_found(game, source):
    assert sum(problem.fails_on_board for problem in check_game(game(source))) == 1


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("match 1:\n case 1: pass", "has no match statement; use if and elif"),
        ("x = [1, *a]", "has no * inside a list, tuple or set; join with + instead"),
        ("x = {1: 2, **a}", "has no ** inside a dict; use update()"),
        ("def f(a, /, *b, **c): pass", "has no / in a list of parameters"),
        ("with (a as b, c as d): pass", "has no brackets around the items of a with"),
        ("x = f'{f\"{1}\"}'", "has no f-string inside an f-string"),
        ("x = f'{1!a}'", "has no f-strings like this one"),
        ("x = F'{1}'", "has no capital string prefixes"),
        ("x = const(y)", "cannot compile this: not a constant"),
    ],
)
def test_a_syntax_problem_has_its_line_and_its_cause(game, source, message):
    (problem,) = check_game(game(f"a = 1\n\n{source}\nb = 2\n"))
    assert problem.line == 3
    assert problem.message.startswith(f"CircuitPython {message}")


@pytest.mark.parametrize("source", FAIL_ON_9_ONLY)
def test_what_10_has_is_a_finding_for_9_unless_flash_respells_it(game, source):
    harms = [problem.harm for problem in check_game(game(source))]
    assert harms == [Harm.FAILS_ON_9] * ("NotImplemented" in source)


@pytest.mark.parametrize("source", WORK)
def test_what_works_is_let_through(game, source):
    assert check_game(game(source)) == []


@pytest.mark.parametrize(
    "source",
    [
        "x = 0.5",
        "x = 1 / 2",
        "x /= 2",
        "x = float(1)",
        "x = hash('a')",
        "import random",
        "import time",
        "from math import sin",
        "import board",
    ],
)
def test_what_breaks_determinism_is_only_a_warning(game, source):
    assert [problem.fails_on_board for problem in check_game(game(source))] == [False]


def test_problems_come_in_order_with_file_and_line(game):
    path = game("# 1 / 2\nx = '0.5'\n\ny = (\n    1 / 2\n)\nimport enum\n")
    assert [str(p).split(": ")[0] for p in check_game(path)] == [f"{path}:5", f"{path}:7"]


@pytest.mark.parametrize("data", [b"\0", b"x = 1\n" * 5 + b"\0", "x = 1\n".encode("utf-16-le")])
def test_a_nul_byte_is_not_text_wherever_it_stands(tmp_path, data):
    (tmp_path / "pong.py").write_bytes(data)
    with pytest.raises(CommandError, match=r"pong\.py is not UTF-8 text"):
        read_source(tmp_path / "pong.py")


@pytest.mark.parametrize("call", ["hasattr(kit, 'later')", "getattr(kit, 'later', None)"])
def test_asking_the_package_for_a_name_is_a_warning(game, call):
    (problem,) = check_game(game(f"import monocade as kit\nx = {call}\nhasattr(x, 'y')\n"))
    assert (problem.line, problem.fails_on_board) == (2, False)
    assert problem.message.endswith("catch ImportError")
