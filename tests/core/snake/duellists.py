"""Kinds of player that a person might be, and how their rounds against the computer end."""

from collections import Counter

from monocade.games.snake.field import SOLID
from monocade.games.snake.pilots import make_pilot
from monocade.games.snake.pilots.greedy import FAR, GreedyPilot
from monocade.games.snake.rules import CRASHED
from tests.core.snake.pilot_games import decide, new_match

LONGEST_ROUND = 3000  # Steps: six minutes at the default pace.


class Spinner:
    """Goes round the smallest loop that holds it, in the lane where it starts, and never looks."""

    def __init__(self, match, player):
        self.match = match
        self.snake = match.snakes[player]
        self.side = (self.snake.length + (not match.variant.tail_safe) + 1) // 2

    def think(self):
        side = max(self.side, 2)
        return self.snake.direction + (self.match.steps % side < 2) & 3


class Careful(GreedyPilot):
    """Heads for the food, but not into a gap shorter than itself, nor where the rival may go."""

    def cost(self, cell, direction):
        field = self._match.field
        rival = self._match.snakes[self._snake is self._match.snakes[0]]
        room = [cell]
        for here in room:
            if len(room) < self._snake.length:
                beside = [field.neighbour(here, way) for way in range(4)]
                room += [c for c in beside if field.cells[c] < SOLID and c not in room]
        danger = max(self._snake.length - len(room), 0)
        danger += cell in [self._target(rival, way) for way in range(4)]
        return FAR * danger + super().cost(cell, direction)


def _player(kind, match, player):
    own = {"spinner": Spinner, "careful": Careful}
    return own[kind](match, player) if kind in own else make_pilot(kind, match, player)


def round_against(strength, kind, seed, longest=LONGEST_ROUND, **options):
    """Return the computer's result: "won", "drawn", "lost", or "open" after `longest` steps."""
    match = new_match(seed, players="cpu", **options)
    players = [_player(kind, match, 0), _player(strength, match, 1)]
    while match.steps < longest:
        for snake, player in zip(match.snakes, players, strict=True):
            snake.turn(decide(player)[0])
        if match.step() >= CRASHED:
            return {1: "won", None: "drawn", 0: "lost"}[match.round_winner]
    return "open"


def results(strength, kind, seeds, **options):
    """Return how many rounds the computer won, drew and lost, and how many were still open."""
    counts = Counter(round_against(strength, kind, seed, **options) for seed in seeds)
    return tuple(counts[result] for result in ("won", "drawn", "lost", "open"))
