"""A game that is a folder: playing, reloading, replaying and checking it."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from monocade_emulator.machine.machine import text_art
from monocade_emulator.testing import Player
from monocade_tools.check.portability import check_game
from tests.emulator.support import COUNTER, live, write_game
from tests.tools.folder_game import GAME, HERO, save_picture, write_folder


@pytest.fixture
def quest(workdir):
    return write_folder(Path("quest"))


def settle(run):
    run.poll()
    run.poll()
    run.tick()
    return text_art(run.machine.picture())


@pytest.mark.parametrize("given", ["quest", "quest/", "quest/game.py", Path("quest/game.py")])
def test_a_folder_plays_under_its_name_and_is_left_clean(quest, given):
    before = set(quest.rglob("*"))
    player = Player(given)
    player.assert_shows(HERO)
    player.assert_shows("#####.", y=8)
    assert player.report()["game"] == "quest"
    assert set(quest.rglob("*")) == before
    assert check_game(quest) == []


def test_the_current_folder_is_a_game_too(quest, monocade, monkeypatch):
    monkeypatch.chdir(quest)
    assert monocade("play . --headless --ticks 3 --json").report["game"] == "quest"


def test_a_lone_game_py_and_a_built_in_name_keep_their_meaning(workdir):
    assert Player(write_game(name="game.py")).report()["game"] == "game"
    write_folder(Path("snake"))
    assert [Player(given).report()["game"] for given in ("snake", "./snake")] == [
        "snake",
        "my_snake",
    ]


def test_a_folder_without_game_py_is_explained(workdir, monocade):
    Path("empty").mkdir()
    assert "it has no game.py" in monocade("play empty --headless --ticks 1").refusal(1)


def test_a_crash_names_its_module_and_replays(quest, monocade):
    said = monocade("play quest --headless --ticks 9 --keys 3:a").refusal(1)
    assert f"monocade: {Path('quest/levels/first.py')}:5: ZeroDivisionError" in said
    (replay,) = Path().glob("quest-crash-*.replay")
    assert "first.py:5" in monocade(f"replay {replay} --headless --game quest").refusal(1)


def test_saving_any_module_or_picture_reloads(quest):
    run = live(quest)
    assert settle(run)[8].count("#") == 5
    (quest / "levels/first.py").write_text("from ..more import LENGTH\nshare = None\n")
    settle(run)
    assert (Path(run.error.file).name, run.error.line) == ("first.py", 1)
    (quest / "more.py").write_text("LENGTH = 20\n")
    assert (settle(run)[8].count("#"), run.error) == (20, None)
    save_picture(quest / "art/hero.png", "#########")
    assert settle(run)[0].count("#") == 9
    run.notices.clear()
    (quest / "test_quest.py").write_text("# No part of the game.\n")
    settle(run)
    assert not run.notices


def test_leaving_the_game_lets_go_of_every_module(quest):
    player = Player(quest)
    assert "monocade_games.quest.levels.first" in sys.modules
    player.machine.shell.leave()
    assert [name for name in sys.modules if name.startswith("monocade_games.")] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import art", "would not find your art on a board; write `from . import art`"),
        ("from board import Grid", "write `from .board import`"),
        ("from levels.first import LENGTH", "write `from .levels.first import`"),
        ("from .maps import MAP", f"there is no {Path('quest/maps.py')}"),
        ("from . import maps", f"there is no {Path('quest/maps.py')}"),
        ("from ..other import x", "cannot import from outside its folder"),
        ("__import__('x')", "only modules that import statements name"),
    ],
)
def test_an_import_that_would_fail_says_what_to_write(quest, line, message):
    (quest / "board.py").touch()
    (quest / "game.py").write_text(f"{line}\n{GAME}")
    (problem,) = [problem for problem in check_game(quest) if problem.fails_on_board]
    assert problem.line == 1
    assert message in problem.message


def test_a_single_file_is_told_to_become_a_folder(workdir):
    Path("levels.py").touch()
    for line in ("import levels", "from .levels import X"):
        (problem,) = check_game(write_game(f"{line}\n{COUNTER}"))
        assert "make the game a folder with a game.py" in problem.message


def test_every_module_is_checked_knowing_the_others(quest):
    (quest / "levels/__init__.py").write_text("import enum\ndef title(): pass\n")
    (quest / "levels/first.py").write_text("from .. import levels\nlevels.title()\nx = 1 / 2\n")
    found = [(p.file.name, p.line, p.fails_on_board) for p in check_game(quest)]
    assert found == [("__init__.py", 1, True), ("first.py", 3, False)]


def test_a_users_test_may_import_the_game_before_the_player(quest):
    Path("test_it.py").write_text(
        "from quest.game import Quest\nfrom monocade_emulator.testing import Player\n"
        f"def test_it():\n    Player(Quest).assert_shows({HERO!r})\n"
    )
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    plugin = project["entry-points"]["pytest11"]["monocade"]
    settings = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-m", "pytest", "-p", plugin, "test_it.py"]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert "1 passed" in done.stdout


def test_play_may_be_left_out_before_a_folder(quest, monocade):
    assert monocade("quest --headless --ticks 3 --json").report["game"] == "quest"
