"""Art, tile maps, the camera and geometry, and what the console does about a game's drawing."""

import copy
import math
import sys
import tracemalloc

import pytest

from monocade import shapes
from monocade.display import kernels
from monocade.game import Game
from monocade.geometry import cosine, overlap, sine
from monocade.screen import Screen
from monocade.sprite import FLIP_X, FLIP_Y, Sprite
from monocade.tilemap import Camera, TileMap
from monocade_emulator.machine.machine import text_art
from monocade_emulator.testing import Player
from tests.core.pixels import box, lit

BRICK = Sprite("########\n" * 8)
DOT = Sprite("#.......\n" + "........\n" * 7)


def shown(sprite, **how):
    screen = Screen()
    screen.sprite(sprite, 0, 0, **how)
    return [row[: sprite.width] for row in text_art(screen.back)[: sprite.height]]


def test_art_may_be_indented_and_have_blank_lines_crlf_and_trailing_blanks():
    assert shown(Sprite("\r\n  #.. \r\n\r\n\t.##\t\r\n  ")) == ["#..", ".##"]


@pytest.mark.parametrize(
    ("art", "frames", "fault"),
    [
        ("## ##", 0, "a space"),
        ("#.#\n# #", 0, "a space"),
        ("#x", 0, "'x'"),
        ("##\n#", 0, "not 2 long"),
        ("#|##", 0, "2 frames of one width"),
        ("#|#\n###", 0, "2 frames of one width"),
        ("###", 2, "cannot be cut into 2"),
        ("##", -1, "cannot be cut into -1"),
        ("##|##", 4, "the art has 2"),
    ],
)
def test_bad_art_is_named(art, frames, fault):
    with pytest.raises(ValueError, match=fault):
        Sprite(art, frames)


@pytest.mark.parametrize("sprite", [Sprite("#.|##\n..|.#"), Sprite("#.##\n...#", frames=2)])
def test_frames_wrap_round_and_flip(sprite):
    assert (sprite.width, sprite.height, sprite.frames) == (2, 2, 2)
    assert shown(sprite) == shown(sprite, frame=2) == ["#.", ".."]
    assert shown(sprite, frame=1, flip=True) == ["##", "#."]
    assert shown(sprite, frame=-1, flip=FLIP_X | FLIP_Y) == ["#.", "##"]


def calls(screen):
    """Return each function that takes coordinates, with what comes before them and their count."""
    level = TileMap("#.", {"#": BRICK})
    return [
        *[(screen.pixel, (), 2), (screen.lit, (), 2), (screen.line, (), 4), (screen.clip, (), 4)],
        *[(screen.fill, (), 4), (screen.rect, (), 4), (screen.invert, (), 4)],
        *[(screen.sprite, (BRICK,), 2), (screen.sprite, (Sprite("#o" * 40),), 2)],
        *[(screen.text, ("Hi",), 2), (screen.text, ("",), 2), (screen.centred, ("Hi",), 1)],
        *[(screen.number, (7,), 2), (level.draw, (screen,), 2), (level.get, (), 2)],
        *[(level.at, (), 2), (Camera(level).follow, (), 2)],
        *[(shapes.circle, (screen,), 3), (shapes.fill_circle, (screen,), 3)],
        *[(shapes.triangle, (screen,), 6), (shapes.fill_triangle, (screen,), 6)],
    ]


@pytest.mark.parametrize("whole", [5, -900, 900])
def test_a_float_is_refused_on_the_screen_and_off_it(whole):
    for function, before, count in calls(Screen()):
        for place in range(count):
            numbers = [whole + index for index in range(count)]
            numbers[place] += 0.0
            with pytest.raises(TypeError, match="must be whole numbers"):
                function(*before, *numbers)


def lines_run(function, *arguments):
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    tracer = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(tracer)
    return count


@pytest.mark.parametrize("signs", [(1, 1, 1), (-1, -1, 1), (-1, 1, 1), (1, -1, -1)])
def test_huge_coordinates_take_little_work(signs):
    for function, before, count in calls(Screen()):
        numbers = [signs[index % 3] * (400_000_000 + 999 * index) for index in range(count)]
        assert lines_run(function, *before, *numbers) < 30_000, function


def test_huge_areas_and_lines_are_clipped_exactly():
    screen, far = Screen(), 400_000_000
    screen.fill(-far, 3, 2 * far, 2)
    screen.rect(-far, -far, far + 10, 2 * far)
    screen.line(-far, -far, far, far)
    assert lit(screen.back) == box(0, 3, 128, 2) | box(9, 0, 1, 64) | {(n, n) for n in range(64)}


@pytest.mark.parametrize(
    ("art", "packed"),
    [
        ("#.|.#\n" * 9, (4, 9, [b"\xff\0\0\xff", b"\1\0\0\1"], None, 2)),
        ("#o.", (3, 1, [b"\1\0\0"], [b"\0\1\0"], 1)),
        ("#o", (2, 1, [b"\1\0"], [], 1)),
    ],
)
def test_art_that_release_2_0_packed_is_the_same_sprite(art, packed):
    assert vars(Sprite(packed)) == vars(Sprite(art))


