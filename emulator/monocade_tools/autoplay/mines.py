"""Minesweeper played by its own hints, through the buttons and the menu that a player has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from monocade.game import PLAYING, WON
from monocade.games.mines.game import HINT, Mines
from monocade.games.mines.rules import SAFE
from monocade.input import A, B, Input

if TYPE_CHECKING:
    from monocade.options import Choices


def play(choices: Choices, seed: int) -> tuple[bool, int]:
    """Return whether the game was won, and how many cells were opened or flagged by a press.

    It never guesses: with `guessing=on`, a game in which nothing can be proved is not won.
    """
    game = Mines(choices, seed)
    keys = Input()
    _tap(game, keys, A)
    steps = 1
    while game.state == PLAYING:
        game.resume(HINT)
        _wait(game, keys)
        hint = game.view.looks.hint
        if hint is None or not hint.found:
            break
        _tap(game, keys, A if hint.verdict == SAFE else B)
        steps += 1
    return game.state == WON, steps


def _tap(game: Mines, keys: Input, button: int) -> None:
    keys.press(button)
    keys.release(button)
    game.tick(keys)
    keys.next_tick()
    _wait(game, keys)


def _wait(game: Mines, keys: Input) -> None:
    while game.searches.running or game.round.field.spreading:
        game.tick(keys)
