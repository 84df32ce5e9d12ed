import pytest

from monocade.games.snake.field import EAST, FOOD, FREE, NORTH, SOUTH, WALL, WEST
from monocade.games.snake.pilots import make_pilot
from monocade.games.snake.rules import CRASHED, STALLED
from tests.core.snake.duellists import results
from tests.core.snake.pilot_games import decide, duel, new_match, play_round

DIRECTIONS = {"^": NORTH, "<": WEST, "v": SOUTH, ">": EAST}


def staged(picture, **options):
    """Return a match with walls `#`, food `*`, player 0 as an arrow, and its rival `R`."""
    rows = picture.split()
    match = new_match(size=f"{len(rows[0])}x{len(rows)}", length=1, items="off", **options)
    field = match.field
    field.empty()
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            cell = field.cell(x, y)
            field.cells[cell] = {"#": WALL, "*": FOOD}.get(mark, FREE)
            if mark == "*":
                match.food = cell
            elif mark == "R":
                match.snakes[1].place(cell, WEST, 1)
            elif mark in DIRECTIONS:
                match.snakes[0].place(cell, DIRECTIONS[mark], 1)
    return match


def first_move(kind, picture, **options):
    return decide(make_pilot(kind, staged(picture, **options), 0))[0]


@pytest.mark.parametrize(
    ("picture", "direction"),
    [
        ("*.. .^. ...", NORTH),  # Ties go up, left, down, right.
        ("... .<. *..", WEST),
        ("... .>. ..*", SOUTH),
        ("... .>* ...", EAST),
        ("... *>. ...", NORTH),  # It cannot reverse.
        (".#* .^. ...", EAST),
        (".#* .># .#.", EAST),  # With no way out it goes straight on.
    ],
)
def test_greedy_takes_the_open_neighbour_nearest_the_food(picture, direction):
    assert first_move("greedy", picture) == direction


def test_greedy_circling_behind_a_wall_ends_the_game():
    match = staged("...#... ...#... .>.#.*. ...#... .......", pilot="greedy")
    assert play_round(match, ["greedy"]) == STALLED
    assert match.over


def test_greedy_dies_in_the_end():
    assert play_round(new_match(pilot="greedy", items="off"), ["greedy"]) == CRASHED


@pytest.mark.parametrize(("kind", "enters"), [("greedy", True), ("easy", False), ("hard", False)])
def test_only_greedy_follows_food_into_a_dead_end(kind, enters):
    picture = "........ ..##.... .>*#.... ..##.... ........ .......R"
    assert (first_move(kind, picture, players=2) == EAST) == enters


@pytest.mark.parametrize("kind", ["easy", "hard"])
def test_an_opponent_keeps_off_a_cell_that_the_rival_could_enter(kind):
    picture = "........ ........ ..>*R... ........ ........"
    assert first_move(kind, picture, players=2) in (NORTH, SOUTH)


@pytest.mark.parametrize(("top", "goes_on"), [("*.......", False), (".....*..", True)])
def test_cornered_easy_risks_a_cell_unless_that_is_the_rivals_way_to_the_food(top, goes_on):
    picture = f"{top} ..#..... ..>.R... ..#..... ........"
    assert (first_move("easy", picture, players=2) == EAST) == goes_on


# Of 40 rounds, those that the computer wins, draws and loses, and those that are still open.
@pytest.mark.parametrize(
    ("kind", "options", "expected"),
    [
        ("greedy", {}, (29, 0, 11, 0)),
        ("greedy", {"arena": "box"}, (25, 0, 15, 0)),
        ("greedy", {"arena": "quick", "walls": "wrap"}, (30, 2, 7, 1)),
        ("greedy", {"maze": "posts"}, (24, 1, 15, 0)),
        ("careful", {}, (10, 1, 29, 0)),
        ("careful", {"arena": "box", "maze": "posts"}, (15, 2, 23, 0)),
        ("spinner", {"longest": 600}, (1, 0, 2, 37)),
        ("spinner", {"arena": "box", "longest": 600}, (22, 7, 9, 2)),
    ],
)
def test_easy_is_beatable_seldom_draws_and_cannot_be_outwaited(kind, options, expected):
    assert results("easy", kind, range(40), **options) == expected


@pytest.mark.parametrize(("walls", "direction"), [("solid", SOUTH), ("wrap", WEST)])
def test_hard_takes_the_shortest_way_round_a_wall(walls, direction):
    picture = " ".join(["..#......."] * 3 + ["<.#.....*."] + ["." * 10] * 5 + ["......R..."])
    assert first_move("hard", picture, players=2, walls=walls) == direction


@pytest.mark.parametrize("player", [0, 1])
def test_hard_beats_greedy_in_nine_rounds_of_ten(player):
    kinds = ["hard", "greedy"] if player == 0 else ["greedy", "hard"]
    assert [duel(seed, kinds) for seed in range(20)].count(player) >= 18


def test_hard_beats_easy():
    assert [duel(seed, ["easy", "hard"], arena="box") for seed in range(20)].count(1) >= 16
