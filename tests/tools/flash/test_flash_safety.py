"""Nothing of the user's is lost, and a flash that broke off can be finished."""

import dataclasses
import errno
import itertools
import json
import os
import shutil
from types import SimpleNamespace

import pytest

from monocade_emulator.errors import CommandError
from monocade_tools.flash import manifest, writer

DRIVER = "lib/adafruit_displayio_ssd1306.mpy"


def pretend_older_release(drive, files):
    record = json.loads(drive.text("monocade.json"))
    for name, text in files.items():
        drive.put(name, text)
        record["files"][name] = [manifest.digest(text.encode())]
    drive.put("monocade.json", json.dumps(record))


def without_manifest(files):
    return {name: data for name, data in files.items() if name != "monocade.json"}


@pytest.mark.parametrize(
    ("name", "kept_as"),
    [
        ("code.py", "code-backup.py"),
        ("CODE.PY", "code-backup.py"),
        ("code.txt", "code-backup.txt"),
        ("code.py/notes.txt", "code-backup.py/notes.txt"),
        ("lib", "lib-backup"),
        ("monocade.py", "monocade-backup.py"),
        ("monocade.json", "monocade-backup.json"),
        ("Monocade/README.md", "monocade-backup/README.md"),
        ("adafruit_displayio_ssd1306.mpy", "adafruit_displayio_ssd1306-backup.mpy"),
        (DRIVER, "lib/adafruit_displayio_ssd1306-backup.mpy"),
        ("lib/adafruit_displayio_ssd1306.py", "lib/adafruit_displayio_ssd1306-backup.py"),
        ("lib/monocade/game.py", "lib/monocade/game-backup.py"),
        ("lib/monocade/game/a.py", "lib/monocade/game-backup/a.py"),
    ],
)
def test_what_is_in_the_way_is_kept_under_a_new_name(drive, new_drive, capsys, name, kept_as):
    drive.put(name, "mine")
    drive.flash()
    assert "Kept " in capsys.readouterr().out
    fresh = new_drive("fresh")
    fresh.flash()
    assert drive.files() == fresh.files() | {kept_as: b"mine"}


def test_what_is_not_in_the_way_is_left_alone(drive):
    names = ("main.py", "boot.py", "settings.toml", "Lib/neopixel.mpy", "lib/adafruit_ssd1306.mpy")
    for name in names:
        drive.put(name.replace("lib/", "Lib/"), "mine")
    before = drive.files()
    drive.flash()
    assert drive.files().items() > before.items()
    assert "Lib/monocade/game.mpy" in drive.files()


def test_each_edit_gets_its_own_backup(drive):
    for text in ("first\n", "second\n"):
        drive.flash()
        drive.put("code.py", text)
    drive.flash()
    assert drive.backups() == {"code-backup.py": b"first\n", "code-backup2.py": b"second\n"}


@pytest.mark.parametrize("edit", ["# mine\n", "# mine, with no line end"])
@pytest.mark.parametrize("folder", ["lib/monocade_games", "lib/monocade_games/_source"])
def test_a_game_edited_on_the_drive_survives_everything(drive, pong, folder, edit):
    edited = pong.read_text() + edit
    drive.flash("--game", pong)
    drive.put(f"{folder}/pong.py", edited)
    drive.flash()
    assert drive.text(f"{folder}/pong.py") == edited
    drive.flash("--game", drive.root / folder / "pong.py")
    assert drive.text("lib/monocade_games/_source/pong.py") == edited
    drive.flash("--remove-game", "pong")
    assert drive.backups() == {f"{folder}/pong-backup.py": edited.encode()}


def test_the_users_identical_driver_stays_theirs(drive, new_drive):
    other = new_drive("other")
    other.flash()
    drive.put(DRIVER, other.files()[DRIVER])
    drive.flash()
    drive.flash("--panel", "sh1106")
    assert drive.files()[DRIVER] == other.files()[DRIVER]


@pytest.mark.parametrize("size", [0, 100])
def test_a_file_cut_short_is_repaired_without_a_backup(drive, size):
    drive.flash()
    before = drive.files()
    drive.put(DRIVER, before[DRIVER][:size])
    drive.flash()
    assert drive.files() == before


def test_a_damaged_manifest_does_not_lose_the_games(drive, pong):
    drive.flash("--game", pong)
    drive.put("monocade.json", '{"format": 1, "bo')
    drive.flash()
    assert 'games=("pong",)' in drive.text("code.py")
    assert list(drive.backups()) == ["monocade-backup.json"]


@pytest.mark.parametrize("name", ["../outside.py", "lib/monocade/../../boot.py", "boot.py"])
def test_a_manifest_cannot_claim_other_files(drive, name):
    drive.flash()
    pretend_older_release(drive, {name: "mine"})
    drive.flash()
    assert drive.text(name) == "mine"


def test_a_newer_manifest_is_refused(drive):
    drive.put("monocade.json", '{"format": 3, "files": {}}')
    with pytest.raises(CommandError, match="newer Monocade"):
        drive.flash()


