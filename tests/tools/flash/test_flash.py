"""What a flash puts on the drive, and what the drive remembers."""

import shutil
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import pytest

from monocade_boards.screens import BuiltIn
from monocade_emulator.errors import CommandError, UsageError
from monocade_tools.boards.files import board_names, load_board
from monocade_tools.build import art
from monocade_tools.flash import writer

OWN_BOARD = 'from monocade_boards.pico_spi import BOARD\n\nBOARD.buzzer = "GP22"\n'
SSD1306 = "lib/adafruit_displayio_ssd1306.mpy"
SH1106 = "lib/adafruit_displayio_sh1106.mpy"

# Runs code.py with nothing but the drive to import from, and a firmware that only reports.
BOOT = """
import sys, types
sys.path.insert(0, "lib")
main = sys.modules["monocade_firmware.main"] = types.ModuleType("main")
name = lambda buzzer: buzzer if isinstance(buzzer, str) else type(buzzer).__name__
main.run = lambda b, games, labels=None: print(b.title, b.panel, b.flip, name(b.buzzer), games)
import monocade.game, monocade_firmware
exec(open("code.py").read())
"""


def boot(drive):
    """CPython cannot load a .mpy file, so each is joined by the source that it was made from."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(drive.root, copy, dirs_exist_ok=True)
        for package in ("monocade", "monocade_boards"):
            folder = Path(copy, "lib", package)
            for path in folder.rglob("*.mpy"):
                name = path.relative_to(folder).with_suffix(".py")
                source = Path(import_module(package).__path__[0], name)
                if source.is_file():  # The linker makes some files of its own.
                    (folder / name).write_text(art.convert(source.read_text()))
        return subprocess.check_output(
            [sys.executable, "-ISB", "-c", BOOT], cwd=copy, text=True
        ).strip()


@pytest.mark.parametrize("name", board_names())
def test_each_profile_gives_a_complete_drive(drive, name):
    board = load_board(name)
    drive.identify(board.ids[-1])
    drive.flash("--board", name)
    buzzer = board.buzzer if isinstance(board.buzzer, str) else type(board.buzzer).__name__
    assert boot(drive) == f"{board.title} {board.panel} False {buzzer} ()"
    files = drive.files()
    drivers = (
        [] if isinstance(board.bus, BuiltIn) else [f"lib/adafruit_displayio_{board.panel}.mpy"]
    )
    assert [name for name in files if "adafruit" in name] == drivers
    assert {f for f in files if not f.endswith(".mpy")} == {
        "boot_out.txt",
        "code.py",
        "lib/monocade_firmware/places.txt",
        "monocade.json",
    }


def test_the_profile_comes_from_the_board_id(drive, capsys):
    drive.flash()
    said = capsys.readouterr().out
    assert "Board: pico (" in said
    assert "--board pico_spi or --board bitdoglab or" in said


def test_a_sparse_boot_out_is_enough_with_a_board(drive):
    drive.put("boot_out.txt", "")
    with pytest.raises(CommandError, match="does not name the board; give --board"):
        drive.flash()
    drive.flash("--board", "feather")
    assert boot(drive).startswith("Adafruit Feather")


def test_pins_are_checked_on_the_actual_board(drive):
    with pytest.raises(
        CommandError, match=r"feather does not suit .* no pin SDA .* with pico, pico_spi"
    ):
        drive.flash("--board", "feather")
    drive.identify("weact_studio_pico")
    with pytest.raises(CommandError, match="no profile is made for weact_studio_pico"):
        drive.flash()
    assert list(drive.files()) == ["boot_out.txt"]
    drive.flash("--board", "pico")


def test_only_changes_are_written_and_code_goes_last(drive, pong, monkeypatch):
    names = []
    take_step = writer.take_step
    monkeypatch.setattr(writer, "take_step", lambda d, s: (names.append(s.name), take_step(d, s)))
    drive.flash()
    assert names[-1] == "code.py"
    names.clear()
    drive.flash()
    assert names == []
    drive.flash("--game", pong)
    assert [name for name in names if name != "monocade.json"] == [
        "lib/monocade_games/_source/pong.py",
        "lib/monocade_games/pong.mpy",
        "code.py",
    ]


def test_a_plain_flash_keeps_the_setup_and_games(drive, pong):
    drive.flash("--board", "youmaketech", "--panel", "SH1106", "--flip", "--game", pong)
    pong.unlink()
    before = drive.files()
    drive.flash()
    drive.flash("--board", "youmaketech")
    assert drive.files() == before
    assert boot(drive).endswith("System sh1106 True GP18 ('pong',)")
    drive.flash("--no-flip")
    assert boot(drive).endswith("sh1106 False GP18 ('pong',)")


def test_stale_files_go_and_nothing_else(drive, new_drive, pong):
    drive.flash("--board", "youmaketech", "--panel", "sh1106", "--game", pong)
    drive.put("lib/monocade/notes.py", "mine")
    drive.flash("--board", "pico", "--remove-game", "Pong.py")
    fresh = new_drive("fresh")
    fresh.flash()
    assert drive.files().keys() == fresh.files().keys() | {"lib/monocade/notes.py"}
    assert not (drive.root / "lib/monocade_games").exists()


def test_an_own_board_file_is_remembered_and_never_run_from_the_drive(drive, tmp_path):
    path = tmp_path / "my board.py"
    path.write_bytes(OWN_BOARD.replace("\n", "\r\n").encode("utf-8-sig"))
    drive.flash("--board", path)
    assert drive.text("lib/monocade_boards/custom.py") == OWN_BOARD
    path.unlink()
    drive.flash()
    assert boot(drive) == "Raspberry Pi Pico, SPI panel ssd1306 False GP22 ()"
    drive.put("lib/monocade_boards/custom.py", OWN_BOARD + "1 // 0\n")
    before = drive.files()
    drive.flash()
    assert drive.files() == before


def test_a_game_is_copied_as_the_board_can_read_it(drive, pong):
    clean = pong.read_text()
    pong.write_bytes(clean.replace("\n", "\r\n").encode("utf-8-sig"))
    drive.flash("--game", pong)
    assert drive.text("lib/monocade_games/_source/pong.py") == clean


def test_letter_case_does_not_make_a_second_game(drive, pong):
    drive.flash("--game", pong)
    drive.flash("--game", pong.rename(pong.with_name("PONG.PY")))
    assert boot(drive).endswith("('pong',)")


@pytest.mark.parametrize(
    "name",
    ["Snake.py", "console.py", "my-game.py", "2048.py", "class.py", "é.py", "_a.py", "a.txt"],
)
def test_unusable_game_names_are_refused(drive, pong, name):
    with pytest.raises(UsageError, match=name):
        drive.flash("--game", pong.rename(pong.with_name(name)))


def test_a_game_that_would_fail_is_refused_and_a_doubtful_one_goes_on(drive, pong, capsys):
    game = pong.read_text()
    pong.write_text("import dataclasses\n" + game)
    with pytest.raises(CommandError, match="would fail on the board"):
        drive.flash("--game", pong)
    assert f"{pong}:1: CircuitPython has no module dataclasses" in capsys.readouterr().err
    pong.write_text("print('hello')\n")
    with pytest.raises(CommandError, match="no subclass of Game"):
        drive.flash("--game", pong)
    assert list(drive.files()) == ["boot_out.txt"]
    pong.write_text("import random\n" + game)
    drive.flash("--game", pong)
    assert f"{pong}:1: random would" in capsys.readouterr().err


def test_removing_an_unknown_game_names_those_there(drive, pong):
    drive.flash("--game", pong)
    with pytest.raises(UsageError, match=r"ping is not among .*\(pong\)"):
        drive.flash("--remove-game", "ping")


def test_a_game_deleted_by_hand_leaves_the_launcher(drive, pong):
    drive.flash("--game", pong)
    shutil.rmtree(drive.root / "lib/monocade_games")
    drive.flash()
    assert boot(drive).endswith(" ()")


def test_a_dry_run_shows_the_plan_and_writes_nothing(drive, capsys):
    drive.put("code.py", "mine")
    before = drive.files()
    drive.flash("--dry-run")
    said = capsys.readouterr().out
    assert "keep   code.py as code-backup.py" in said
    assert f"write  {SSD1306}" in said
    assert drive.files() == before


def test_new_changes_to_a_profile_are_not_called_as_last_time(drive, capsys):
    drive.flash()
    drive.flash("--panel", "sh1106", "--flip", "--dry-run")
    assert "panel), as last time\nChanges to it: SH1106 panel, flipped\n" in capsys.readouterr().out
