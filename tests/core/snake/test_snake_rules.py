import copy
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocade.games.snake.field import (
    BONUS,
    EAST,
    FOOD,
    FREE,
    LIFE,
    NORTH,
    SLOW,
    SOLID,
    SOUTH,
    WALL,
    WEST,
    SnakeField,
)
from monocade.games.snake.options import MAZES, SNAKE_OPTIONS, STEP_TICKS, checked_variant
from monocade.games.snake.rules import ATE, CRASHED, MOVED, REACHED_GOAL, TOOK_ITEM, Match
from monocade.options import OptionError
from monocade.rng import Random
from monocade.storage.choices import choose

VECTORS = {NORTH: (0, -1), WEST: (-1, 0), SOUTH: (0, 1), EAST: (1, 0)}


def variant(**options):
    return checked_variant(
        choose(SNAKE_OPTIONS, {name: str(value) for name, value in options.items()})
    )


def match_of(seed=0, **options):
    return Match(variant(**options), Random(seed))


def body(snake):
    return [snake.field.position(snake.segment(i)) for i in range(snake.length)]


def move_food(match, x, y):
    match.field.cells[match.food] = FREE
    match.food = match.field.cell(x, y)
    match.field.cells[match.food] = FOOD


def reference_step(bodies, directions, food, rules):
    """The rules on plain lists. Returns the new bodies, and who crashed."""
    heads = []
    for cells, direction in zip(bodies, directions, strict=True):
        x, y = (a + b for a, b in zip(cells[0], VECTORS[direction], strict=True))
        heads.append((x % rules.width, y % rules.height) if rules.wrap else (x, y))
    rests = [b if head == food else b[:-1] for b, head in zip(bodies, heads, strict=True)]
    taken = {cell for cells in (rests if rules.tail_safe else bodies) for cell in cells}
    swapped = len(heads) == 2 and heads == [bodies[1][0], bodies[0][0]]
    crashed = [
        not (0 <= x < rules.width and 0 <= y < rules.height)
        or (x, y) in taken
        or heads.count((x, y)) > 1
        or swapped
        for x, y in heads
    ]
    moved = [[head, *rest] for head, rest in zip(heads, rests, strict=True)]
    return bodies if any(crashed) else moved, crashed


@given(
    st.sampled_from(["2x2", "4x2", "3x3", "4x4", "5x4", "6x5"]),
    st.sampled_from(["solid", "wrap"]),
    st.sampled_from(["safe", "fatal"]),
    st.sampled_from([1, 2]),
    st.sampled_from(["auto", 1]),
    st.randoms(use_true_random=True),
)
def test_the_rules_match_a_plain_model(size, walls, tail, players, length, chance):
    options = {"size": size, "walls": walls, "tail": tail, "players": players, "length": length}
    match = match_of(chance.randrange(1000), items="off", **options)
    field = match.field
    for _ in range(300):
        bodies = [body(snake) for snake in match.snakes]
        food = field.position(match.food)
        for _ in range(3):  # Mostly moves that live, so that the snakes grow.
            ways = [(snake.direction + chance.randint(-1, 1)) % 4 for snake in match.snakes]
            expected, crashed = reference_step(bodies, ways, food, match.variant)
            if not any(crashed):
                break
        for snake, way in zip(match.snakes, ways, strict=True):
            snake.turn(way)
        outcome = match.step()
        assert [body(snake) for snake in match.snakes] == expected
        assert (outcome == CRASHED) == any(crashed)
        assert [snake.crashed for snake in match.snakes] == crashed
        for snake, cells in zip(match.snakes, expected, strict=True):
            marked = {field.position(i) for i, c in enumerate(field.cells) if c & snake.code}
            assert (marked, field.position(snake.tail)) == (set(cells), cells[-1])
        full = sum(map(len, expected)) == field.area
        assert (outcome == REACHED_GOAL) == full
        assert field.cells.count(FOOD) == (not full)
        if outcome >= CRASHED:
            match.next_round()


@pytest.mark.parametrize(
    ("arena", "facts"),
    [
        ("pocket", (30, 14, 4, 1, 120, True, 420, 4, True)),
        ("classic", (33, 18, 2, 3, 200, False, 594, 3, False)),
        ("quick", (28, 18, 5, 1, 100, True, 504, 3, False)),
        ("wide", (48, 23, 5, 1, 200, False, 1104, 2, False)),
        ("box", (10, 10, 5, 1, 150, False, 20, 5, False)),
    ],
)
def test_the_arenas(arena, facts):
    v = variant(arena=arena)
    step_ms = 10 * STEP_TICKS[v.speed - 1]
    assert (v.width, v.height, v.length, v.points, step_ms) == facts[:5]
    assert (v.tail_safe, v.goal, v.cell_size, v.items) == facts[5:]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"size": "64x10"}, "outside"),
        ({"size": "53x29"}, "outside"),
        ({"size": "1x9"}, "outside"),
        ({"size": "999999x999999"}, "outside"),
        ({"arena": "wide", "items": "on"}, "too small for items"),
        ({"arena": "wide", "players": 2}, "too small for two players"),
        ({"arena": "quick", "maze": "bars"}, "pocket"),
        ({"size": "20x14", "maze": "bars"}, "pocket"),
        ({"length": 0}, "1 to 16"),
        ({"length": 17}, "1 to 16"),
        ({"goal": 4}, "5 to 420"),
        ({"goal": 421}, "5 to 420"),
        ({"pilot": "perfect", "players": "cpu"}, "alone"),
    ],
)
def test_impossible_choices_are_refused_with_the_reason(options, reason):
    with pytest.raises(OptionError, match=reason):
        variant(**options)


