"""Ctrl and Shift with the mouse, scrolling at a board's edges, and keeping the panel awake."""

import pygame
import pytest

from monocade.shell.shell import ASLEEP, DIM_TICKS, DIMMED, SLEEP_TICKS
from monocade_emulator.window.mouse import EDGE_DELAY, EDGE_PERIOD
from tests.emulator.support import live


def post(window, *events, ticks=3):
    for kind, fields in events:
        pygame.event.post(pygame.Event(kind, **fields))
    window.turn(ticks)


def place(window, x, y):
    places = window.face.layout
    return places.panel.left + x * places.scale, places.panel.top + y * places.scale


def move(window, x, y, ticks=3):
    post(window, (pygame.MOUSEMOTION, {"pos": place(window, x, y)}), ticks=ticks)


def holding(name, *events):
    scancode, mod = getattr(pygame, "KSCAN_" + name), getattr(pygame, "KMOD_" + name, 0)
    down = (pygame.KEYDOWN, {"scancode": scancode, "mod": mod})
    return down, *events, (pygame.KEYUP, {"scancode": scancode, "mod": 0})


def corner(window):
    view = window.run.machine.game.viewport
    return view.left, view.top


@pytest.fixture
def expert(open_window):
    window = open_window(live("mines", level="expert"))
    move(window, 50, 30)
    assert corner(window) == (7, 3)
    return window


def test_ctrl_and_a_click_flags_even_if_ctrl_is_let_go_first(expert):
    fields = {"pos": place(expert, 4, 4), "button": 1}
    down, up = (pygame.MOUSEBUTTONDOWN, fields), (pygame.MOUSEBUTTONUP, fields)
    game = expert.run.machine.game
    post(expert, *holding("LCTRL", down), up)
    assert (game.report()["board"][3][7], game.searches.running) == ("F", False)
    post(expert, *holding("RCTRL", down, up))
    assert (game.report()["board"][3][7], game.searches.running) == ("#", False)
    post(expert, down, up)
    assert game.searches.running


@pytest.mark.parametrize(
    ("shift", "x", "y", "expected"),
    [
        (False, 0, -1, (7, 5)),
        (False, 1, 0, (9, 3)),
        (True, 0, -1, (9, 3)),
        (True, 0, 1, (5, 3)),
        (True, -1, 0, (5, 3)),  # As macOS sends it.
    ],
)
def test_shift_turns_the_wheel_sideways(expert, shift, x, y, expected):
    wheel = (pygame.MOUSEWHEEL, {"x": x, "y": y})
    post(expert, *(holding("LSHIFT", wheel) if shift else [wheel]))
    assert corner(expert) == expected


@pytest.mark.parametrize(
    ("x", "y", "expected"),
    [
        (-4, 30, (0, 3)),
        (1, 30, (0, 3)),
        (98, 30, (14, 3)),
        (40, -3, (7, 0)),
        (103, 67, (14, 6)),
        *((x, y, (7, 3)) for x, y in [(2, 2), (97, 61), (104, 30), (-5, 30), (114, 63)]),
    ],
)
def test_a_mouse_just_beyond_the_cells_scrolls_to_the_end_and_then_rests(expert, x, y, expected):
    move(expert, x, y, EDGE_DELAY - 1)
    assert corner(expert) == (7, 3)
    expert.turn(4 * EDGE_PERIOD + 100)
    assert corner(expert) == expected
    assert expert.run.machine.shell.idle > 100


def test_the_top_edge_does_not_scroll_a_board_that_is_only_wide(open_window):
    window = open_window(live("mines", size="30x10"))
    move(window, 40, 30)
    move(window, 40, -2, 100)
    assert corner(window) == (7, 0)


@pytest.mark.parametrize(
    "events",
    [
        holding("UP"),
        holding("ESCAPE") + holding("Z"),
        [(pygame.WINDOWLEAVE, {})],
        [(pygame.MOUSEBUTTONDOWN, {"pos": None, "button": 1})],
    ],
    ids=["key", "pause", "leave", "button"],
)
def test_a_mouse_that_was_left_at_an_edge_scrolls_nothing(expert, events):
    move(expert, 100, 30)
    for kind, fields in events:
        post(expert, (kind, fields | {"pos": place(expert, 100, 30)}))
    expert.turn(100)
    assert (corner(expert), expert.run.machine.covered) == ((7, 3), False)


def test_a_moving_mouse_keeps_the_panel_awake_and_wakes_it(expert):
    shell = expert.run.machine.shell
    bright = shell.light
    for x, idle, light in ((9, DIM_TICKS - 9, bright), (-3, DIM_TICKS, DIMMED)):
        shell.idle = idle
        expert.turn(2)
        assert shell.light == light
        move(expert, x, -9, 20)
        assert shell.light == bright
    shell.idle = SLEEP_TICKS
    expert.turn(2)
    assert shell.light == ASLEEP
    move(expert, 20, 20)
    assert any(expert.run.machine.picture())


def test_a_moving_mouse_does_not_put_off_a_menus_short_waits(expert):
    for x in range(20, 50):
        move(expert, x, 20)
    assert expert.run.machine.shell.idle > 90
