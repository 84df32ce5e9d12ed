"""Anyone's game has modes, a Controls page and late parts, and is told of its mistakes in them."""

import shutil
import sys
from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from monocade_tools.check.portability import check_game
from tests.core.driving import choose_row, scene
from tests.emulator.support import write_game

SOURCE = """from monocade.game import Cartridge, Game
from monocade.modes import Mode, Setup
from monocade.options import Option
from monocade.sprite import Sprite
class Race(Game):
    options = (Option("rivals", (0, 1, 3)), Option("laps", (3, 5)))
    cartridge = Cartridge({})
"""
FOLDER = Path(__file__).parents[2] / "device/games/rally"


@pytest.mark.parametrize(
    ("declared", "cause"),
    [
        ("setup=(Mode('A', {}),)", "setup must be a Setup"),
        ("setup=Setup(Mode('A', {}))", "modes must be a tuple of Mode; a single one needs a comma"),
        ("setup=Setup(order='laps')", "order must be a tuple of options' names"),
        ("setup=Setup(order=('laps', 'laps'))", "each once"),
        ("setup=Setup([Mode('A', {}, options=('laps'))])", "a single one needs a comma"),
        ("setup=Setup([Mode('A', {'lap': 3})])", "no option 'lap': the options are rivals, laps"),
        ("setup=Setup([Mode('A', {'laps': '3'})])", "'A' sets laps to what is not among"),
        ("setup=Setup([Mode('A', {'laps': ()})])", "'A' sets laps to what is not among"),
        ("setup=Setup([Mode('A', {}), Mode('a', {})])", "has the label of another"),
        ("setup=Setup([Mode('A very long way round', {})])", "runs into its card"),
        ("setup=Setup([Mode('A', {}, '##')])", "needs a Sprite of up to 50x32"),
        ("setup=Setup([Mode('A', {}, Sprite('#' * 51))])", "needs a Sprite of up to 50x32"),
        ("setup=Setup(shared=('laps'))", "shared must be a tuple of options' names"),
        ("setup=Setup(shared=('lap',))", "no option 'lap'"),
        ("setup=Setup([Mode('A', {}, presets=({'laps': 3}))])", "presets must be a tuple of dicts"),
        ("setup=Setup([Mode('A', {}, presets=[{'lap': 3}])])", "no option 'lap'"),
        ("setup=Setup([Mode('A', {}, presets=[{'laps': 3}])])", "so it needs options"),
        ("setup=Setup([Mode('A', {}, options=['laps'], presets=[{'laps': 4}])])", "cannot have"),
        ("setup=Setup([Mode('A', {}, help=None)])", "must have text"),
        ("setup=Setup([Mode('A', {'laps': 3}, apart=True)])", "other than its default"),
        ("setup=Setup([Mode('Laps', {'laps': 5}, apart=True)])", "cannot be an option's name"),
        ("setup=Setup([Mode('A', {}, caption='hi')])", "caption must be a function"),
        ("setup=Setup([Mode('A', {}, caption=lambda *a: 'hi')])", "must return three texts"),
        ("setup=Setup(describe=lambda *a: {})", "describe must return a dict and a text"),
        ("setup=Setup(follow=lambda *a: None)", "follow must return a dict"),
        ("setup=Setup(order=['laps']), needs=lambda c: '9 kB'", "needs must return a whole"),
        ("controls=lambda *a: ['A', 'Go']", "controls must return rows of (button, meaning)"),
        ("controls=lambda choices: []", "takes 1 positional argument"),
    ],
)
def test_check_names_a_mistake_and_its_file(monocade, declared, cause):
    write_game(SOURCE.format(declared), "race.py")
    result = monocade("check race.py --ticks 900")
    (finding,) = [line for line in (result.out + result.err).splitlines() if cause in line]
    assert (result.code, finding.startswith("race.py:")) == (1, True)


def loaded():
    return {name.split(".")[2] for name in sys.modules if name.startswith("monocade_games.rally.")}


def test_a_folder_has_cards_and_its_parts_come_and_go():
    player = Player(FOLDER)
    player.machine.shell.open("rally")
    player.wait(2)
    assert (scene(player), player.machine.shell.scene.card[1]) == ("Cards", "3")
    choose_row(player, "Duel")
    assert (type(player.game).__name__, player.game.choices["rivals"]) == ("Duel", 1)
    assert loaded() == {"game", "duel"}
    player.press("menu")
    choose_row(player, "Controls")
    assert player.machine.shell.scene.lines[0] == ("Right", "Pass 1 rival")
    player.machine.shell.open("rally")
    player.wait(1)
    assert "duel" not in loaded()
    assert player.findings == []


def test_check_passes_it(monocade):
    assert monocade("check --ticks 900", str(FOLDER)).code == 0


def test_check_starts_each_mode(monocade):
    modes = "setup=Setup([Mode('Easy', {'rivals': 0}), Mode('Boss', {'rivals': 1, 'laps': 5})])"
    start = (
        "    def start(self):\n        assert self.choices != {'rivals': 1, 'laps': 5}, 'boss'\n"
    )
    write_game(SOURCE.format(modes) + start, "race.py")
    assert "race.py:9: AssertionError: boss" in monocade("check race.py --ticks 1500").out


@pytest.mark.parametrize("order", ["()", "('rivals',)"])
def test_a_mode_that_needs_more_than_the_board_has_is_refused(workdir, order):
    modes = "[Mode('Alone', {'rivals': 0}), Mode('Crowd', {'rivals': 3})]"
    declared = f"setup=Setup({modes}, {order}), needs=lambda choices: 9000 * choices['rivals']"
    write_game(SOURCE.format(declared), "race.py")
    player = Player("race.py")
    player.machine.library.room = 20_000
    player.machine.shell.open("race")
    player.wait(2)
    choose_row(player, "Crowd")
    assert player.machine.shell.scene.heading == "Too large"
    player.press("a")
    choose_row(player, "Alone")
    assert scene(player) == "Play"


def findings_after(edits):
    folder = Path(shutil.copytree(FOLDER, "rally"))
    for name, edit in edits.items():
        (folder / name).write_text(edit((folder / name).read_text()))
    return [(problem.file.name, problem.message) for problem in check_game(folder)]


def test_a_misspelt_part_is_found(workdir):
    found = findings_after({"game.py": lambda text: text.replace('("duel",)', '("dual",)')})
    assert found == [("game.py", "the part 'dual' is no folder or module of the game")]


def test_a_slip_in_a_subclass_that_plays_is_found(workdir):
    tick = "\n    def tick(self, keys):\n        self.score += keys.held and A\n"
    found = findings_after({"duel.py": lambda text: text + tick})
    assert found == [("duel.py", "this is true for any button; write keys.held & A")]


def test_a_subclass_that_would_play_every_choice_is_found(workdir):
    plays = "plays=lambda choices: Duel if choices['rivals'] else None"
    write_game(SOURCE.format(plays) + "class Duel(Race): pass\n", "race.py")
    (problem,) = check_game(Path("race.py"))
    assert (problem.line, problem.message.startswith("Duel is taken for the game")) == (7, True)
