"""`self.console` is the console's, and a game that takes the name is told so in one line."""

import pytest

from monocade.game import Game
from monocade_emulator.testing import Player
from tests.emulator.support import write_game

TAKEN = "self.console is the console's own; choose another name"


@pytest.fixture(
    params=[
        "def start(self): self.console = []",
        "def later(self): self.log, self.console = [], []",
        "console = None",
        "console: list = []",
        "def console(self): pass",
    ]
)
def game(request, workdir):
    head = "from monocade.game import Game\nclass Hack(Game):\n    title = 'Hack'\n"
    return write_game(f"{head}    {request.param}\n", "hack.py")


def test_play_refuses_it(monocade, game):
    line = monocade("play hack.py --headless --ticks 9").refusal(1)
    assert line == f"monocade: hack.py:4: InterfaceError: {TAKEN}\n"


def test_check_finds_it(monocade, game):
    result = monocade("check hack.py")
    finding, total = result.out.splitlines()
    assert (result.code, finding) == (1, f"hack.py:4: InterfaceError: {TAKEN}")
    assert total.startswith("1 finding")


@pytest.mark.parametrize("force", ["", "--force"])
def test_flash_refuses_it(monocade, game, drive, force):
    line = monocade(f"flash --game hack.py {force}", str(drive.root)).refusal(1)
    assert line == f"monocade: hack.py:4: {TAKEN}\n"
    assert list(drive.files()) == ["boot_out.txt"]


def test_flash_keeps_one_that_a_drive_has_and_says_what_to_change(monocade, game, drive):
    source = game.read_text()
    game.write_text(source.replace("console", "log"))
    assert monocade("flash --force --game hack.py", str(drive.root)).code == 0
    (stored,) = drive.root.rglob("hack.py")
    stored.write_text(source)
    result = monocade("flash", str(drive.root))
    assert (result.code, stored.read_text()) == (0, source)
    assert f"hack.py:4: {TAKEN}" in result.out


def test_a_player_raises_it(game):
    with pytest.raises(SyntaxError, match=TAKEN) as caught:
        Player(game)
    assert caught.value.__notes__ == [f"hack.py:4: InterfaceError: {TAKEN}"]


class Assigns(Game):
    def start(self):
        self.console = []


class Declares(Game):
    console = None


@pytest.mark.parametrize("kind", [Assigns, Declares])
def test_a_class_that_is_given_to_a_player_is_told_too(kind):
    with pytest.raises((ValueError, SyntaxError), match=TAKEN) as caught:
        Player(kind)
    assert caught.value.__notes__[0].startswith(f"{__file__}:")


def test_other_objects_may_have_a_console(workdir):
    source = """\
from monocade.game import Game
class Ship:
    def __init__(self, console): self.console = console
class Hack(Game):
    console: object
    def start(self):
        class Inner:
            def __init__(self): self.console = 1
        self.ship, self.console.note = Ship(self.console), "a"
"""
    assert Player(write_game(source)).findings == []
