"""Snake played by its pilots on the bare rules, with no ticks and no drawing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from monocade.games.snake.options import checked_variant
from monocade.games.snake.pilots import make_pilot
from monocade.games.snake.rules import CRASHED, Match
from monocade.options import OptionError
from monocade.rng import Random

if TYPE_CHECKING:
    from monocade.options import Choices


def play(choices: Choices, seed: int) -> tuple[bool, int]:
    """Return whether the first snake won, and the steps made. It is the game of `play --seed`.

    With no pilot chosen, the perfect one plays alone and the greedy one against the computer.
    """
    if choices["players"] == 2:
        raise OptionError("autoplay has nobody to be player 2: use players=cpu")
    if choices["pilot"] == "off":
        choices = {**choices, "pilot": "perfect" if choices["players"] == 1 else "greedy"}
    match = Match(checked_variant(choices), Random(seed))
    kinds = match.variant.pilots
    seats = [(match.snakes[p], make_pilot(kind, match, p)) for p, kind in enumerate(kinds) if kind]
    while True:
        for snake, pilot in seats:
            while (direction := pilot.think()) is None:
                pass
            snake.turn(direction)
        if match.step() >= CRASHED:
            if match.over:
                return match.round_winner == 0, match.steps
            match.next_round()
