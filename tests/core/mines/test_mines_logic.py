"""The dealer's promise and the hint's proofs, held against an exhaustive search."""

import random
from collections import Counter
from itertools import permutations

import pytest

from monocade.games.mines.field import MineField, total
from monocade.games.mines.rules import MINE, NO_PROOF, NONE_FOUND, SAFE, Hint
from monocade.games.mines.solver import dealer
from monocade.games.mines.solver import hint as hints
from tests.core.mines.support import Position, cells_of, clues, dealt, field_of, finish, settle


def search(field, x, y):
    return hints.HintSearch(field, x, y, clues())


def hint_for(field, x=0, y=0):
    return Hint(finish(search(field, x, y))[0], field)


def check(field, hint):
    position = Position(field)
    if hint.found:
        cell = hint.x, hint.y
        assert cell in position.covered
        numbers = None if hint.counted else cells_of(hint.numbers)
        assert position.allows(cell, hint.verdict == MINE, numbers)
        assert not position.allows(cell, hint.verdict == SAFE, numbers)
    elif hint.verdict == NO_PROOF:
        for cell in position.covered:
            assert position.allows(cell, True)
            assert cell in cells_of(field.flags) or position.allows(cell, False)


def follow_hints(field, rng):
    """Play until it is won or nothing is provable, checking every hint. Return their kinds."""
    kinds = Counter()
    while field.safe_left:
        hint = hint_for(field, rng.randrange(field.width), rng.randrange(field.height))
        check(field, hint)
        kinds[hint.verdict, hint.counted] += 1
        if not hint.found:
            break
        if hint.verdict == SAFE:
            field.open(hint.y, 1 << hint.x)
            settle(field)
        else:
            field.toggle_flag(hint.x, hint.y)
    return kinds


@pytest.mark.parametrize(
    ("shape", "boards"),
    [((10, 10, 10), 30), ((9, 9, 10), 20), ((16, 16, 40), 3), ((30, 16, 99), 1), ((7, 7, 18), 30)],
)
def test_forced_moves_clear_every_dealt_board(shape, boards):
    rng = random.Random(1)
    for seed in range(boards):
        field = dealt(shape, rng.randrange(shape[0]), rng.randrange(shape[1]), seed)
        follow_hints(field, rng)
        assert (field.safe_left, field.exploded) == (0, False)


def cleared_by_two_numbers_or_the_count(field):
    unknown, mines = Position(field).covered, set()
    while True:
        sums = [
            (cells & unknown, number - len(cells & mines))
            for cells, number in Position(field).numbers.values()
            if cells & unknown
        ]
        alone = [*sums, (set(unknown), field.mine_count - len(mines))]
        mined = [cells for cells, needed in alone if needed == len(cells)]
        safe = [cells for cells, needed in alone if not needed]
        for (one, more), (other, fewer) in permutations(sums, 2):
            if one & other and more - fewer == len(one - other):
                mined.append(one - other)
                safe.append(other - one)
        if not any(mined + safe):
            return not (field.safe_left or field.exploded)
        mines.update(*mined)
        unknown.difference_update(*mined, *safe)
        for x, y in set().union(*safe):
            field.open(y, 1 << x)


@pytest.mark.parametrize(("shape", "boards"), [((9, 9, 20), 40), ((30, 16, 99), 3)])
def test_a_dealt_board_needs_only_two_numbers_at_once_or_the_count(shape, boards):
    for seed in range(boards):
        assert cleared_by_two_numbers_or_the_count(dealt(shape, 4, 4, seed))
    plain = (dealt(shape, 4, 4, seed, guessing=True) for seed in range(boards))
    assert not all(map(cleared_by_two_numbers_or_the_count, plain))


def test_on_random_boards_each_hint_is_forced_and_none_is_missed():
    rng = random.Random(2)
    kinds = Counter()
    for seed in range(150):
        shape = rng.choice([(6, 6, 9), (7, 5, 7), (9, 4, 9), (5, 5, 6)])
        kinds += follow_hints(dealt(shape, 2, 2, seed, guessing=True), rng)
    for kind in [(SAFE, False), (SAFE, True), (MINE, False), (MINE, True), (NO_PROOF, False)]:
        assert kinds[kind], kind


