"""Games played by pilots, for their tests and their benchmark."""

import random

from monocade.games.snake.options import ARENAS, MAZES, SNAKE_OPTIONS, checked_variant
from monocade.games.snake.pilots import make_pilot
from monocade.games.snake.rules import CRASHED, Match
from monocade.options import OptionError
from monocade.rng import Random
from monocade.storage.choices import choose

TABLE_RULES = {"length": 1, "tail": "fatal", "items": "off", "goal": "fill"}


def variant_of(**options):
    return checked_variant(
        choose(SNAKE_OPTIONS, {name: str(value) for name, value in options.items()})
    )


def new_match(seed=0, **options):
    return Match(variant_of(**options), Random(seed))


def decide(pilot):
    """Return a pilot's next direction, and the number of calls that it took."""
    calls = 1
    while (direction := pilot.think()) is None:
        calls += 1
    return direction, calls


def play_round(match, kinds, watch=None):
    """Play to the end of the round. `watch(pilot, calls)` is called before each step."""
    pilots = [make_pilot(kind, match, player) for player, kind in enumerate(kinds)]
    while True:
        for snake, pilot in zip(match.snakes, pilots, strict=True):
            direction, calls = decide(pilot)
            snake.turn(direction)
            if watch:
                watch(pilot, calls)
        outcome = match.step()
        if outcome >= CRASHED:
            return outcome


def duel(seed, kinds, **options):
    """Return the player that wins one round, or None for a draw."""
    match = new_match(seed, pilot="greedy", players="cpu", **options)
    play_round(match, kinds)
    return match.round_winner


def sweep_options(seed):
    """Return one game of the no-loss sweep: 0.5% arenas, 2% mazes, the rest up to 12x12."""
    pick = random.Random(seed)
    while True:
        options = {
            "pilot": "perfect",
            "walls": pick.choice(["solid", "wrap"]),
            "tail": pick.choice(["safe", "fatal"]),
            "goal": "fill",
            "length": pick.randint(1, 5),
            "items": pick.choice(["on", "off"]),
        }
        if seed % 200 < 1:
            options["arena"] = pick.choice(sorted(ARENAS))
        elif seed % 200 < 5:
            options["maze"] = pick.choice(MAZES)
        else:
            options["size"] = f"{pick.randint(2, 12)}x{pick.randint(2, 12)}"
        try:
            variant_of(**options)
        except OptionError:
            continue
        return options
