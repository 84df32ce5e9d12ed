"""A module that a cartridge names, and that no import does, is part of the game."""

from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from monocade_tools.check.portability import check_game
from monocade_tools.flash.manifest import GAMES
from monocade_tools.source import bundle

GAME = """\
from monocade.game import Cartridge, Game
from monocade.options import Option
class Race(Game):
    options = (Option("laps", (3, 5)),)
    cartridge = Cartridge(setup={}, controls="help.rows")
"""
OTHERS = {
    "menus/setup.py": "from monocade.modes import Mode, Setup\nfrom .words import LONG\n"
    "SETUP = Setup((Mode(LONG, {'laps': 5}), Mode('Short', {'laps': 3})))\n",
    "menus/words.py": "LONG = 'Long'\n",
    "help.py": "def rows(choices, console, game): return (('A', 'Go'),)\n",
}


def race(setup='"menus.setup.SETUP"'):
    Path("race/menus").mkdir(parents=True)
    for name, text in {"game.py": GAME.format(setup), **OTHERS}.items():
        Path("race", name).write_text(text)
    return Path("race")


@pytest.mark.parametrize("given", ["race", "race/game.py"])
def test_it_is_played_and_flashed(workdir, drive, given):
    race()
    player = Player(given)
    player.machine.shell.open("race")
    player.wait(1)
    player.press("up a")
    assert (player.game.choices, player.findings) == ({"laps": 5}, [])
    drive.flash("--game", given)
    assert {f"{GAMES}/race/{name[:-2]}mpy" for name in OTHERS} <= drive.files().keys()


@pytest.mark.parametrize(
    "setup", ['"menus.setup.SETUP" if Game else None', '{"x": "menus.setup.SETUP"}["x"]']
)
def test_a_name_that_reaches_the_cartridge_by_any_way_is_flashed(workdir, drive, setup):
    drive.flash("--game", str(race(setup)))
    assert {f"{GAMES}/race/{name[:-2]}mpy" for name in OTHERS} <= drive.files().keys()


def test_a_name_that_is_made_as_the_game_runs_is_refused(workdir, monocade):
    race('".".join(("menus", "setup", "SETUP"))')
    result = monocade("check race --ticks 10")
    assert (result.code, "game.py:5: " in result.out) == (1, True)
    assert "'menus.setup.SETUP' would not go on a board" in result.out


def test_names_start_at_the_games_folder_wherever_its_class_is(workdir):
    folder = race()
    (folder / "rules").mkdir()
    (folder / "game.py").rename(folder / "rules/race.py")
    (folder / "game.py").write_text("from .rules.race import Race\n")
    assert check_game(folder) == []
    assert Player(folder).game.choices == {"laps": 3}


def test_a_text_that_only_looks_like_a_name_takes_nothing(workdir):
    folder = race('"menus.setup.SETUP", data_name="tool.txt"')
    (folder / "tool.py").write_text("from enum import *\n")
    assert check_game(folder) == []


def test_it_is_checked(workdir):
    folder = race()
    Path("race/menus/words.py").write_text("import enum\nLONG = 'Long'\n")
    assert [problem.place for problem in check_game(folder)] == [(folder / "menus/words.py", 1)]


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ('"menus.gone.SETUP"', "names nothing in the game's folder"),
        ('"menus.setup.GONE"', "names nothing in the game's folder"),
        ('"SETUP"', "names nothing in the game's folder"),
        ('"menus." + "setup.SETUP"', "one plain string"),
    ],
)
def test_a_name_that_leads_nowhere_is_refused(workdir, setup, message):
    (problem,) = check_game(race(setup))
    assert (problem.line, problem.fails_on_board) == (5, True)
    assert message in problem.message


def test_a_module_is_read_once_however_many_texts_name_it(workdir, monkeypatch):
    folder = race()
    with (folder / "game.py").open("a") as game:
        game.write("NAMES = 'menus.setup.SETUP', 'menus.setup.OTHER', 'game.Race'\n")
    read = []
    monkeypatch.setattr(bundle, "read_source", lambda path: read.append(path) or path.read_text())
    modules = bundle.Bundle(folder).modules
    assert sorted(read) == sorted(modules)