@pytest.mark.parametrize("name", MAZES)
@pytest.mark.parametrize(("arena", "width", "height"), [("pocket", 30, 14), ("box", 10, 10)])
def test_a_maze_is_fair_connected_and_clear_of_the_starting_lane(name, arena, width, height):
    match = match_of(arena=arena, maze=name)
    field = match.field
    walls = {field.position(cell) for cell, content in enumerate(field.cells) if content == WALL}
    turned = {(width - 1 - x, height - 1 - y) for x, y in walls}
    assert walls == turned == {(x ^ 1, y ^ 1) for x, y in walls} != set()
    assert not {y for _, y in walls} & {height // 2 - 1, height // 2}
    unseen = {(x, y) for x in range(width) for y in range(height)} - walls
    assert len(unseen) == field.area == match.variant.area
    reached = [unseen.pop()]
    for x, y in reached:
        found = unseen & {(x + dx, y + dy) for dx, dy in VECTORS.values()}
        unseen -= found
        reached += found
    assert not unseen


@pytest.mark.parametrize(
    ("turns", "heads"),
    [
        ([WEST], [(16, 7), (17, 7), (18, 7)]),
        ([NORTH, WEST], [(15, 6), (14, 6), (13, 6)]),
        ([NORTH, SOUTH], [(15, 6), (15, 5), (15, 4)]),
        ([EAST, NORTH, NORTH, WEST, SOUTH], [(15, 6), (14, 6), (13, 6)]),
    ],
)
def test_turns_queue_two_deep_and_never_reverse(turns, heads):
    match = match_of()
    for turn in turns:
        match.snakes[0].turn(turn)
    for head in heads:
        assert match.step() == MOVED
        assert body(match.snakes[0])[0] == head


def test_food_is_uniform_over_the_free_cells_with_one_draw():
    field = SnakeField(30, 14, False)
    for x in range(30):
        for y in range(14):
            field.cells[field.cell(x, y)] = WALL if (x * y) % 97 != 5 else FREE
    free = [cell for cell, content in enumerate(field.cells) if content == FREE]
    random, twin = Random(1), Random(1)
    draws = [field.random_free_cell(random) for _ in range(500)]
    assert draws == [free[twin.below(len(free))] for _ in range(500)]
    assert set(Counter(draws)) == set(free)
    for cell in free:
        field.cells[cell] = WALL
    assert field.random_free_cell(random) == 0


def with_item(kind, x=16):
    match = match_of()
    move_food(match, 0, 0)
    items = match.items
    items.kind, items.cell, items.left = kind, match.field.cell(x, 7), items.lifetime
    match.field.cells[items.cell] = kind
    return match


def test_an_item_comes_after_four_foods_and_goes_when_its_time_is_up():
    match = match_of(walls="wrap")
    for x in range(16, 20):
        assert not match.items.cell
        move_food(match, x, 7)
        assert match.step() == ATE
    cell = match.items.cell
    move_food(match, 0, 0)
    assert match.field.position(cell)[1] != 7
    for _ in range(44):
        assert LIFE <= match.field.cells[cell] < SOLID
        match.step()
    assert (match.field.cells[cell], match.items.cell) == (FREE, 0)


@pytest.mark.parametrize(("x", "score"), [(16, 9), (29, 7)])
def test_a_bonus_is_worth_more_the_sooner_it_is_eaten(x, score):
    match = with_item(BONUS, x)
    while match.step() != TOOK_ITEM:
        pass
    assert (match.scores, match.snakes[0].length) == ([score], 4)


def test_a_slow_down_wears_off():
    match = with_item(SLOW)
    match.step()
    steps = match.slow_steps
    match.step()
    assert match.slow_steps == steps - 1 > 30


def test_an_extra_life_keeps_the_score_and_restarts_in_the_lane():
    match = with_item(LIFE)
    move_food(match, 20, 7)
    for over in (False, True):
        while match.step() < CRASHED:
            pass
        assert match.over == over
        assert match.scores[0] >= 1
        match.next_round()
        assert body(match.snakes[0]) == [(15, 7), (14, 7), (13, 7), (12, 7)]


def test_the_last_free_cell_goes_to_the_food_and_not_to_an_item():
    match = match_of(size="2x2", length=2)
    move_food(match, 1, 0)
    match.items.kind, match.items.cell, match.items.left = BONUS, match.field.cell(0, 0), 9
    match.field.cells[match.items.cell] = BONUS
    outcomes = []
    for way in (NORTH, WEST):
        match.snakes[0].turn(way)
        outcomes.append(match.step())
    assert outcomes == [ATE, REACHED_GOAL]


@pytest.mark.parametrize("arena", ["pocket", "classic", "quick", "box"])
def test_two_snakes_start_as_mirror_images(arena):
    match = match_of(arena=arena, players=2)
    width, height = match.field.width, match.field.height
    first, second = (body(snake) for snake in match.snakes)
    assert second == [(width - 1 - x, height - 1 - y) for x, y in first]


def test_a_match_goes_to_the_first_with_three_rounds_and_draws_count_for_nobody():
    match = match_of(players=2, items="off")
    for loser in (None, 0, 1, 0, 0):
        assert not match.over
        match.next_round()
        if loser is not None:
            match.snakes[loser].turn(NORTH)
        while match.step() < CRASHED:
            pass
    assert (match.over, match.rounds, match.round_winner) == (True, [1, 3], 1)


def test_a_copy_of_a_match_goes_its_own_way():
    match = match_of()
    twin = copy.deepcopy(match)
    twin.step()
    assert body(match.snakes[0])[0] == (15, 7) != body(twin.snakes[0])[0]
