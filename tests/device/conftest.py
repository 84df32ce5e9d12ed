"""A boot takes half a minute, so tests share boards, and each begins by choosing its own scene."""

from pathlib import Path

import pytest

from monocade_tools.boards.files import load_board
from tests.rig.build import NO_UF2, UF2, current_build
from tests.rig.twin import Twin


@pytest.fixture(scope="session")
def build():
    if not UF2:
        pytest.skip(NO_UF2)
    return current_build()


@pytest.fixture(scope="session")
def board(build):
    return load_board(build.profiles[0])


@pytest.fixture(scope="session")
def games():
    return sorted(Path(__file__).with_name("games").glob("*.py"))


@pytest.fixture(scope="session")
def files(build, games):
    """The drive after a plain `monocade flash` with the test games."""
    return build.flashed(*[word for game in games for word in ("--game", game)])


@pytest.fixture(scope="session")
def booted():
    return []


@pytest.fixture
def twin(request, booted, build, board, files, games):
    """The shared twin. A failure may leave its halves apart, so the next test boots another."""
    if not booted:
        booted.append(Twin(build, board, files, games))
    failures = request.session.testsfailed
    yield booted[0]
    if request.session.testsfailed > failures:
        booted.clear()
