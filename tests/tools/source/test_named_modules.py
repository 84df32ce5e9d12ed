"""A module that a cartridge names, and that no import does, is part of the game."""

from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from monocade_tools.check.portability import check_game
from monocade_tools.flash.manifest import GAMES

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
