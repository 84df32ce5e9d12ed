import pytest

from monocade_tools.build import compiler
from monocade_tools.source.fstrings import respelled
from tests.tools.check.portability_cases import RESPELLED


def result(source):
    names = {}
    exec(source, names)
    return names["x"]


@pytest.mark.parametrize("source", RESPELLED)
def test_it_compiles_and_means_the_same_on_the_same_lines(source):
    new = respelled(source)
    assert compiler.bytecode("a.py", new)
    assert (result(new), new.count("\n")) == (result(source), source.count("\n"))


@pytest.mark.parametrize("source", ["x = 'a' f'{1}' 'b', f'{2}'\nf'{3}'\nf'{4}'", "x = (f'a' f'b'"])
def test_other_source_stays_as_it_is(source):
    assert respelled(source) == source
