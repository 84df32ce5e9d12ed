"""Two games whose files have one name, and two versions of one game."""

import json
from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from monocade_emulator.virtual.save_file import SaveFile
from tests.core.driving import choose_row

BODY = """
    def start(self):
        self.ticks = 0

    def tick(self, keys):
        self.ticks += 1
        if keys.pressed:
            self.console.data = b"earned"

    def draw(self, screen):
        screen.pixel(self.ticks % 128, 9)
"""
OTHER_BODY = "\n    def draw(this, glass):\n        glass.rect(1, 2, 3, 4)\n        glass.clear()\n"
EDITED = BODY + "        screen.pixel(0, 0)\n"


def game(path, kind="MyGame", title="", body=BODY):
    heading = f"class {kind}(Game):\n" + f"    title = {title!r}\n" * bool(title)
    return path, f"from monocade.game import Game\n\n\n{heading}{body}"


def written(folder, path, text):
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_text(text)
    return folder / path


PAIRS = [
    (game("a/main.py"), game("a/main.py", body=EDITED), True),
    (game("a/main.py"), game("a/main.py", "Pong", "Pong", EDITED), True),
    (game("a/main.py", title="Pong"), game("a/main.py", title="Ping", body=EDITED), True),
    (game("a/main.py"), game("b/main.py"), True),
    (game("a/main.py", title="Pong"), game("b/main.py", title="Pong", body=EDITED), True),
    (game("a/pong.py"), game("b/pong.py", body=EDITED), True),
    (game("a/main.py"), game("b/main.py", body=EDITED), False),
    (game("a/main.py", title="Pong"), game("b/main.py", title="Ping"), False),
    (game("a/pong.py", "Pong"), game("b/pong.py", "Tennis"), False),
    (game("a/pong.py"), game("b/pong.py", body=OTHER_BODY), False),
    (game("a/main.py", "Pong", "Pong"), game("a/main.py", "Maze", "Maze"), False),
    (game("a/main.py", "Pong"), game("a/main.py", "Maze", body=OTHER_BODY), False),
    (game("a/main.py"), game("a/main.py", body=OTHER_BODY), False),
    (game("a/pong.py"), game("a/pong.py", body=OTHER_BODY), True),
]


@pytest.mark.parametrize(("first", "second", "is_same"), PAIRS)
def test_on_the_desktop_only_a_new_version_has_the_saves(tmp_path, first, second, is_same):
    def played(version):
        return Player(written(tmp_path, *version), storage=SaveFile(tmp_path / "saves.bin"))

    played(first).press("a")
    assert played(second).game.console.data == b"earned" * is_same
    assert is_same or played(first).game.console.data == b"earned"


@pytest.mark.parametrize(("first", "second", "is_same"), PAIRS)
def test_on_a_drive_only_a_new_version_takes_its_place(
    drive, tmp_path, capsys, first, second, is_same
):
    name = Path(first[0]).stem
    for version in (first, second):
        drive.flash("--force", "--game", written(tmp_path, *version))
        (tmp_path / version[0]).unlink()
    games = json.loads(drive.text("monocade.json"))["games"]
    assert games == ([name] if is_same else [name, name + "_2"])
    assert drive.text(f"lib/monocade_games/_source/{games[-1]}.py") == second[1]
    assert (f"goes by {name}_2" in capsys.readouterr().out) != is_same
    was_edited_in_place = is_same and first[0] == second[0]
    assert was_edited_in_place or first[1].encode() in drive.files().values()


@pytest.mark.parametrize("is_moved", [False, True])
@pytest.mark.parametrize(("title", "later"), [("", ""), ("Pong", "Maze")])
def test_saves_follow_a_move_but_stay_with_a_game_that_is_copied_and_changed(
    drive, tmp_path, title, later, is_moved
):
    def data_of(path):
        drive.flash("--force", "--game", path)
        return Player(path, storage=SaveFile(tmp_path / "saves.bin")).game.console.data

    first = written(tmp_path, *game("a/main.py", title=title))
    Player(first, storage=SaveFile(tmp_path / "saves.bin")).press("a")
    assert data_of(first) == b"earned"
    if is_moved:
        first.unlink()
    assert data_of(written(tmp_path, *game("b/main.py", title=title))) == b"earned"
    changed = written(tmp_path, *game("b/main.py", title=later, body=EDITED))
    assert data_of(changed) == b"earned" * is_moved
    assert is_moved or data_of(first) == b"earned"
    assert len(json.loads(drive.text("monocade.json"))["games"]) == 2 - is_moved


def test_a_game_that_was_removed_keeps_its_name_for_its_return(drive, tmp_path):
    first, second = (written(tmp_path, *game(f"{t}/main.py", title=t)) for t in ("Pong", "Maze"))
    for arguments in (("--game", first), ("--remove-game", "main"), ("--game", second)):
        drive.flash("--force", *arguments)
    drive.flash("--force", "--game", first, "--game", second)
    assert json.loads(drive.text("monocade.json"))["games"] == ["main_2", "main"]


@pytest.mark.parametrize(("title", "games"), [("Pong", ["main"]), ("Maze", ["main", "main_2"])])
def test_on_a_drive_of_an_earlier_release_the_source_tells(drive, tmp_path, title, games):
    drive.flash("--force", "--game", written(tmp_path, *game("a/main.py", title="Pong")))
    manifest = json.loads(drive.text("monocade.json"))
    del manifest["origins"]
    drive.put("monocade.json", json.dumps(manifest))
    later = game("a/main.py", title=title, body=EDITED)
    drive.flash("--force", "--game", written(tmp_path, *later))
    assert json.loads(drive.text("monocade.json"))["games"] == games


def test_storage_lists_each_under_its_title(tmp_path):
    for title in ("Pong", "Maze"):
        path = written(tmp_path, *game(f"{title}/main.py", title=title))
        Player(path, storage=SaveFile(tmp_path / "saves.bin")).press("a")
    player = Player(storage=SaveFile(tmp_path / "saves.bin"))
    player.press("up a")
    choose_row(player, "Storage")
    labels = [row.label for row in player.machine.shell.scene.rows]
    assert labels == ["Maze progress", "Pong progress", "Done"]
