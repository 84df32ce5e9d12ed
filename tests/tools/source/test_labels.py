"""An added game's own title and icon in the launcher."""

from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from monocade_tools.check.portability import check_game
from monocade_tools.source.bundle import Bundle
from monocade_tools.source.label import Label
from tests.emulator.support import write_game
from tests.tools.folder_game import ICON, write_folder

START = "from monocade.game import Cartridge, Game\n"


def launcher_with(game):
    player = Player(game)
    player.machine.shell.home()
    player.wait(2)
    return player


def test_the_launcher_shows_both(workdir):
    player = launcher_with(write_folder(Path("quest")))
    assert player.machine.shell.scene.rows[2].label == "The Quest"
    player.assert_shows(ICON, 28, 51)


@pytest.mark.parametrize(
    "source",
    [
        'class A(Game):\n title = "Mine"\n cartridge = Cartridge(icon="#.#")',
        'T = "Mine"\nC = Cartridge(icon="#.#")\nclass A(Game):\n title: str = T\n cartridge = C',
        'from .base import Base\nclass A(Base):\n title = "Mine"\nclass Box:\n title = "No"',
        "from . import base as b\nclass A(b.Base):\n title = b.NAME",
        "from .base import Base, NAME as N\nclass A(Base): pass\nclass B(A):\n title = N",
    ],
)
def test_names_and_base_classes_are_followed(tmp_path, source):
    base = 'NAME = "Mine"\nclass Base(Game):\n title = "No"\n cartridge = Cartridge(icon="#.#")'
    (tmp_path / "base.py").write_text(START + base)
    (tmp_path / "game.py").write_text(START + source)
    label = Label(Bundle(tmp_path))
    assert (label.for_launcher("name")[0], label.icon, label.faults) == ("Mine", "#.#", [])


@pytest.mark.parametrize(
    ("line", "message", "fatal"),
    [
        ('title = "a".upper()', "cannot show this title", False),
        ('cartridge = Cartridge(icon="#" * 3)', "cannot show this icon", False),
        (
            f'cartridge = Cartridge(icon="{"#" * 17}")',
            "at most 16x12 pixels, and this is 17x1",
            True,
        ),
        ('cartridge = Cartridge(icon="#x")', "#x", True),
        ('cartridge = Cartridge(icon="gone.png")', "there is no picture", True),
    ],
)
def test_what_cannot_be_shown_is_reported_and_the_game_still_plays(workdir, line, message, fatal):
    path = write_game(f"{START}class A(Game):\n    {line}\n", "my_game.py")
    (problem,) = check_game(path)
    assert (problem.line, problem.fails_on_board) == (3, fatal)
    assert message in problem.message
    assert launcher_with(path).machine.shell.scene.rows[2].label == "My game"


@pytest.mark.parametrize(
    "title", ["The Legend of Mo", "W" * 300, "i" * 200, "Two\nlines é" * 3, ""]
)
def test_no_title_runs_into_the_scroll_bar(workdir, title):
    path = Path("a_game_with_a_very_long_name_too.py")
    path.write_text(f"{START}class A(Game):\n    title = {title!r}\n", encoding="utf-8")
    short = launcher_with(write_game(f"{START}class A(Game): pass", "a.py")).rows()
    player = launcher_with(path)
    player.press("down down")
    assert [row[124:] for row in player.rows()] == [row[124:] for row in short]
    assert "#" in "".join(row[80:124] for row in player.rows()[50:57])
