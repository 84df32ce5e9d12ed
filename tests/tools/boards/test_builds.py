"""A board that would stay dark is refused, and only what fits is suggested."""

import ast
import dataclasses

import pytest

from monocade_boards.board import SH1106
from monocade_boards.inputs import Ladder
from monocade_emulator.errors import CommandError
from monocade_tools.boards import wiring
from monocade_tools.boards.builds import build_of, needed_modules
from monocade_tools.boards.files import load_board
from monocade_tools.build import modules

IN_EVERY_BUILD = {"__future__", "gc", "micropython"}


def imports(node, inside_functions):
    """Yield the modules that a board cannot do without, if it runs this code."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.module
    skipped = (
        (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING")
        or (isinstance(node, ast.Try) and "except ImportError" in ast.unparse(node))
        or (isinstance(node, ast.FunctionDef) and not inside_functions)
    )
    for child in () if skipped else ast.iter_child_nodes(node):
        yield from imports(child, inside_functions)


def imported_by(sources, inside_functions):
    trees = map(ast.parse, sources.values())
    found = {module for tree in trees for module in imports(tree, inside_functions)}
    return {m for m in found if not m.startswith(("monocade", "adafruit_"))} - IN_EVERY_BUILD


def test_exactly_what_is_imported_is_checked(drive, monkeypatch):
    sources = {}
    monkeypatch.setattr(modules, "prepare", lambda given: sources.update(given) or {})
    drive.flash()
    sources["crc32.py"] = "import zlib"  # `binascii` has that function only beside it.
    assert imported_by(sources, inside_functions=False) == set(needed_modules(None))
    drive.flash("--panel", SH1106)
    board = load_board("pico", panel=SH1106)
    board.inputs = [Ladder(pin="A0")]
    others = [needed_modules(load_board(name)) for name in ("pybadge", "sprig")]
    assert imported_by(sources, inside_functions=True) >= set(needed_modules(board))
    assert imported_by(sources, inside_functions=True) <= set(needed_modules(board)).union(*others)
    board.buzzer, board.inputs = None, ()
    assert imported_by(sources, inside_functions=False) == set(needed_modules(board))


@pytest.mark.parametrize(
    ("module", "refused", "accepted"),
    [
        ("i2cdisplaybus", "pico", "pico_spi"),
        ("i2cdisplaybus", "pico_spi --panel sh1106", "pico_spi"),
        ("fourwire", "pico_spi", "pico"),
        ("fourwire", "pico --panel sh1106", "pico"),
    ],
)
def test_the_bus_and_the_panel_need_their_modules(drive, monkeypatch, module, refused, accepted):
    pico = build_of("raspberry_pi_pico")
    lacking = dataclasses.replace(pico, modules=pico.modules - {module})
    monkeypatch.setattr(wiring, "build_of", lambda board_id: lacking)
    with pytest.raises(CommandError, match=f"lacks the {module} module"):
        drive.flash("--board", *refused.split())
    drive.flash("--board", accepted)


@pytest.mark.parametrize(
    ("board_id", "profile", "cause", "advice"),
    [
        ("pybadge", "feather", "lacks the i2cdisplaybus module", "with pybadge or a"),
        ("pajenicko_picopad", "pico", "GP4 (panel SDA) belongs to the board's own", "picopad or a"),
        ("clue_nrf52840_express", "feather", "own button (BUTTON_A)", "with qtpy or a"),
        ("waveshare_rp2040_lcd_1_28", "pico", "own screen (LCD_CLK)", "youmaketech or a"),
        ("adafruit_feather_esp32s3_tft", "qtpy", "own screen (SCK)", "with feather or a"),
        ("weact_studio_pico", "", "no profile is made for", "pico, pico_spi, youmaketech or a"),
        ("trinket_m0", "", "lacks the busdisplay module", "which Monocade needs"),
    ],
)
def test_a_profile_that_does_not_fit_is_refused(drive, board_id, profile, cause, advice):
    drive.identify(board_id)
    with pytest.raises(CommandError) as caught:
        drive.flash(*["--board", profile] if profile else [])
    assert cause in str(caught.value)
    assert advice in str(caught.value)
    assert list(drive.files()) == ["boot_out.txt"]


def test_a_board_file_may_use_the_boards_own_parts(drive, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("from monocade_boards.pico import BOARD\n")
    drive.identify("pimoroni_pico_dv_base")
    with pytest.raises(CommandError, match="own button"):
        drive.flash("--board", "pico")
    drive.flash("--board", path)


def test_a_new_panel_is_checked_for_the_board_file_on_the_drive(drive, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(
        "from monocade_boards.board import SPI\nfrom monocade_boards.feather import BOARD\n"
        'BOARD.bus = SPI(sck="SCK", mosi="MOSI", dc="A2", cs="A3")\n'
    )
    drive.identify("pybadge")
    drive.flash("--board", path)
    with pytest.raises(CommandError, match="lacks the i2cdisplaybus module"):
        drive.flash("--panel", SH1106)


def test_an_unknown_board_is_said_to_be_unchecked(drive, capsys):
    drive.identify("next_years_board")
    drive.flash("--board", "pico")
    assert "pins and modules not checked" in capsys.readouterr().out
