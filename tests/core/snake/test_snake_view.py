import copy
import random

import pytest

from monocade import sound
from monocade.display.drawing import Screen
from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.field import BONUS, GAPING, HEAD, LIFE, PLAYERS, SLOW
from monocade.games.snake.options import ARENAS, MAZES
from monocade.games.snake.tiles.art import cell_tiles
from monocade_emulator.machine.machine import text_art
from monocade_emulator.testing import Player
from tests.core.snake.playing import PADS, put_food, session_of, snake, tap

LAYOUTS = [{"arena": arena} for arena in ARENAS]
LAYOUTS += [{"arena": arena, "maze": maze} for arena in ("pocket", "box") for maze in MAZES]


def drawn(game):
    screen = Screen()
    copy.deepcopy(game).draw(screen)
    return screen


def lit(screen):
    rows = text_art(screen.back)
    return {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}


def arena_without_words(game):
    bare = copy.deepcopy(game)
    bare.show()
    bare.view.names = ()
    left, top, right, bottom = bare.view._walls
    return {(x, y) for x, y in lit(drawn(bare)) if left <= x <= right and top <= y <= bottom}


@pytest.mark.parametrize("players", [1, "cpu"])
@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_no_word_hides_anything_and_the_count_is_always_shown(layout, players):
    if layout["arena"] == "wide":
        players = 1
    for seed in range(5):
        session = session_of(layout | {"players": players}, seed)
        game = session.game
        assert arena_without_words(game) <= lit(drawn(game))
        game.state = "playing"
        game._phase = 0
        game.resume("")
        counts = []
        for _ in range(3):
            counts.append(lit(drawn(game)))
            assert arena_without_words(game) <= counts[-1]
            for _ in range(35):
                session.tick()
        assert counts[0] != counts[1] != counts[2]


@pytest.mark.parametrize("layout", [one for one in LAYOUTS if one["arena"] != "wide"], ids=str)
def test_the_snakes_are_named_before_a_round(layout):
    game = session_of(layout | {"players": 2}, 1).game
    game.show()
    game.draw(Screen())
    assert len(game.view._written) == 2


@pytest.mark.parametrize(
    "options",
    [
        {"pilot": "perfect", "size": "8x6"},
        {"pilot": "perfect", "size": "7x5", "walls": "wrap", "length": 1},
        {"pilot": "perfect", "size": "8x14"},
        {"pilot": "greedy", "walls": "wrap"},
        {"pilot": "greedy", "arena": "classic", "items": "on"},
        {"pilot": "greedy", "size": "63x28"},
        {"pilot": "greedy", "arena": "box", "maze": "posts", "items": "on"},
        {"pilot": "greedy", "players": "cpu", "strength": "hard", "size": "12x14"},
        {"size": "30x14", "walls": "wrap"},
        {"size": "40x28", "walls": "wrap"},
        {"size": "6x6", "walls": "wrap", "players": 2},
    ],
    ids=str,
)
def test_drawing_the_changes_gives_the_picture_of_drawing_it_all(options):
    pick = random.Random(1)
    session = session_of(options, 3)
    game = session.game
    screen = Screen()
    game.draw(screen)
    for tick in range(1500):
        if pick.random() < 0.1:
            tap(session, pick.choice(pick.choice(PADS)))
        if tick == 300:
            game.resume("")
        session.tick()
        if game.changed and pick.random() < 0.7:
            game.changed = False
            game.draw_changes(screen)
            if pick.random() < 0.25:
                assert text_art(screen.back) == text_art(drawn(game).back)


