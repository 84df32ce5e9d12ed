import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocade.font import LARGE, SMALL
from monocade.menus.message import wrap
from monocade.screen import Screen
from monocade_emulator.machine.machine import text_art
from tests.core.pixels import box, text_pixels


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
    glyphs = {c: frozenset(text_pixels(c, 0, 0, font)[0]) for c in characters}
    assert len(set(glyphs.values())) == len(characters)
    for character, pixels in glyphs.items():
        assert pixels <= box(0, 0, font.width(character), font.height)
        assert font.width(character) <= 5


@given(st.text("ab WM", max_size=80), st.integers(10, 128))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap(text, width)
    assert all(SMALL.width(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
