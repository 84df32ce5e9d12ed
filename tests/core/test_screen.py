from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocade.font import LARGE, SMALL
from monocade.menus.message import wrap
from monocade.screen import BLACK, INVERT, WHITE, Screen
from monocade.sprite import Sprite
from monocade_emulator.runs.machine import text_art

xs = st.integers(-20, 150)
ys = st.integers(-20, 80)
inks = st.sampled_from([BLACK, WHITE, INVERT])
ARROW = "..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#.. ..#.. ..#.. .#.#. #...#"


def lit(screen):
    rows = text_art(screen.back)
    return {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}


def box(x, y, width, height):
    return {(x + i, y + j) for i in range(width) for j in range(height)}


def column_pixels(columns, x, y):
    return {(x + i, y + j) for i, column in enumerate(columns) for j in range(9) if column >> j & 1}


def line_pixels(x0, y0, x1, y1):
    if abs(y1 - y0) > abs(x1 - x0):
        return {(x, y) for y, x in line_pixels(y0, x0, y1, x1)}
    (x0, y0), (x1, y1) = sorted([(x0, y0), (x1, y1)])
    slope = Fraction(abs(y1 - y0), x1 - x0 or 1)
    sign = 1 if y1 > y0 else -1
    return {(x0 + i, y0 + sign * int(slope * i + Fraction(1, 2))) for i in range(x1 - x0 + 1)}


def text_pixels(text, x, y, font):
    screen = Screen()
    screen.text(text, 0, 0, font)
    return {(x + i, y + j) for i, j in lit(screen)}


def expected_pixels(name, args):
    match name, args:
        case "pixel", _:
            return {args}
        case "fill", _:
            return box(*args)
        case "rect", (x, y, width, height):
            return box(*args) - box(x + 1, y + 1, width - 2, height - 2)
        case "line", _:
            return line_pixels(*args)
        case "sprite", (_, x, y):
            rows = enumerate(ARROW.split())
            return {(x + i, y + j) for j, row in rows for i, p in enumerate(row) if p == "#"}
        case "stamp", _:
            return column_pixels(*args)
    return text_pixels(str(args[0]), *args[1:])


fonts = st.sampled_from([SMALL, LARGE])
calls = st.one_of(
    st.tuples(st.just("pixel"), st.tuples(xs, ys)),
    st.tuples(st.sampled_from(["fill", "rect", "line"]), st.tuples(xs, ys, xs, ys)),
    st.tuples(st.just("sprite"), st.tuples(st.just(Sprite(ARROW)), xs, ys)),
    st.tuples(st.just("stamp"), st.tuples(st.binary(max_size=12), xs, ys)),
    st.tuples(st.just("text"), st.tuples(st.text(max_size=12), xs, ys, fonts)),
    st.tuples(st.just("number"), st.tuples(st.integers(1 - 2**30, 2**30 - 1), xs, ys, fonts)),
)


@given(st.lists(st.tuples(calls, inks), min_size=3, max_size=12))
def test_drawing_matches_sets_of_pixels(script):
    screen = Screen()
    screen.fill(20, 10, 70, 30)
    model = box(20, 10, 70, 30)
    for (name, args), ink in script:
        getattr(screen, name)(*args, ink)
        pixels = expected_pixels(name, args) & box(0, 0, 128, 64)
        model = {WHITE: model | pixels, BLACK: model - pixels, INVERT: model ^ pixels}[ink]
        assert lit(screen) == model


tiles = st.tuples(st.integers(0, 7), st.integers(0, 124), st.binary(min_size=1, max_size=4))


@given(st.lists(st.tuples(st.lists(st.tuples(calls, inks), max_size=3), st.lists(tiles))))
def test_presenting_brings_the_panel_up_to_date_with_tight_spans(frames):
    screen = Screen()
    panel = bytearray(1024)

    def send(start, end):
        assert start >> 7 == (end - 1) >> 7
        assert screen.back[start] != screen.front[start]
        assert screen.back[end - 1] != screen.front[end - 1]
        panel[start:end] = screen.back[start:end]

    for drawing, tiling in frames:
        for (name, args), ink in drawing:
            getattr(screen, name)(*args, ink)
        for page, x, columns in tiling:
            screen.tile(page * 128 + x, columns, 0x0F)
        screen.present(send)
        assert panel == screen.back == screen.front


def patterned():
    """Return a screen with some lit pixels, and a function that returns what its panel shows."""
    screen, panel = Screen(), Screen()

    def send(start, end):
        panel.back[start:end] = screen.back[start:end]

    def shown():
        screen.present(send)
        return lit(panel)

    screen.fill(20, 10, 70, 30)
    return screen, shown


@given(st.data(), st.integers(1, 8), st.integers(0, 110), st.integers(0, 56))
def test_a_strip_replaces_its_tiles_and_spares_the_gaps(data, tall, x, y):
    tile = st.lists(st.integers(0, 2**tall - 1), min_size=5, max_size=5).map(bytes)
    pictures = data.draw(st.lists(tile, min_size=3, max_size=3))
    screen, shown = patterned()
    expected = shown()
    screen.strip(pictures, bytearray([9, 2, 0, 1, 9]), 1, 4, x, y, tall)
    for left, code in ((x, 2), (x + 6, 0), (x + 12, 1)):
        expected = expected - box(left, y, 5, tall) | column_pixels(pictures[code], left, y)
    assert shown() == expected


@given(
    st.lists(st.integers(0, 511), min_size=1, max_size=28), st.integers(0, 100), st.integers(0, 55)
)
def test_a_flip_inverts_its_pixels_and_a_second_undoes_it(columns, x, y):
    screen, shown = patterned()
    before = shown()
    for expected in (before ^ column_pixels(columns, x, y), before):
        screen.flip(columns, x, y)
        screen.touch_area(x, y, len(columns), 9)
        assert shown() == expected


def test_a_redrawn_picture_sends_only_what_differs():
    screen = Screen()
    sent = []
    for right in (100, 101):
        screen.clear()
        screen.text("HELLO", 0, 0)
        screen.pixel(right, 60)
        sent.clear()
        screen.present(lambda start, end: sent.append((start, end)))
    assert sent == [(7 * 128 + 100, 7 * 128 + 102)]


def test_text_and_numbers_look_like_this():
    screen = Screen()
    screen.number(7, screen.text("Hi é", 0, 0), 0, digits=2)
    assert [row[:22] for row in text_art(screen.back)[:5]] == [
        "#.#.###....##..###.###",
        "#.#..#.......#.#.#...#",
        "###..#......#..#.#...#",
        "#.#..#.........#.#..#.",
        "#.#.###.....#..###..#.",
    ]


@pytest.mark.parametrize(("font", "extra"), [(SMALL, ""), (LARGE, "abcdefghijklmnopqrstuvwxyz")])
def test_every_glyph_is_its_own_and_as_wide_as_stated(font, extra):
    characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'\"+-=*/_()[]<>%#&|" + extra
    glyphs = {c: frozenset(text_pixels(c, 0, 0, font)) for c in characters}
    assert len(set(glyphs.values())) == len(characters)
    for character, pixels in glyphs.items():
        assert pixels <= box(0, 0, font.width(character), font.height)
        assert font.width(character) <= 5


@given(st.text("ab WM", max_size=80), st.integers(10, 128))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap(text, width)
    assert all(SMALL.width(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize("art", ["## #", "#x ##"])
def test_bad_art_is_named(art):
    with pytest.raises(ValueError, match="sprite row"):
        Sprite(art)