@pytest.mark.parametrize(("size", "player"), [(4, 0), (4, 1), (5, 0), (5, 1)])
@pytest.mark.parametrize("part", [HEAD, GAPING])
def test_a_head_and_its_neck_look_the_same_in_every_direction(size, player, part):
    tiles = cell_tiles(size, 2)
    code = PLAYERS[player]
    shapes = set()
    for direction, (across, down) in enumerate([(0, 1), (1, 0), (0, -1), (-1, 0)]):
        cells = [(tiles[code + part + direction], 0), (tiles[code + 5 * direction], size)]
        points = {
            (2 * (x + across * far) - size + 2, 2 * (y + down * far) - size + 2)
            for tile, far in cells
            for x in range(size)
            for y in range(size)
            if tile[x] >> y & 1
        }
        for _ in range(direction):
            points = {(-y, x) for x, y in points}
        shapes.add(frozenset(point for point in points if point[1] <= 2 * size))
    assert len(shapes) == 1


def test_it_gapes_at_the_food_swallows_it_and_shows_the_points():
    player = snake(walls="wrap")
    put_food(player, 19, 7)
    player.press("right")
    player.assert_shows("##.. #.#. ##..", x=68, y=36)
    player.wait(12)
    player.assert_shows("###. #... ###.", x=72, y=36)
    player.wait(36)
    assert player.report()["score"] == 1
    player.assert_shows(
        """
        .....#....
        .#..##....
        ###..#....
        .#...#....
        ....###...
        ..........
        ..........
        ##########
        #####..##.
        #####..###
        .....##...
        """,
        x=76,
        y=29,
    )
    player.wait(12 * 5)
    assert "#" not in "".join(row[70:95] for row in player.rows()[26:35])


def test_the_wall_gives_way_under_a_snake_in_the_last_row():
    player = snake()
    player.press("down")
    player.wait(12 * 5)
    player.press("right")
    player.wait(12 * 6)
    player.assert_shows(
        """
        ......############....
        ....#############.#...
        ......############....
        ####................##
        """,
        x=72,
        y=60,
    )


@pytest.mark.parametrize("kind", [LIFE, SLOW, BONUS])
@pytest.mark.parametrize("arena", ["pocket", "classic", "box"])
def test_an_item_is_its_icon(arena, kind):
    game = session_of({"arena": arena, "items": "on"}, 1).game
    before = lit(drawn(game))
    items = game.match.items
    items.kind, items.cell, items.left = kind, game.match.field.cell(1, 8), 9
    game.match.field.cells[items.cell] = kind
    left, top = game.view.x_of(items.cell) - 2, game.view.y_of(items.cell) - 2
    icon = {(left + x, top + y) for x in range(5) for y in range(5) if ITEM_ICONS[kind][x] >> y & 1}
    assert lit(drawn(game)) - before == icon
    assert len(icon) > 12


def test_the_smallest_food_is_a_bright_diamond():
    player = Player("snake", arena="wide", seed=3)
    view, food = player.game.view, player.game.match.food
    player.assert_shows("..#.. .###. ##### .###. ..#..", view.x_of(food) - 2, view.y_of(food) - 2)


def test_pressing_backwards_at_the_start_is_answered():
    player = snake()
    before = player.rows()
    player.press("left")
    assert player.rows() != before
    assert player.machine.shell.speaker.frequency == sound.REFUSE[0]


def test_passing_the_record_is_cheered_once():
    player = snake(walls="wrap")
    player.game.console.best = 1
    cheers = []
    for x in (16, 17, 18):
        put_food(player, x, 7)
        player.press("right")
        player.wait(10)
        cheers.append(player.game.view.popup == b"RECORD!")
    assert (cheers, player.game.view.best) == ([False, True, False], 3)


@pytest.mark.parametrize("pilot", ["greedy", "perfect"])
def test_the_dots_are_where_the_pilot_then_goes(pilot):
    session = session_of({"pilot": pilot, "items": "off"}, 5)
    game = session.game
    match = game.match
    while game.view.course.plan < 1 << 8:
        session.tick()
    start = match.steps
    game.draw(Screen())
    dots = [cell for cell in game.view.course._dots if cell]
    assert {(game.view.x_of(cell), game.view.y_of(cell)) for cell in dots} <= lit(drawn(game))
    while match.steps < start + len(dots):
        session.tick()
    assert len(dots) > 3
    assert [match.snakes[0].segment(behind) for behind in range(len(dots))] == dots[::-1]
