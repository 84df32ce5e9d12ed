"""What is compiled for a board, and what becomes of added games on the way."""

import ast
import json
import re

import pytest

from monocade_emulator.errors import CommandError
from monocade_tools.build.compiler import bytecode
from monocade_tools.flash import writer
from monocade_tools.flash.contents import linked_console
from monocade_tools.flash.manifest import digest

MODULE = "lib/monocade_games/pong.py"
COMPILED = "lib/monocade_games/pong.mpy"
SOURCE = "lib/monocade_games/_source/pong.py"
ART = 'from monocade.sprite import Sprite\n\nBALL = Sprite("""\n    .#.\n    ###\n""")\n'


def without_manifest(drive):
    return {name: data for name, data in drive.files().items() if name != "monocade.json"}


def game_files(drive):
    return {name for name in drive.files() if "monocade_games" in name}


@pytest.mark.parametrize(
    ("version", "board_id", "remark"),
    [
        ("9.1.0", "raspberry_pi_pico", "several times slower than on 10.3.1 or later"),
        ("10.3.0", "raspberry_pi_pico2", "several times slower than on 10.3.1 or later"),
        ("10.3.1", "raspberry_pi_pico", None),
        ("10.20.0-4-gabc-dirty", "raspberry_pi_pico", None),
        ("10.3.1", "pybadge", "load it from CircuitPython 11"),
        ("11.0.0-alpha.2", "pybadge", None),
        ("12.0.0", "raspberry_pi_pico", "CircuitPython 12 is not known .* install .* 10.3.1"),
        ("", "raspberry_pi_pico", "This version of CircuitPython is not known"),
    ],
)
def test_every_version_gets_the_same_files_and_hears_what_it_lacks(
    drive, new_drive, capsys, version, board_id, remark
):
    drive.identify(board_id, version)
    drive.flash()
    said = capsys.readouterr().out.splitlines()[1]
    assert re.search(remark or "^Board: ", said)
    other = new_drive("other")
    other.identify(board_id, "9.2.9")
    other.flash()
    assert drive.files() | {"boot_out.txt": b""} == other.files() | {"boot_out.txt": b""}
    assert [name for name in drive.files() if name.endswith(".py")] == ["code.py"]
    assert sum(map(len, drive.files().values())) < 300_000  # A Pico W's drive has 490 KB.


def test_bytecode_has_circuitpythons_header_and_its_import_path(drive, pong):
    drive.flash("--game", pong)
    compiled = {name: data for name, data in drive.files().items() if name.endswith(".mpy")}
    assert {COMPILED, "lib/monocade/game.mpy", "lib/monocade_boards/pico.mpy"} < compiled.keys()
    for name, data in compiled.items():
        # The third byte has the architecture, and the version of machine code's interface.
        assert data[:4] == (b"C\x06\x13\x1f" if "armv6m" in name else b"C\x06\x00\x1f")
        linked = name.split("/")[1] in ("monocade", "monocade_firmware")
        assert ("/" + name if linked else name[4:].replace(".mpy", ".py")).encode() in data


def test_a_game_goes_on_with_its_art_packed(drive, pong):
    pong.write_text(ART + pong.read_text())
    drive.flash("--game", pong)
    assert drive.text(SOURCE) == pong.read_text()
    assert b"###" not in drive.files()[COMPILED]


def test_only_what_a_board_never_imports_is_left_out(drive):
    drive.flash()
    for name in (
        "monocade/display/font_art",
        "monocade/display/compiled",
        "monocade_firmware/hosts/host",
        "monocade_boards/__init__",
    ):
        assert f"lib/{name}.mpy" not in drive.files()
    nodes = [n for source in linked_console().sources.values() for n in ast.walk(ast.parse(source))]
    needed = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    paths = [drive.root / "lib" / m.replace(".", "/") for m in needed if m.startswith("monocade")]
    assert len(paths) > 30
    assert [p for p in paths if not (p.is_dir() or p.with_suffix(".mpy").exists())] == []


def test_a_game_with_coroutines_is_left_for_the_board_to_compile(drive, pong):
    pong.write_text(pong.read_text() + "async def wait(x):\n    await x\n")
    drive.flash("--game", pong)
    assert game_files(drive) == {MODULE, SOURCE}


def test_bad_art_is_refused_with_file_and_line(drive, pong):
    pong.write_text(ART.replace("###", "##") + pong.read_text())
    with pytest.raises(CommandError, match=r"pong\.py:3: sprite row '##' is not 3"):
        drive.flash("--game", pong)
    assert list(drive.files()) == ["boot_out.txt"]


