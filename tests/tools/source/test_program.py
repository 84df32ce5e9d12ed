"""The one model of source: what reaches a board, and where a name leads."""

import ast

import pytest

from monocade_tools.source.names import Symbol, bound_in
from monocade_tools.source.program import Module, Program
from monocade_tools.source.trees import ForTheBoard

TYPED = """\
"A docstring."
from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol
else:
    Protocol: Kind = object
def twice(number: Whole) -> Whole:
    if __name__ == "__main__":
        print(number)
"""
SOURCES = {
    "kit": "",
    "kit.sizes": "WIDE = 8\nBROAD = WIDE\nfrom .loop import ROUND",
    "kit.loop": "from .sizes import ROUND\nA = B\nB = A.next",
    "kit.menus.top": "from .. import sizes\nfrom ..sizes import BROAD as B\nimport struct as s",
}


def program():
    packages = {name: name.rpartition(".")[0] for name in SOURCES}
    return Program(Module(n, ast.parse(text), packages[n]) for n, text in SOURCES.items())


def expression(text):
    return ast.parse(text, mode="eval").body


def test_what_is_for_the_type_checker_neither_runs_nor_goes_on_a_board():
    running = {node.id for node in Module("", ast.parse(TYPED)).evaluated if type(node) is ast.Name}
    assert running == {"TYPE_CHECKING", "Protocol", "object", "__name__"}
    kept = ast.unparse(ForTheBoard().visit(ast.parse(TYPED)))
    assert kept == "pass\npass\npass\nProtocol = object\n\ndef twice(number):\n    pass"


def test_a_scope_binds_none_of_the_names_of_the_scopes_within_it():
    source = "import a.b\nfor c in [d for d in e]:\n def f(g): h = 1\ntry: 0\nexcept E as i: 0"
    assert list(bound_in(ast.parse(source))) == ["a", "c", "f", "i"]


@pytest.mark.parametrize(
    ("name", "origin"),
    [("sizes", ("kit.sizes", "")), ("B", ("kit.sizes", "BROAD")), ("s", ("struct", ""))],
)
def test_an_imported_name_leads_to_where_it_was_first_bound(name, origin):
    assert program().origin("kit.menus.top", name) == Symbol(*origin)


@pytest.mark.parametrize("text", ["B", "sizes.WIDE", "sizes.BROAD"])
def test_an_expression_is_followed_to_its_value(text):
    module, value = program().follow("kit.menus.top", expression(text))
    assert (module, ast.unparse(value)) == ("kit.sizes", "8")


@pytest.mark.parametrize("text", ["ROUND", "A", "unknown", "1 + 1"])
def test_following_ends_where_names_go_round_or_lead_nowhere(text):
    _, value = program().follow("kit.loop", expression(text))
    assert ast.unparse(value) in (text, "B", "A.next")
