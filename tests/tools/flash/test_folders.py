"""Flashing a game that has modules and pictures."""

import shutil

import pytest

from monocade_emulator.errors import CommandError
from monocade_emulator.machine.library import DesktopLibrary
from monocade_tools.check.checked_game import CheckedGame
from tests.tools.folder_game import HERO, save_picture, write_folder

GAMES = "lib/monocade_games"
SOURCE = f"{GAMES}/_source/quest"


@pytest.fixture
def quest(tmp_path):
    return write_folder(tmp_path / "quest")


def game_files(drive):
    files = drive.files().items()
    return {name[len(GAMES) + 1 :]: data for name, data in files if name.startswith(GAMES)}


def test_only_what_the_game_uses_goes_on(drive, quest):
    drive.flash("--game", quest / "game.py")
    modules = ("game", "art", "levels/first")
    assert set(game_files(drive)) == {
        *(f"quest/{name}.mpy" for name in modules),
        *(f"_source/quest/{name}.py" for name in modules),
        *(f"_source/quest/art/{name}.png" for name in ("hero", "icon")),
    }
    assert b"png" not in game_files(drive)["quest/art.mpy"] + game_files(drive)["quest/game.mpy"]


def test_code_py_has_the_windows_label(drive, quest, pong):
    drive.flash("--game", quest, "--game", pong)
    code = drive.text("code.py")
    names = {"run": lambda board, games, labels: labels, "BOARD": None}
    labels = eval(code[code.index("run(BOARD") :], names)
    library = DesktopLibrary()
    assert labels["quest"] == library.labels[library.add(CheckedGame(quest))]
    assert labels["quest"][1][:2] == (10, 4)
    assert labels["pong"] == ("Pong", None, "progress")
    assert "#.#" not in code


@pytest.mark.parametrize("lost", [None, "monocade.json", f"{GAMES}/quest/art.mpy"])
def test_a_plain_flash_makes_the_same_from_the_drive(drive, quest, lost):
    drive.flash("--game", quest)
    before = game_files(drive), drive.text("code.py")
    shutil.rmtree(quest)
    if lost:
        (drive.root / lost).unlink()
    drive.flash()
    assert (game_files(drive), drive.text("code.py")) == before


@pytest.mark.parametrize("lost", ["game.py", "art.py", "levels/first.py", "art/hero.png", ""])
def test_a_lost_source_leaves_what_was_compiled(drive, quest, lost):
    drive.flash("--game", quest)
    compiled = {name: data for name, data in game_files(drive).items() if name.endswith(".mpy")}
    (drive.root / SOURCE / lost).unlink() if lost else shutil.rmtree(drive.root / SOURCE)
    drive.flash()
    assert {n: d for n, d in game_files(drive).items() if not n.startswith("_")} == compiled
    assert 'games=("quest",)' in drive.text("code.py")


def test_changing_shape_and_removing_leave_nothing_stale(drive, new_drive, quest, pong):
    single = quest.with_name("quest.py")
    pong.write_text(pong.read_text().replace("pass", 'title = "The Quest"'))
    single.write_text(
        f'from monocade.sprite import Sprite\nS = Sprite("a b.png")\n{pong.read_text()}'
    )
    save_picture(single.with_name("a b.png"), HERO)
    for number, game in enumerate((quest, single, quest, quest, single)):
        if number == 3:
            shutil.copy(pong, quest / "game.py")
        drive.flash("--game", game)
        drive.flash()
        fresh = new_drive(f"fresh{number}")
        fresh.flash("--game", game)
        assert game_files(drive) == game_files(fresh)
    drive.flash("--remove-game", "quest")
    assert not (drive.root / GAMES).exists()


def test_edits_on_the_drive_are_used_and_never_lost(drive, new_drive, quest):
    drive.flash("--game", quest)
    for folder in (drive.root / SOURCE, quest):
        save_picture(folder / "art/hero.png", "###")
    drive.put(f"{GAMES}/quest/levels/first.py", "mine\n")
    drive.flash()
    fresh = new_drive("fresh")
    fresh.flash("--game", quest)
    assert game_files(drive) == game_files(fresh) | {"quest/levels/first.py": b"mine\n"}
    drive.flash("--remove-game", "quest")
    assert set(game_files(drive)) == {"_source/quest/art/hero-backup.png", "quest/levels/first.py"}


def test_a_fault_in_any_module_stops_the_flash(drive, quest, capsys):
    (quest / "levels/first.py").write_text("import enum\n")
    with pytest.raises(CommandError, match="would fail on the board"):
        drive.flash("--game", quest)
    assert "first.py:1: CircuitPython has no module enum" in capsys.readouterr().err
    assert list(drive.files()) == ["boot_out.txt"]
