"""What a loss shows, and for how long."""

import copy
import random
from collections import Counter

import pytest

from monocade.games.mines import art
from monocade.games.mines.game import Mines
from monocade.games.mines.rules import MINE, NO_PROOF, SAFE
from monocade.input import A, Input
from tests.core.mines.playing import cells, choices, mines, opened, press_at, shown_at
from tests.core.mines.support import Position, cells_of, neighbours


def in_view(view, cell):
    return 0 <= cell[0] - view.left < view.columns and 0 <= cell[1] - view.top < view.rows


def on_show(player):
    return player.machine.shell.scene is player.machine.shell.play


def test_right_flags_stay_and_wrong_ones_are_crossed():
    player = opened()
    right, missed, *_, hit = sorted(mines(player))
    wrong = min(cells(player, "#") - mines(player))
    for cell, button in ((right, "b"), (wrong, "b"), (hit, "a")):
        press_at(player, cell, button)
    player.game.viewport.go(5, 5)
    player.wait(60)
    looks = [art.FLAGGED, art.WRONG_FLAG, art.SHOWN_MINE, art.HIT]
    shown = [shown_at(player, cell) for cell in (right, wrong, missed, hit)]
    assert shown == looks


def run(game, ticks, cell=None):
    keys = Input()
    if cell:
        game.viewport.go(*cell)
        keys.press(A)
    for _ in range(ticks):
        game.tick(keys)
        keys.next_tick()


def lose(game, rng, way):
    """Open some safe cells, then lose. Return the field as it last was, or None if it cannot."""
    field = game.round.field
    size = field.width, field.height
    layout = cells_of(field.mines)
    for _ in range(rng.randrange(12)):
        if safe := sorted(Position(field).covered - layout):
            run(game, 10, rng.choice(safe))
    position = Position(field)
    before = copy.deepcopy(field)
    if game.state != "playing":
        return None
    if way == "countdown":
        game.round.ticks = game.round.limit
    elif way == "open":
        run(game, 1, rng.choice(sorted(layout)))
    else:
        numbers = [
            cell for cell, (near, count) in position.numbers.items() if 0 < count < len(near)
        ]
        if not numbers:
            return None
        number = rng.choice(sorted(numbers))
        near = neighbours(number, *size) & position.covered
        for cell in [min(near - layout), *sorted(near & layout)[1:]]:
            field.toggle_flag(*cell)
        run(game, 1, number)
    run(game, 140)
    assert game.state == "lost"
    return before


def losses(way, games, **options):
    rng = random.Random(way)
    for seed in range(games):
        game = Mines(choices(countdown=999, **options), seed)
        run(game, 1, (3, 3))
        while game.state == "ready":
            run(game, 20)
        run(game, 10)
        if before := lose(game, rng, way):
            yield game, Position(before), game.view.looks.hint


@pytest.mark.parametrize("way", ["open", "chord", "countdown"])
@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_a_loss_points_at_a_cell_that_was_safe_and_shows_its_proof(way, level):
    checked = 0
    for game, before, hint in losses(way, 12, level=level):
        view = game.viewport
        cell, numbers = (hint.x, hint.y), cells_of(hint.numbers)
        assert (hint.verdict, cell) == (SAFE, (view.x, view.y))
        assert cell in before.covered
        assert not before.allows(cell, True, None if hint.counted else numbers)
        columns, rows = zip(cell, *numbers, strict=True)
        if max(columns) - min(columns) < 14 and max(rows) - min(rows) < 8:
            assert all(in_view(view, number) for number in numbers)
        assert game.view.status.message[:2] == ("BETTER", "MOVE")
        checked += 1
    assert checked > 8


def test_where_nothing_was_safe_it_tells_a_blunder_from_a_guess():
    verdicts = Counter()
    for game, before, hint in losses("open", 150, size="6x6", mines=12, guessing="on"):
        verdicts[hint.verdict] += 1
        (hit,) = cells_of(game.round.field.hit)
        if hint.verdict != SAFE:
            assert all(before.allows(cell, True) for cell in before.covered)
            assert before.allows(hit, False) == (hint.verdict == NO_PROOF)
            assert game.view.status.message[0] == ("MINE" if hint.verdict == MINE else "HAD TO")
        if hint.verdict == MINE:
            assert (hint.x, hint.y) == hit
    assert verdicts.keys() == {SAFE, MINE, NO_PROOF}


def test_cells_that_the_fatal_move_opened_are_shown_covered():
    hidden = 0
    for game, before, hint in losses("chord", 12, level="beginner"):
        for x, y in before.covered & cells_of(game.round.field.opened) - {(hint.x, hint.y)}:
            assert game.view._cells[y << 5 | x] == art.COVERED
            hidden += 1
    assert hidden


@pytest.mark.parametrize("button", ["a", "b"])
def test_a_loss_outlasts_mashing_and_stays_until_a_press(button):
    player = opened(level="expert")
    press_at(player, min(mines(player)), "a")
    for _ in range(4):
        player.wait(20)
        player.press(button)
    player.wait(2000)
    left = player.game.viewport.left
    player.press("left" if left else "right", 130)
    assert on_show(player)
    assert player.game.viewport.left != left
    player.press(button)
    assert not on_show(player)


def test_presses_that_keep_coming_get_through_after_a_second():
    player = opened()
    press_at(player, min(mines(player)), "a")
    player.press("a " * 6, 20)
    assert not on_show(player)
