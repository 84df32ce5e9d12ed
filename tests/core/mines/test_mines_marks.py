"""The optional "?" mark."""

import random

import pytest

from monocade.games.mines import art
from monocade.games.mines.game import Mines
from monocade.games.mines.rules import FLAG, OPEN
from monocade.shell.session import Session
from monocade_emulator.testing import Player
from tests.core.mines.playing import (
    cells,
    choices,
    choose_row,
    mines,
    opened,
    press_at,
    ready_to_chord,
    records,
    shown_at,
    win,
)


@pytest.mark.parametrize(("options", "symbols"), [({}, "F#F#"), ({"marks": "on"}, "F?#F")])
def test_b_goes_round_the_marks_and_only_a_flag_counts(options, symbols):
    player = opened(**options)
    cell = min(mines(player))
    for symbol in symbols:
        press_at(player, cell, "b")
        player.wait(2)
        assert cell in cells(player, symbol)
        assert shown_at_rest(player, cell) == "#F***?".index(symbol) + art.COVERED
        assert player.report()["mines_left"] == 10 - (symbol == "F")


def shown_at_rest(player, cell):
    player.game.viewport.go(5, 5)
    player.wait(100)
    return shown_at(player, cell)


def ask(player, cell):
    press_at(player, cell, "b b")
    assert cell in cells(player, "?")


def test_a_mark_guards_nothing_and_the_record_stands():
    player = opened(marks="on")
    number, safe = ready_to_chord(player)
    ask(player, min(safe))
    press_at(player, number, "a")
    assert not cells(player, "?")
    before = player.report()["board"]
    press_at(player, min(safe), "b")
    assert player.report()["board"] == before
    ask(player, max(cells(player, "#") & mines(player)))
    win(player)
    assert (cells(player, "F"), records(player)) == (mines(player), ["classic"])


def test_a_marked_mine_goes_off():
    player = opened(marks="on")
    hit, *_, other = sorted(mines(player))
    ask(player, other)
    ask(player, hit)
    player.press("a")
    assert (player.game.state, shown_at_rest(player, other)) == ("lost", art.SHOWN_MINE)


def test_marks_show_again_after_a_power_cycle():
    flash = bytearray(b"\xff" * 4096)
    player = opened(storage=flash, marks="on")
    marked = {min(mines(player)), min(cells(player, "#") - mines(player))}
    for cell in marked:
        ask(player, cell)
    player.press("up up menu")
    choose_row(player, "Quit")
    again = Player(storage=flash)
    again.press("down a a")
    assert (cells(again, "?"), again.game.choices["marks"]) == (marked, "on")
    assert [shown_at_rest(again, cell) for cell in marked] == [art.QUESTION] * 2


def test_any_marks_are_saved_in_three_planes():
    options = {"size": "30x24", "mines": 150, "guessing": "on", "marks": "on"}
    player = opened(**options)
    game, dice, layout = player.game, random.Random(1), mines(player)
    for turn in range(1, 1501):
        cell = dice.randrange(30), dice.randrange(24)
        game.round.play(OPEN if turn % 9 == 0 and cell not in layout else FLAG, *cell)
        while game.round.field.spreading:
            game.round.field.spread()
        if turn % 100 == 0:
            saved = game.save()
            assert len(saved) == 9 + 3 * 96
            again = Session("mines", Mines, choices(**options), 0, saved).game
            assert again.report() == game.report()
    assert cells(player, "?") & layout
    assert cells(player, "?") - layout