@pytest.mark.parametrize("seed", range(12))
def test_a_dealt_board_stays_solvable_after_lucky_guesses(seed):
    rng = random.Random(seed)
    field = dealt((9, 7, 15), 4, 3, seed)
    for x, y in rng.sample(sorted(Position(field).covered - cells_of(field.mines)), 4):
        field.open(y, 1 << x)
    settle(field)
    follow_hints(field, rng)
    assert not field.safe_left


def test_the_checker_can_tell_a_guess_from_a_proof():
    assert Position(field_of("*# ..")).allows((0, 0), False)
    assert not Position(field_of("*. ..")).allows((0, 0), False)


def test_a_hint_shows_every_number_of_its_proof_and_no_other():
    hint = hint_for(field_of("#*#*# ....."), 2, 1)
    assert hint.verdict == SAFE
    assert len(cells_of(hint.numbers)) == 2


def test_a_wrong_flag_is_pointed_out_and_not_believed():
    hint = hint_for(field_of("..*f ...."))
    assert (hint.verdict, hint.x, hint.y) == (SAFE, 3, 0)


def test_boards_that_look_alike_get_the_same_hint():
    first, second = [finish(search(field_of(a), 0, 0))[0] for a in ("*# ..", "#* ..")]
    assert first == second
    assert Hint(first, field_of("*# ..")).verdict == NO_PROOF


def test_the_count_is_used_however_long_the_numbers_took(monkeypatch):
    monkeypatch.setattr(hints, "_CASE_SLICES", 5)
    rows = [".*" * 15 if y % 2 else "." * 30 for y in range(24)]
    field = field_of(" ".join(["#*" + rows[0][2:], "**" + rows[1][2:], *rows[2:]]))
    answer, slices = finish(search(field, 15, 12))
    hint = Hint(answer, field)
    assert slices > 5
    assert (hint.verdict, hint.counted, hint.x, hint.y) == (SAFE, True, 0, 0)


def test_a_hint_gives_up_in_time_on_a_position_with_too_many_cases():
    field = field_of(" ".join(["*##" * 10, "#.#" * 10, "##*" * 10] * 8).replace("#.##", "#.#."))
    answer, slices = finish(search(field, 0, 0))
    assert Hint(answer, field).verdict == NONE_FOUND
    assert slices <= 42


@pytest.mark.parametrize(("groups", "verdict"), [(24, NO_PROOF), (25, NONE_FOUND)])
def test_a_hint_keeps_only_so_many_groups_however_long_it_may_think(groups, verdict, monkeypatch):
    monkeypatch.setattr(hints, "_CASE_SLICES", 1000)
    guess, wall = ["FFFF", "F*#F", "F..F"], ["FFFF"] * 3
    blocks = [guess] * groups + [wall] * (28 - groups)
    rows = [
        "".join(block[y] for block in blocks[first : first + 7])
        for first in range(0, 28, 7)
        for y in range(3)
    ]
    assert hint_for(field_of(" ".join(rows))).verdict == verdict


@pytest.mark.parametrize("guessing", [False, True])
@pytest.mark.parametrize(
    "shape", [(10, 10, 10), (30, 24, 180), (30, 1, 3), (1, 24, 2), (4, 4, 7), (9, 9, 45)]
)
def test_the_count_is_exact_and_the_first_cell_opens_an_area(shape, guessing):
    width, height, mines = shape
    for seed, (x, y) in enumerate([(0, 0), (width - 1, height - 1), (width // 2, height // 2)]):
        field = dealt(shape, x, y, seed, guessing)
        assert total(field.mines) == mines
        assert field.number(x, y) == 0


def test_boards_differ_and_use_every_cell():
    boards = [frozenset(cells_of(dealt((10, 10, 10), 5, 5, seed).mines)) for seed in range(200)]
    assert len(set(boards)) == 200
    uses = Counter(cell for board in boards for cell in board)
    assert len(uses) == 91
    assert max(uses.values()) < 45  # 22 on average.


def test_the_dealer_gives_up_where_no_fair_board_exists():
    # Whichever of the far column's two cells is the mine, the numbers are the same.
    answer, slices = finish(dealer.Dealer(MineField(3, 2, 1), 0, 0, 0, False, clues()))
    assert answer == dealer.TOO_DENSE
    assert slices <= dealer.PATIENCE + 1
