"""The rule for memory, which the desktop follows too."""

import sys

import pytest

from monocade_emulator.testing import Player
from monocade_tools.check.checked_game import CheckedGame
from tests.core.driving import choose_row, scene
from tests.emulator.support import COUNTER


def loaded():
    """Return the folders under `menus` and `games` that are in memory."""
    parts = [name.split(".") for name in sys.modules if name.startswith("monocade.")]
    menus = {"menus" for part in parts if part[1] == "menus" and part[2:]}
    return menus | {"/".join(part[2:-1]) for part in parts if part[1] == "games" and part[3:]}


def test_whole_folders_come_and_go():
    player = Player()
    player.machine.shell.home()
    player.wait(1)
    assert loaded() == {"menus"}
    player.press("a")
    assert loaded() == {"menus", "snake", "snake/menus"}
    choose_row(player, "Watch the pilot")
    assert loaded() == {"snake", "snake/pilots", "snake/view"}
    player.press("menu")
    choose_row(player, "Controls")
    assert {"menus", "snake/menus"} < loaded()
    player.press("b b")
    assert loaded() == {"snake", "snake/pilots", "snake/view"}
    player.machine.shell.open("snake")
    player.wait(1)
    assert loaded() == {"menus", "snake", "snake/menus"}
    player.press("b")
    assert loaded() == {"menus"}
    assert not hasattr(sys.modules["monocade.games"], "snake")


def test_a_users_game_starts_from_its_file_each_time_it_is_opened(tmp_path):
    path = tmp_path / "counter.py"
    path.write_text(
        COUNTER + "    def start(self): STARTS.append(1); self.score = len(STARTS)\nSTARTS = []"
    )
    player = Player(path)
    shell = player.machine.shell
    shell.start("counter", {})
    assert player.game.score == 2
    shell.home()
    player.wait(1)
    shell.start("counter", {})
    assert player.game.score == 1


def short_of_memory(player, monkeypatch, when):
    library = player.machine.library
    monkeypatch.setattr(library, "free", lambda collect=True: 0 if when() else 1 << 20)


def test_a_choice_that_does_not_fit_is_refused_on_the_setup_screen(monkeypatch):
    player = Player()
    short_of_memory(player, monkeypatch, lambda: "snake/pilots" in loaded())
    player.press("a")
    choose_row(player, "Watch the pilot")
    assert "too little memory for that game with these options" in player.machine.shell.scene.text
    player.press("a")
    choose_row(player, "Quick game")
    assert scene(player) == "Play"


@pytest.mark.parametrize("refusals", [0, 1])
def test_the_demo_plays_with_the_best_pilot_that_fits(monkeypatch, refusals):
    player = Player()
    asked = []
    short_of_memory(player, monkeypatch, lambda: asked.append(1) or len(asked) <= refusals)
    player.wait(2100)
    game = player.machine.shell.scene.session.game
    assert game.choices["pilot"] == ("perfect", "greedy")[refusals]
    assert game.report()["steps"] > 5


def test_a_game_too_large_to_open_is_refused_at_the_launcher(tmp_path):
    path = tmp_path / "huge.py"
    path.write_text("raise MemoryError")
    player = Player()
    player.machine.shell.open(player.machine.library.add(CheckedGame(path)))
    player.wait(1)
    assert "too little memory for that game" in player.machine.shell.scene.text
    player.press("a")
    assert scene(player) == "Launcher"


def test_the_panel_blames_the_games_line_in_a_folder_named_like_ours(tmp_path):
    path = tmp_path / "monocade" / "shell" / "counter.py"
    path.parent.mkdir(parents=True)
    path.write_text(COUNTER.replace("self.score + 1", "None"))
    machine = Player().machine
    machine.shell.start(machine.library.add(CheckedGame(path)), {})
    machine.tick()
    assert machine.shell.scene.text.startswith("counter.py line 9\nTypeError")


def test_what_a_game_imports_of_the_core_goes_with_it(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "monocade.geometry", raising=False)
    path = tmp_path / "counter.py"
    path.write_text("import monocade.geometry\n" + COUNTER)
    player = Player(path)
    assert "monocade.geometry" in sys.modules
    player.machine.shell.leave()
    assert "monocade.geometry" not in sys.modules
    assert not hasattr(sys.modules["monocade"], "geometry")
    assert "monocade.sound" in sys.modules
