import copy
import itertools

import pytest

from monocade.games.snake.field import FOOD, FREE, SOLID
from monocade.games.snake.options import ARENAS, MAZES
from monocade.games.snake.pilots import make_pilot, search
from monocade.games.snake.pilots.lanes import Lanes
from monocade.games.snake.rules import REACHED_GOAL
from monocade.options import OptionError
from tests.core.snake.pilot_games import (
    TABLE_RULES,
    decide,
    new_match,
    play_round,
    sweep_options,
    variant_of,
)


def lanes_of(match):
    lanes = Lanes(match.field)
    while not lanes.ready:
        lanes.build()
    return lanes


def body_of(match):
    snake = match.snakes[0]
    return [snake.segment(behind) for behind in reversed(range(snake.length))]


class Invariant:
    """Checks before every step that the route is clear and leaves the body on a Hamiltonian cycle.

    It builds the cycle itself, from the lanes and the real snake, and verifies it on the field.
    """

    def __init__(self, match):
        self.match = match
        field = match.field
        self.neighbours = {
            cell: {field.neighbour(cell, direction) for direction in range(4)}
            for cell, content in enumerate(field.cells)
            if not SOLID <= content < 32
        }
        self.proven = None

    def __call__(self, pilot, calls):
        snake = self.match.snakes[0]
        route = pilot.route[pilot.played : pilot.planned + 1]
        assert self.match.field.neighbour(snake.head, snake.facing()) == route[0]
        body = body_of(self.match)
        for cell in route:
            assert cell in self.neighbours[body[-1]]
            assert cell in self.neighbours
            assert cell not in body
            body.append(cell)
            if cell != self.match.food:
                del body[0]
        assert self.match.food not in route[:-1]
        if body != self.proven:
            self.check_cycle(pilot.trail.lanes, body)
            self.proven = body

    def check_cycle(self, lanes, body):
        after = cycle_along(lanes, body)
        assert [after[cell] for cell in body[:-1]] == body[1:]
        cell = body[0]
        seen = set()
        while cell not in seen:
            seen.add(cell)
            assert after[cell] in self.neighbours[cell]
            cell = after[cell]
        assert cell == body[0]
        assert seen == set(self.neighbours)


def cycle_along(lanes, body):
    """Return each cell's successor: join blocks where the body crosses, then where it allows."""
    blocks = [entry >> 4 for entry in lanes.tables[0]]
    inner, outer = ([lanes.exit(kind, cell) for cell in range(len(blocks))] for kind in (0, 1))
    before = {inner[cell]: cell for cell in range(len(inner)) if blocks[cell]}
    after = {cell: inner[cell] for cell in before.values()}
    moves = dict(itertools.pairwise(body))
    leaders = {}

    def leader(block):
        while block in leaders:
            leaders[block] = leaders.get(leaders[block], leaders[block])
            block = leaders[block]
        return block

    crossed = [cell for cell in moves if moves[cell] != inner[cell]]
    for cell in crossed + [cell for cell in after if outer[cell] != inner[cell]]:
        partner = before[outer[cell]]
        passed = inner[cell] == moves.get(cell) or inner[partner] == moves.get(partner)
        if not passed and leader(blocks[cell]) != leader(blocks[partner]):
            leaders[leader(blocks[cell])] = leader(blocks[partner])
            after[cell] = outer[cell]
            after[partner] = outer[partner]
    return after


def fill(seed=0, **options):
    match = new_match(seed, **{"pilot": "perfect", **options})
    invariant = Invariant(match)
    invariant.check_cycle(lanes_of(match), body_of(match))
    assert play_round(match, ["perfect"], invariant) == REACHED_GOAL
    assert match.snakes[0].length == match.variant.goal
    return match


def test_the_check_rejects_a_body_that_cuts_off_a_corner():
    match = new_match(size="6x6", pilot="perfect")
    lanes = lanes_of(match)
    path = [(0, 0), (0, 1), (1, 1), (2, 1), (3, 1), (3, 0)]
    body = [match.field.cell(x, y) for x, y in path]
    Invariant(match).check_cycle(lanes, body[:-1])
    with pytest.raises(AssertionError):
        Invariant(match).check_cycle(lanes, body)