@pytest.mark.parametrize(("odd", "ink"), [("black", 1), (7, 1), (2**32, 1), (None, 0), (2.0, 2)])
def test_an_odd_ink_is_one_of_the_three_in_every_call(odd, ink):
    def drawn(ink):
        screen = Screen()
        screen.fill(0, 0, 128, 5)
        screen.fill(0, 2, 9, 30, ink)
        screen.pixel(10, 4, ink)
        screen.pixel(10, 5, ink)
        screen.line(12, 0, 20, 9, ink)
        screen.sprite(BRICK, 22, 2, ink)
        screen.text("Hi", 32, 2, ink=ink)
        shapes.fill_circle(screen, 50, 5, 4, ink)
        return screen.back

    assert drawn(odd) == drawn(ink)


def test_a_map_is_read_and_changed_by_cell_or_pixel():
    level = TileMap("\r\n  #.@ \r\n\r\n  .@#\r\n", {"#": BRICK}, outside="#")
    assert (level.columns, level.rows, level.width, level.height) == (3, 2, 24, 16)
    assert level.find("@") == [(2, 0), (1, 1)]
    level.set(1, 1, "x")
    assert [level.get(1, 1), level.at(15, 8), level.at(16, 7)] == ["x", "x", "@"]
    assert {level.get(-1, 1), level.get(3, 0), level.at(8, -1), level.at(8, 16)} == {"#"}
    assert TileMap([" #", "# "], {}).get(0, 0) == " "
    with pytest.raises(IndexError, match="outside the 3x2 map"):
        level.set(-1, 0, "#")


@pytest.mark.parametrize(
    ("text", "tiles", "fault"),
    [
        ("", {}, "at least one cell"),
        ("##\n#", {}, "row 1 of the map has 1 cells"),
        ("# #", {}, "has a space"),
        ("#é", {}, "not ASCII"),
        ("#", {"##": BRICK}, "one ASCII character"),
        ("#", {"#": Sprite("#")}, "8 or 16 px"),
        ("#", {"#": BRICK, "=": Sprite(("#" * 16 + "\n") * 8)}, "'=' is not 8x8"),
        ("#", {"#": "########"}, "a tile is a Sprite"),
    ],
)
def test_a_bad_map_is_named(text, tiles, fault):
    with pytest.raises((ValueError, TypeError), match=fault):
        TileMap(text, tiles)


def picture(level, x=0, y=0):
    screen = Screen()
    level.draw(screen, x, y)
    return lit(screen.back)


def test_a_copy_of_a_map_shares_its_rows_and_tiles_and_goes_its_own_way():
    level = TileMap(["#" + "." * 999] * 200, {"#": DOT})
    before = picture(level)
    twin, sprite = copy.deepcopy((level, DOT))
    assert sprite is DOT
    assert all(ours is its for ours, its in zip(level._cells, twin._cells, strict=True))
    twin.set(1, 0, "#")
    assert picture(twin) == before | {(8, 0)}
    assert picture(level) == before


def test_without_machine_code_a_map_keeps_a_bounded_cache_that_spares_most_work(monkeypatch):
    monkeypatch.setattr(kernels, "is_bytecode", True)
    cells = [chr(code) for code in range(33, 127)]
    levels = [TileMap(["".join(cells[n:] + cells[:n]) for n in range(0, 90, 9)], {"#": DOT})]
    levels += [copy.deepcopy(levels[0]) for _ in range(5)]
    screen = Screen()
    tracemalloc.start()
    for level in levels:
        for y in range(8):
            level.draw(screen, 0, y)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 50_000  # Objects are much larger here than on a board.
    first, again = (lines_run(levels[0].draw, screen, x, 3) for x in (0, 7))
    assert again < first / 10


def test_the_camera_follows_with_slack_and_stays_on_the_map():
    camera, places = Camera(TileMap(["." * 40] * 20, {})), []
    for target in ((0, 0), (100, 50), (105, 45, 8, 2), (120, 45, 8, 2), (999, 999)):
        camera.follow(*target)
        places.append((camera.x, camera.y))
    assert places == [(0, 0), (36, 18), (36, 15), (48, 15), (192, 96)]
    small = Camera(TileMap("..", {}))
    small.follow(500, 500)
    assert (small.x, small.y) == (0, 0)


@pytest.mark.parametrize("length", [0, 1, 30, 256, -256, 4000])
def test_sine_and_cosine_are_rounded(length):
    for degrees in range(-400, 800):
        angle = math.radians(degrees)
        assert abs(sine(degrees, length) - length * math.sin(angle)) < 0.51 + abs(length) / 32768
        assert abs(cosine(degrees, length) - length * math.cos(angle)) < 0.51 + abs(length) / 32768
    with pytest.raises(TypeError, match="whole numbers"):
        sine(30.0, length)


def test_rectangles_overlap_when_they_share_a_pixel():
    for x in range(2, 11):
        for y in range(2, 11):
            for size in ((0, 2), (1, 1), (2, 3), (7, 7)):
                assert overlap(x, y, *size, 5, 6, 3, 2) == bool(box(x, y, *size) & box(5, 6, 3, 2))


class Peephole(Game):
    def draw(self, screen):
        self.draw_changes(screen)

    def draw_changes(self, screen):
        self.score += 1
        screen.pixel(self.score, 60)
        screen.clip(0, 0, 4, 4)
        screen.fill(0, 0, 128, 64)
        screen.sprite(BRICK, 1, 1)


def test_a_clip_ends_with_its_frame():
    player = Player(Peephole)
    player.wait(30)
    dots = box(1, 60, player.game.score, 1)
    assert len(dots) > 5
    assert lit(player.machine.picture()) == box(0, 0, 4, 4) | dots
    player.press("menu")
    assert box(0, 9, 128, 1) <= lit(player.machine.picture())
