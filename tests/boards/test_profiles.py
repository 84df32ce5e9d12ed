import argparse

import pytest

from monocade_tools.boards import wiring
from monocade_tools.boards.builds import build_of
from monocade_tools.boards.files import board_file, board_names, load_board, profiles_for
from monocade_tools.check.portability import check_game
from monocade_tools.commands import boards as boards_command


@pytest.mark.parametrize("name", board_names())
def test_a_profile_fits_every_board_that_it_names(name):
    board = load_board(name)
    assert board.ids
    for board_id in board.ids:
        pins = build_of(board_id).pins
        used = {pins[pin] for _, pin in wiring.connections(board)}
        assert len(used) == len(wiring.connections(board))
        assert pins.get("LED") not in used  # The firmware blinks it when the panel is missing.
    assert all("module monocade_boards." in p.message for p in check_game(board_file(name)))


def test_the_pico_is_wired_as_promised(capsys):
    boards_command.run(argparse.Namespace(name="pico"))
    said = " ".join(capsys.readouterr().out.split())
    assert (
        "panel SDA GP4 panel SCL GP5 button up GP10 button down GP11 button left GP12 "
        "button right GP13 button a GP14 button b GP15 button up2 GP18 button down2 GP19 "
        "button left2 GP20 button right2 GP21 buzzer GP16"
    ) in said


def test_the_list_has_every_profile(capsys):
    boards_command.run(argparse.Namespace(name=None))
    listed = [line.split()[0] for line in capsys.readouterr().out.split("\n\n")[0].splitlines()]
    assert listed == [
        *("bitdoglab", "feather", "macropad", "pico", "pico_spi", "picopad"),
        *("pybadge", "pygamer", "qtpy", "sprig", "youmaketech"),
    ]


def test_board_ids_choose_profiles():
    assert profiles_for("raspberry_pi_pico2") == ["pico", "pico_spi", "bitdoglab", "youmaketech"]
    assert profiles_for("seeeduino_xiao_rp2040") == ["qtpy"]
    assert profiles_for("adafruit_feather_esp32s3_tft") == []