def test_format_1_is_understood():
    record = b"""{"format": 1, "board": "pico", "panel": "sh1106", "flip": null,
        "games": ["pong"], "files": {"code.py": ["ba7816bf8f01cfea"]}}"""
    setup = manifest.Setup("pico", "sh1106", None, ("pong",))
    assert manifest.decode(record) == manifest.Manifest(
        setup, {"code.py": [manifest.digest(b"abc")]}
    )


def test_an_upgrade_can_break_off_at_any_step(drive, new_drive, pong, monkeypatch):
    drive.put("code.py", "mine")
    drive.flash("--game", shutil.copy(pong, pong.with_name("old.py")))
    old = {"lib/monocade/game.mpy": "old\n", "lib/monocade/rng.py": "old\n"}
    pretend_older_release(drive, old | {"lib/monocade/input/keys.py": "old\n"})
    arguments = ("--panel", "sh1106", "--game", pong, "--remove-game", "old")
    fresh = new_drive("fresh")
    fresh.put("code.py", "mine")
    fresh.flash(*arguments[:4])
    take_step = writer.take_step

    for allowed in itertools.count():
        trial = new_drive(f"trial{allowed}")
        shutil.copytree(drive.root, trial.root, dirs_exist_ok=True)
        left = iter(range(allowed))

        def unplug(*step, left=left):
            if next(left, None) is None:
                raise OSError(errno.EIO, "Input/output error")
            take_step(*step)

        with monkeypatch.context() as patch:
            patch.setattr(writer, "take_step", unplug)
            try:
                trial.flash(*arguments)
                break
            except CommandError:
                pass
        mixed = len({trial.files().get(name) == text.encode() for name, text in old.items()}) > 1
        assert not mixed or "being updated" in trial.text("code.py")
        trial.flash(*arguments)
        assert without_manifest(trial.files()) == without_manifest(fresh.files())
    assert allowed > 8


def test_a_write_that_does_not_stick_is_reported(drive, monkeypatch):
    take_step = writer.take_step

    def lose_a_byte(drive, step):
        take_step(drive, dataclasses.replace(step, data=step.data[1:]))

    monkeypatch.setattr(writer, "take_step", lose_a_byte)
    with pytest.raises(CommandError, match="did not read back"):
        drive.flash()


def test_macos_twins_of_our_files_are_cleared(drive, monkeypatch):
    replace = writer.Path.replace

    def replace_as_macos(scratch, path):
        path.with_name(f"._{path.name}").touch()
        return replace(scratch, path)

    drive.put("._mine.py", "mine")
    monkeypatch.setattr(writer.Path, "replace", replace_as_macos)
    drive.flash()
    assert [name for name in drive.files() if "._" in name] == ["._mine.py"]


@pytest.mark.parametrize("board", ["pico", "youmaketech", "own"])
@pytest.mark.parametrize("left", [None, "", '{"format": 2, "bo'])
def test_a_lost_manifest_loses_none_of_the_setup(drive, pong, tmp_path, board, left):
    if board == "own":
        board = tmp_path / "own.py"
        board.write_text("from monocade_boards.pico_spi import BOARD\n")
    first = shutil.copy(pong, pong.with_name("zebra.py"))
    drive.flash("--board", board, "--panel", "sh1106", "--flip", "--game", first, "--game", pong)
    before = without_manifest(drive.files())
    setup = manifest.decode(drive.files()["monocade.json"]).setup
    (drive.root / "monocade.json").unlink()
    if left is not None:
        drive.put("monocade.json", left)
        before["monocade-backup.json"] = left.encode()
    drive.flash()
    assert without_manifest(drive.files()) == before
    assert manifest.decode(drive.files()["monocade.json"]).setup == setup


@pytest.mark.parametrize("arguments", ["pico", "pico_spi", "youmaketech --panel sh1106"])
def test_the_board_is_known_even_without_code_py(drive, pong, arguments):
    drive.flash("--game", pong, "--board", *arguments.split())
    before = without_manifest(drive.files())
    for name in ("monocade.json", "code.py"):
        (drive.root / name).unlink()
    drive.flash()
    assert without_manifest(drive.files()) == before


def test_the_last_rename_is_flushed(drive, monkeypatch):
    flushed = []

    def fsync(handle):
        code = drive.root / "code.py"
        flushed.append(code.exists() and os.path.samestat(os.fstat(handle), code.stat()))

    monkeypatch.setattr("os.fsync", fsync)
    drive.flash()
    assert any(flushed)


@pytest.mark.parametrize(
    ("system", "claim"), [("linux", "written and read back"), ("darwin", "written")]
)
def test_only_what_was_checked_is_claimed(drive, monkeypatch, capsys, system, claim):
    monkeypatch.setattr(writer, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr("os.posix_fadvise", lambda *arguments: None, raising=False)
    monkeypatch.setattr("os.POSIX_FADV_DONTNEED", 4, raising=False)
    drive.flash()
    assert capsys.readouterr().out.endswith(f"KB) {claim}. Eject the drive before unplugging it.\n")