def test_an_edited_source_is_compiled_by_the_next_flash(drive, pong):
    drive.flash("--game", pong)
    edited = pong.read_text() + "SPEED = 2\n"
    drive.put(SOURCE, edited)
    drive.flash()
    assert drive.files()[COMPILED] == bytecode("monocade_games/pong.py", edited)
    assert (drive.text(SOURCE), drive.backups()) == (edited, {})


@pytest.mark.parametrize("source", [b"x = [*a, 1]\n", b"def (\n", b"# sprite \xff\n"])
def test_a_source_that_does_not_compile_does_not_stop_a_plain_flash(drive, pong, source, capsys):
    drive.flash("--game", pong)
    drive.put(SOURCE, source)
    drive.flash()
    assert f"{SOURCE} goes on uncompiled" in capsys.readouterr().out
    assert game_files(drive) == {MODULE, SOURCE}
    assert drive.files()[MODULE] == source


def test_the_users_own_module_wins_until_the_game_is_given_again(drive, pong):
    drive.flash("--game", pong)
    flashed = game_files(drive)
    drive.put(MODULE, "mine\n")
    drive.flash()
    assert drive.text(MODULE) == "mine\n"
    drive.flash("--game", pong)
    assert game_files(drive) == flashed | {"lib/monocade_games/pong-backup.py"}


@pytest.mark.parametrize("lost", [[SOURCE], [COMPILED], [], [SOURCE, "monocade.json"]])
def test_either_file_is_enough_to_keep_a_game(drive, pong, lost):
    drive.flash("--game", pong)
    compiled = drive.files()[COMPILED]
    for name in lost or ["monocade.json"]:
        (drive.root / name).unlink()
    drive.flash()
    assert drive.files()[COMPILED] == compiled
    assert 'games=("pong",)' in drive.text("code.py")
    assert drive.backups() == {}


@pytest.fixture
def old_drive(drive, pong):
    """A drive of format 1, cut down to one file of each kind."""
    files = {
        "code.py": "from monocade_boards.pico_spi import BOARD\n"
        'from monocade_firmware.main import run\n\nrun(BOARD, games=("pong",))\n',
        "lib/adafruit_displayio_ssd1306.py": "# The driver\n",
        "lib/monocade/__init__.py": "TICK_MS = 10\n",
        "lib/monocade/game.py": "class Game: ...\n",
        "lib/monocade/pages/launcher.py": "class Launcher: ...\n",
        "lib/monocade_boards/pico_spi.py": "BOARD = ...\n",
        "lib/monocade_firmware/main.py": "def run(): ...\n",
        "lib/monocade_games/__init__.py": '"""Games added with `monocade flash --game`."""\n',
        MODULE: pong.read_text(),
    }
    for name, text in files.items():
        drive.put(name, text)
    record = {"format": 1, "board": "pico_spi", "panel": None, "flip": None, "games": ["pong"]}
    record["files"] = {name: [digest(text.encode())] for name, text in files.items()}
    drive.put("monocade.json", json.dumps(record))
    return drive


def test_format_1_upgrades_to_a_fresh_drive(old_drive, new_drive, pong):
    fresh = new_drive("fresh")
    old_drive.flash()
    fresh.flash("--board", "pico_spi", "--game", pong)
    assert without_manifest(old_drive) == without_manifest(fresh)
    assert not (old_drive.root / "lib/monocade/pages").exists()


def test_an_upgrade_keeps_what_was_the_users(old_drive):
    for name in (MODULE, "lib/monocade/game.py", "lib/adafruit_displayio_ssd1306.mpy"):
        old_drive.put(name, "mine\n")
    old_drive.flash()
    assert old_drive.text(MODULE) == "mine\n"
    assert 'games=("pong",)' in old_drive.text("code.py")
    assert old_drive.backups() == {
        "lib/monocade/game-backup.py": b"mine\n",
        "lib/adafruit_displayio_ssd1306-backup.mpy": b"mine\n",
    }


def test_an_upgrade_never_leaves_a_game_without_its_source(old_drive, pong, monkeypatch):
    take_step = writer.take_step
    copies = []

    def watched(drive, step):
        take_step(drive, step)
        copies.append([drive.read(name) for name in (MODULE, SOURCE)].count(pong.read_bytes()))

    monkeypatch.setattr(writer, "take_step", watched)
    old_drive.flash()
    assert set(copies) == {1, 2}


def test_a_compiled_module_always_has_a_constant():
    _names, constants = bytecode("a.py", "x = 1")[4:6]
    assert constants == 1
