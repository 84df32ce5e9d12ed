"""What the cursor, a hint and its caption look like on the panel."""

import itertools

import pytest

from monocade.games.mines import art
from monocade.games.mines.rules import MINE, Hint
from monocade.screen import Screen
from tests.core.mines.playing import cells, choose_row, mines, opened, point, press_at, shown_at
from tests.core.mines.support import cells_of

_IN_PLAY = [*art._NUMBERS, *(art._SIGNS[look - art.COVERED] for look in (9, 10, art.QUESTION))]


def pixels(columns, left, top):
    return {
        (left + x, top + y) for x, bits in enumerate(columns) for y in range(8) if bits >> y & 1
    }


def says(player, *lines):
    """Tell whether the panel has just these lines beside the board."""
    view = player.game.viewport
    top = 17 if view.two_sides else 37
    wanted = Screen()
    for row, line in enumerate(lines):
        player.game.view.status._write(wanted, line, top + 6 * row)
    rows = player.rows()
    area = itertools.product(range(view.right_x, view.right_x + 27), range(top, top + 11))
    return all((rows[y][x] == "#") == wanted.lit(x, y) for x, y in area)


def hinted(player):
    player.press("menu")
    choose_row(player, "Hint")
    player.wait(45)
    return tuple(player.report()["cursor"])


def looks_over_time(player, cell):
    return {player.wait(10) or shown_at(player, cell) for _ in range(20)}


@pytest.mark.parametrize("cursor", [art.BLOCK, art.BRACKETS, art.CORNERS])
def test_the_cursor_touches_no_tile_of_ordinary_play(cursor):
    steps = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
    reach = {(x + dx, y + dy) for x, y in pixels(cursor, -1, -1) for dx, dy in steps}
    for tile, x, y in itertools.product(_IN_PLAY, (-6, 0, 6), (-6, 0, 6)):
        if x or y or cursor != art.BLOCK:
            assert not reach & pixels(tile, x, y)


def test_a_number_under_the_cursor_stays_as_it_is():
    player = opened()
    two = min(cells(player, "2"))
    point(player, two)
    assert looks_over_time(player, two) == {2}


@pytest.mark.parametrize("level", ["classic", "expert"])
def test_safe_is_said_only_on_its_cell_in_every_frame(level):
    player = opened(level=level)
    safe = hinted(player)
    view = player.game.viewport
    for x, y in itertools.product(range(view.columns), range(view.rows)):
        cell = view.left + x, view.top + y
        point(player, cell)
        assert says(player, *["SAFE"] * (cell == safe))
    point(player, safe)
    player.press("left")
    assert says(player)
    player.press("right")
    assert says(player, "SAFE")


@pytest.mark.parametrize("button", ["mouse_left", "mouse_right"])
def test_a_click_from_where_the_mouse_was_before_the_hint_does_nothing(button):
    player = opened()
    point(player, max(mines(player)))
    hinted(player)
    before = player.report()["board"]
    player.press(button)
    player.wait(20)
    assert (player.report()["board"], says(player, "SAFE")) == (before, True)


def test_the_marker_is_steady_and_the_proof_blinks_in_bold():
    player = opened()
    x, y = safe = hinted(player)
    view = player.game.viewport
    for _ in range(20):
        player.wait(10)
        ticked = "##...## #####.# ####..# #.#..## ##..### ####### ##...##"
        player.assert_shows(ticked, view.screen_x + 6 * x - 1, view.screen_y + 6 * y - 1)
    point(player, max(mines(player)))
    assert looks_over_time(player, safe) == {art.TARGET}
    column, row = number = min(cells_of(player.game.view.looks.hint.numbers))
    digit = int(player.report()["board"][row][column])
    assert looks_over_time(player, number) == {art.PROOF + digit, 0}


def test_a_flag_on_the_safe_cell_takes_turns_with_the_marker():
    player = opened()
    safe = hinted(player)
    hint = player.game.view.looks.hint
    player.press("b")
    player.game.view.looks.show_hint(hint)
    point(player, max(mines(player)))
    assert looks_over_time(player, safe) == {art.TARGET, art.FLAGGED}


def test_a_proven_mine_never_has_the_safe_marker():
    player = opened()
    field, mine = player.game.round.field, min(mines(player))
    player.game.view.looks.show_hint(Hint(bytes((MINE, *mine)) + field.pack(field.hit), field))
    player.wait(20)
    assert looks_over_time(player, mine) == {art.SHOWN_MINE}
    assert says(player)
    point(player, mine)
    assert says(player, "MINE")


@pytest.mark.parametrize("level", ["classic", "expert"])
def test_a_dead_face_is_captioned_with_the_better_move_or_the_loss(level):
    player = opened(level=level)
    press_at(player, min(mines(player)), "a")
    player.wait(150)
    assert says(player, "BETTER", "MOVE")
    player.press("left")
    assert says(player, "BOOM", "A:MENU")