@pytest.mark.parametrize("walls", ["solid", "wrap"])
def test_every_small_size_and_start_is_filled_or_has_no_cycle(walls):
    for width, height in itertools.product(range(2, 8), repeat=2):
        for length in range(1, width // 2 + 2):
            options = {"size": f"{width}x{height}", "length": length, "walls": walls}
            try:
                variant_of(pilot="perfect", **options)
            except OptionError:
                # Two columns have such cycles only through the walls, where the lanes do not go.
                if width * height <= 25 and (width, walls) != (2, "wrap"):
                    assert not has_cycle(new_match(**options)), options
            else:
                fill(width + length, tail="fatal", **options)


@pytest.mark.parametrize("walls", ["solid", "wrap"])
def test_the_longest_start_lies_along_a_cycle_at_any_size(walls):
    for width, height in itertools.product([*range(2, 14), 52], [*range(2, 14), 31]):
        for length in (1, 2, width // 2 + 1):
            try:
                match = new_match(
                    pilot="perfect", size=f"{width}x{height}", length=length, walls=walls
                )
            except OptionError:
                continue
            Invariant(match).check_cycle(lanes_of(match), body_of(match))


def has_cycle(match):
    """Tell, by trying every path, whether a Hamiltonian cycle runs along the starting snake."""
    field = match.field
    snake = match.snakes[0]
    free = {cell for cell, content in enumerate(field.cells) if content < SOLID}

    def closes(cell):
        onward = {field.neighbour(cell, direction) for direction in range(4)}
        if not free:
            return snake.tail in onward
        for step in onward & free:
            free.remove(step)
            if closes(step):
                return True
            free.add(step)
        return False

    return closes(snake.head)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"size": "9x7"}, "9x7.*an even side or wrapping walls"),
        ({"size": "2x6"}, "2x6.*length 1"),
        ({"size": "8x3"}, "8x3.*length 2 or wrapping walls"),
        ({"size": "10x3", "length": 2}, "10x3.*length 1 or wrapping walls"),
    ],
)
def test_a_size_without_a_cycle_is_refused_with_the_reason(options, reason):
    with pytest.raises(OptionError, match=reason):
        variant_of(pilot="perfect", **options)


def test_the_default_game_is_filled():
    assert fill().snakes[0].length == 420


@pytest.mark.parametrize("arena", sorted(set(ARENAS) - {"pocket"}))
def test_every_arena_keeps_the_invariant(arena):
    fill(arena=arena, goal="auto" if arena == "box" else 40)


@pytest.mark.parametrize("maze", MAZES)
def test_every_maze_keeps_the_invariant(maze):
    fill(maze=maze, goal="fill" if maze == "hooks" else 80)


@pytest.mark.parametrize("seed", range(5, 45))
def test_a_share_of_the_no_loss_sweep(seed):
    fill(seed, **sweep_options(seed))


@pytest.mark.parametrize("nodes", [1, 2, 5, 20])
@pytest.mark.parametrize("size", ["8x8", "7x6", "5x5"])
def test_it_wins_however_little_it_searches(monkeypatch, size, nodes):
    monkeypatch.setattr(search, "_MAX_NODES", nodes)
    fill(size=size, walls="wrap", **TABLE_RULES)


@pytest.mark.parametrize("place", [min, max])
@pytest.mark.parametrize("size", ["10x10", "9x8", "8x9"])
def test_it_wins_when_food_is_always_nearest_or_farthest(size, place):
    match = new_match(pilot="perfect", size=size, **TABLE_RULES)
    field = match.field

    def distance(cell):
        x, y = field.position(cell)
        head_x, head_y = field.position(match.snakes[0].head)
        return abs(x - head_x) + abs(y - head_y)

    def hostile_cell(_random):
        free = [cell for cell, content in enumerate(field.cells) if content == FREE]
        return place(free, key=distance, default=0)

    field.random_free_cell = hostile_cell
    assert play_round(match, ["perfect"], Invariant(match)) == REACHED_GOAL
    assert FOOD not in field.cells


def test_it_beats_the_best_desktop_pilot_on_10x10():
    matches = [new_match(seed, pilot="perfect", size="10x10", **TABLE_RULES) for seed in range(40)]
    for match in matches:
        assert play_round(match, ["perfect"]) == REACHED_GOAL
    assert sum(match.steps for match in matches) / len(matches) < 1000


def test_no_move_takes_more_calls_than_the_default_pace_has_ticks():
    calls = []
    play_round(new_match(3, pilot="perfect"), ["perfect"], lambda _, count: calls.append(count))
    assert max(calls[1:]) == 11
    assert calls[0] <= 30  # The lanes are built before the first.


def test_it_needs_no_random_generator_and_leaves_the_match_alone():
    match = new_match(pilot="perfect", size="10x10")
    pilot = make_pilot("perfect", match, 0)
    random = match.random
    while not match.over:
        cells = bytes(match.field.cells)
        match.random = match.items._random = None
        direction, _ = decide(pilot)
        assert match.field.cells == cells
        match.random = match.items._random = random
        match.snakes[0].turn(direction)
        match.step()
    assert match.round_winner == 0


def test_a_copy_made_in_the_middle_of_a_search_plays_the_same():
    def finish(match, pilot):
        heads = []
        while not match.over:
            match.snakes[0].turn(decide(pilot)[0])
            match.step()
            heads.append(match.snakes[0].head)
        return heads

    match = new_match(pilot="perfect", size="12x10")
    pilot = make_pilot("perfect", match, 0)
    while (direction := pilot.think()) is not None or match.steps < 300:
        if direction is not None:
            match.snakes[0].turn(direction)
            match.step()
    twin = copy.deepcopy((match, pilot))
    assert finish(*twin) == finish(match, pilot)


@pytest.mark.parametrize("arena", ["pocket", "classic", "wide"])
def test_a_short_snake_never_circles_on_its_way_to_far_food(arena):
    for seed in range(25):
        match = new_match(seed, arena=arena, pilot="perfect", items="off")
        pilot = make_pilot("perfect", match, 0)
        while match.snakes[0].length < 12:
            match.snakes[0].turn(decide(pilot)[0])
            match.step()
            assert match.steps - match.food_since < 2 * (match.field.width + match.field.height)
