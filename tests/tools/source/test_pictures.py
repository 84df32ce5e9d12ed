"""Sprites from PNG files, on the desktop and as a board gets them."""

from pathlib import Path

import pytest
from PIL import Image

from monocade.sprite import Sprite
from monocade_emulator import png
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_emulator.testing import Player
from monocade_tools.build import art
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.check.portability import check_game
from monocade_tools.source.bundle import Bundle
from tests.emulator.support import write_game
from tests.tools.folder_game import HERO, save_picture

GAME = """\
from monocade.game import Game
from monocade.sprite import Sprite
{}
class Shown(Game):
    def draw(self, screen):
        screen.sprite(S, 0, 0)
"""


@pytest.fixture
def game(workdir):
    save_picture("sub/hero.png", HERO)
    return lambda line: write_game(GAME.format(line), "sub/shown.py")


@pytest.mark.parametrize(
    "line",
    [
        'S = Sprite("hero.png")',
        'S = Sprite(art="hero.png")',
        'S = Sprite("hero.png", frames=1, opaque=True)',
        'from monocade.input import *; NAME = "hero.png"; S = Sprite(NAME)',
        'NAME = "hero.png"; S = Sprite(NAME)',
        'S = [Sprite(name) for name in ("#", "hero.png")][1]',
        'from monocade import sprite as s; S = s.Sprite("hero.png")',
    ],
)
def test_the_desktop_and_a_board_get_the_same_picture(game, line):
    path = game(line)
    assert check_game(path) == []
    Player(path).assert_shows(HERO)
    bundle = Bundle(path)
    source = art.packed_module(bundle, bundle.main)
    assert source.count("\n") == GAME.count("\n")
    assert "#oo#" not in source  # Nothing is left to parse.
    Player(write_game(source)).assert_shows(HERO)  # No picture lies beside this one.


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_light_is_lit_in_every_kind_of_png(tmp_path, mode):
    levels = [0, 100, 160, 255]
    image = Image.new("I;16" if mode == "I;16" else "L", (4, 1))
    image.putdata([level * 257 for level in levels] if mode == "I;16" else levels)
    image.convert(mode, dither=Image.Dither.NONE).save(tmp_path / "a.png")
    assert png.text_art(tmp_path / "a.png") == "oo##"


def test_transparent_pixels_let_the_background_through_and_dark_ones_do_not(game):
    save_picture("sub/hero.png", "#.?")
    path = game('S = Sprite("hero.png")')
    path.write_text(path.read_text().replace("screen.spr", "screen.fill(0, 0, 9, 1); screen.spr"))
    Player(path).assert_shows("#.##")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gone.png", "there is no picture"),
        ("text.png", "is not a PNG image"),
        ("photo.png", "is not a PNG image"),
        ("cut.png", "or is damaged"),
        ("huge.png", "at most 131072 pixels, and this is 640x480"),
        ("../hero.png", "must lie beside the module or below it"),
    ],
)
def test_a_bad_picture_is_named_with_its_line(game, name, message):
    Path("sub/text.png").write_text("#..#")
    Path("sub/cut.png").write_bytes(Path("sub/hero.png").read_bytes()[:50])
    Image.new("RGB", (8, 8)).save("sub/photo.png", "JPEG")
    Image.new("1", (640, 480)).save("sub/huge.png")
    path = game(f"S = Sprite({name!r})")
    (problem,) = check_game(path)
    assert (problem.line, problem.fails_on_board) == (3, True)
    assert message in problem.message
    with pytest.raises(ValueError, match=message):
        Player(path)


@pytest.mark.parametrize(
    "line",
    [
        'S = Sprite("hero" + ".png")',
        'S = Sprite(f"{Game.title}hero.png")',
        'S = (lambda name: Sprite(name))("hero.png")',
        'S = [Sprite(name) for name in ("hero.png",) if name][0]',
        'name = "%s.png" % "hero"; S = Sprite(name)',
        'S, = map(Sprite, ["hero.png"])',
        'S = Sprite(Game.title + "gone.png")',
    ],
)
def test_a_computed_name_is_refused(game, line):
    (problem,) = check_game(game(line))
    assert (problem.line, problem.fails_on_board) == (3, True)
    assert "whole name must be written where it is used" in problem.message


@pytest.mark.parametrize(
    "line",
    [
        'S = Sprite("#"); HINT = "hero.png"',
        'S = Sprite("hero.png"); IS_PICTURE = Game.title.endswith(".png")',
        'S = Sprite("#" * 3); FILES = ("notes.txt", "secret.png", "Draw me in hero.png")',
    ],
)
def test_other_text_that_ends_in_png_is_no_picture(game, line):
    assert check_game(game(line)) == []


def test_a_png_is_cut_into_frames(game):
    Player(game('S = Sprite("hero.png", frames=2).pose(1)')).assert_shows(".#. #.. ...")


def test_where_nothing_reads_pictures_the_name_is_not_taken_for_art(monkeypatch):
    monkeypatch.setattr("monocade.display.art.sources", [])
    with pytest.raises(ValueError, match=r"hero\.png is read only by"):
        Sprite("hero.png")


@pytest.mark.parametrize(("colour", "told"), [("black", True), ("red", True), ("white", False)])
def test_the_window_is_told_of_a_picture_that_lights_no_pixel(game, colour, told):
    Image.new("RGB", (4, 4), colour).save("sub/hero.png")
    own = CheckedGame(game('S = Sprite("hero.png")'))
    run = Live(Plan(own), Outputs())
    assert run.notices == ["hero.png lights no pixel: only light colours show"] * told
    assert own.findings == []
