import copy
import traceback
from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from monocade_tools.build import compiler, mpy
from monocade_tools.check.findings import Harm
from monocade_tools.check.portability import check_game
from monocade_tools.check.probes import probed
from monocade_tools.check.probes.digests import Digests
from monocade_tools.check.probes.order import Order
from monocade_tools.check.probes.sites import Shared
from monocade_tools.trial import reorder
from tests.emulator.support import COUNTER, write_game
from tests.tools.check import difference_cases as cases

HARMS = [
    *((snippet, Harm.FAILS) for snippet in cases.FAIL + cases.STOP_THE_CHIP),
    *((snippet, Harm.FAILS_ON_9) for snippet in cases.FAIL_ON_9),
    *((s, Harm.DIFFERS) for s in cases.DIFFER_BEFORE_10_3),
    *((s, Harm.DIFFERS) for s in cases.DIFFER + cases.DIFFER_ON_9 + cases.DIFFER_FROM_UNIX),
    *((snippet, None) for snippet in cases.SAME),
]


def plain(source):
    names = {"__name__": "case"}
    exec(compile(source, "case.py", "exec"), names)
    return names


def with_probes(source, found, order=None):
    code, names = probed(source, Path("case.py"), found.append, Shared(order=order))
    names["__name__"] = "case"
    exec(code, names)
    return names


@pytest.mark.parametrize(("snippet", "harm"), HARMS)
def test_a_difference_is_found_with_a_cure_and_the_result_stays(workdir, snippet, harm):
    source = cases.PRELUDE + snippet
    found = check_game(write_game(source))
    result = with_probes(source, found)["x"]
    assert max((problem.harm for problem in found), default=None) == harm
    assert all(p.line > cases.PRELUDE.count("\n") and "; " in p.message for p in found)
    assert repr(result) == repr(plain(source)["x"])


def lines_where_order_shows(snippet):
    def replay(order):
        yield Digests().of(with_probes(cases.PRELUDE + snippet, [], order)["x"])

    first = Order()
    found = reorder.findings(first, list(replay(first)), replay)
    return sorted(problem.line - cases.PRELUDE.count("\n") for problem in found)


@pytest.mark.parametrize("snippet", cases.DIFFER_IN_ORDER + cases.SAME)
def test_a_second_run_finds_one_line_where_the_order_shows_and_only_there(snippet):
    assert len(lines_where_order_shows(snippet)) == (snippet not in cases.SAME)


def test_each_line_that_is_to_blame_is_found_among_harmless_ones():
    snippet = (
        "E = {k + 's': v for k, v in D.items()}\na = [k for k in E]\nn = sum(v for v in Z)\n"
        "b = tuple(Z)\nfor k in D: n += D[k]\nx = a, b, n"
    )
    assert lines_where_order_shows(snippet) == [2, 4]


@pytest.mark.parametrize(
    ("snippet", "cure"),
    [
        ("max([Less(), Less()])", "give Less a __gt__"),
        ("sorted([(1, Less()), (1, Less())])", "give Less a __gt__"),
        ("class C(list):\n def __init__(s): s.append(1)\nC()", "call super().__init__(...) first"),
        (
            "class C:\n def f(s): super().f()\nclass F(C, Second): pass\nF().f()",
            "misses Second.f; in its place call each base by name, as in Base.f(self)",
        ),
    ],
)
def test_the_cure_names_what_to_write(snippet, cure):
    with_probes(cases.PRELUDE + snippet, found := [])
    assert [problem.message[-len(cure) :] for problem in found] == [cure]


@pytest.mark.parametrize(
    "snippet",
    [
        "x = sorted(L, key=lambda n: 1 // (n - 2))",
        "x = sorted([1, 'a'])",
        "x = max([], key=len)",
        "x = [].pop()",
        "x = (S\n .split(1)\n .pop())",
        "x = S.center()",
        "x = 'a' in B",
        "del L[9]",
        "del S[0]",
        "T[:1] = L",
        "x = L[::0]",
        "for k in (\n 5\n): pass",
        "def f():\n 'Doc.'\n a = 1\n return f()\nf()",
    ],
)
def test_an_error_and_its_traceback_stay_as_they_were(snippet):
    def outcome(run, *more):
        with pytest.raises(Exception, match=r".") as caught:
            run(cases.PRELUDE + snippet, *more)
        frames = traceback.extract_tb(caught.tb)[2:]
        places = [(f.filename, f.name, f.lineno, f.colno) for f in frames]
        return caught.type, str(caught.value)[:30], places[:9], places[-1]

    assert outcome(with_probes, [], Order()) == outcome(plain)


def test_a_set_still_cannot_grow_while_it_is_gone_through():
    with pytest.raises(RuntimeError, match="Set changed size"):
        with_probes(cases.PRELUDE + "for v in Z: Z.add(v + 1000)", [], Order())


def test_values_are_worked_out_once_and_in_their_order():
    source = (
        '"""Doc."""\nfrom __future__ import annotations\nx = []\n'
        "def n(value):\n 'Says.'\n x.append(repr(value))\n return value\n"
        "n([1, 2])[n(0) : n(1)] = n([3])\nn(1) in n(bytearray(1))\nn(2) == n(3)\n"
        "sorted(n([2, 1]), key=n)\nmax(map(n, [4, 5]), key=n)\n"
        "class C:\n a: list[int] = [k for k in n({1: 2})]\n"
        "match n(1):\n case int.real: pass\nx += [__doc__, n.__doc__]"
    )
    assert with_probes(source, [])["x"] == plain(source)["x"]


def test_a_probed_game_can_be_copied(workdir):
    start = "    def start(self):\n        self.rows = sorted({3: 4, 1: 2}.items(), key=sum)\n"
    game = Player(write_game(COUNTER + start + "        self.take = self.rows.pop\n")).game
    assert copy.deepcopy(game).rows == [(1, 2), (3, 4)]


def test_the_functions_are_read_from_bytecode():
    many = ", ".join(f"a{n}" for n in range(40))
    source = (
        "T = (1, 'a', b'b', 1 << 40, None)\n"
        + "\n" * 3000
        + f"def wide({many}, *, k=1):\n    try:\n        return a0\n    finally:\n        pass\n"
        "def gives():\n    yield lambda: 0\n"
    )
    wide, gives = mpy.module_of(compiler.bytecode("a.py", source)).children
    assert (wide.line, wide.handlers, wide.is_generator) == (3003, 1, False)
    assert 41 < wide.slots < 48
    assert (gives.line, gives.is_generator, len(gives.children)) == (3008, True, 1)
