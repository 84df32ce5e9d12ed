"""Art, tile maps, the camera and geometry, and what the console does about a game's drawing."""

import copy
import math
import sys
import weakref

import pytest

from monocade import shapes
from monocade.game import Game
from monocade.geometry import cosine, overlap, sine
from monocade.screen import Screen
from monocade.sprite import FLIP_X, FLIP_Y, Sprite
from monocade.tilemap import Camera, TileMap
from monocade_emulator.runs.machine import text_art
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


def test_the_cache_holds_a_bounded_number_of_sprites_and_texts_and_lets_them_go():
    screen, sprites, most = Screen(), weakref.WeakSet(), 0
    for count in range(2000):
        sprite = Sprite((8, 8, [b"\xff" * 8], None, 1))
        sprites.add(sprite)
        for _ in range(7):
            screen.sprite(sprite, 3, 3)
            screen.text(f"SCORE {count}", 3, 20)
        most = max(most, len(sprites), len(screen._lines))
    assert 10 < most < 40
    del sprite
    screen.forget()
    assert not sprites
    assert not screen._lines


def test_the_cache_is_small_when_little_is_free():
    screen, sprites = Screen(free=5_000), [Sprite("##") for _ in range(40)]
    for sprite in sprites:
        screen.sprite(sprite, 0, 0)
        screen.sprite(sprite, 0, 0)
    assert 0 < sum(sprite.runs[0] is not None for sprite in sprites) < 8


def test_a_full_cache_comes_round_to_what_is_drawn_now():
    screen = Screen()
    for _ in range(40):
        old = Sprite("##\n##")
        screen.sprite(old, 0, 0)
        screen.sprite(old, 0, 0)
    new = Sprite("##\n##")
    work = [lines_run(screen.sprite, new, 0, 0) for _ in range(2000)]
    assert 3 * work[-1] < min(work[:100])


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


def test_scrolling_paints_only_what_comes_into_view():
    level, screen = TileMap(["#" * 300] * 300, {"#": DOT}), Screen()
    whole = max(lines_run(level.draw, screen, 0, y) for y in range(1, 9))
    assert max(lines_run(level.draw, screen, 0, y) for y in range(9, 40)) < whole / 4
    assert max(lines_run(level.draw, screen, x, 39) for x in range(0, 60, 3)) < whole / 4


def test_only_the_last_two_maps_keep_pictures():
    screen, levels = Screen(), [TileMap("#", {"#": DOT}) for _ in range(4)]
    for level in levels:
        level.draw(screen)
    assert [any(level._window.pictures) for level in levels] == [False, False, True, True]


def test_a_short_heap_keeps_fewer_pictures_and_the_same_pixels():
    level, same = (TileMap(["#." * 10, ".#" * 10] * 6, {"#": BRICK}) for _ in range(2))
    tight, roomy = Screen(free=12_000), Screen()
    for y in range(20):
        level.draw(tight, 3, y)
        same.draw(roomy, 3, y)
        assert tight.back == roomy.back
    assert [sum(map(bool, s.tile_windows[0].pictures)) for s in (tight, roomy)] == [3, 8]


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


def test_a_clip_ends_with_its_frame_and_the_cache_with_the_scene():
    player = Player(Peephole)
    player.wait(30)
    dots = box(1, 60, player.game.score, 1)
    assert len(dots) > 5
    assert lit(player.machine.picture()) == box(0, 0, 4, 4) | dots
    assert BRICK.cached
    player.press("menu")
    assert box(0, 9, 128, 1) <= lit(player.machine.picture())
    assert not BRICK.cached
