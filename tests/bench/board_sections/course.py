"""A winding course that a snake of nearly any length can follow, and driving a `Twin` along it."""

import random
from pathlib import Path

from monocade.games.snake.field import EAST, NORTH, SOUTH, WEST
from tests.rig import moves

BASELINES = Path(__file__).parents[1] / "baselines"
COIL = (BASELINES / "coil.py").read_text()
_STEPS = {NORTH: (0, -1), WEST: (-1, 0), SOUTH: (0, 1), EAST: (1, 0)}
# For each corner of a 2x2 block: the way out of the block, and the way on round it.
_WAYS = {(0, 0): (WEST, SOUTH), (0, 1): (SOUTH, EAST), (1, 1): (EAST, NORTH), (1, 0): (NORTH, WEST)}


def _maze(columns, rows):
    """Return the open sides, as (x, y, direction), of a seeded spanning tree of blocks."""
    choose = random.Random(0).choice
    unseen = {(x, y) for x in range(columns) for y in range(rows)} - {(0, 0)}
    trail = [(0, 0)]
    doors = set()
    while unseen:
        x, y = trail[-1]
        ways = [way for way, (dx, dy) in _STEPS.items() if (x + dx, y + dy) in unseen]
        if not ways:
            trail.pop()
            continue
        way = choose(ways)
        block = (x + _STEPS[way][0], y + _STEPS[way][1])
        doors |= {(x, y, way), (*block, way ^ 2)}
        unseen.remove(block)
        trail.append(block)
    return doors


def course(field, length, steps):
    """Return the tail's cell, the body's directions and the next `steps` directions.

    They follow the wall of a maze, so about two steps in five are turns, and half are vertical.
    The head starts at the same place whatever the length.
    """
    columns, rows = field.width // 2, field.height // 2
    doors = _maze(columns, rows)
    x = y = 0
    cells, ways = [], ""
    for _ in range(4 * columns * rows):
        out, onward = _WAYS[x & 1, y & 1]
        way = out if (x // 2, y // 2, out) in doors else onward
        cells.append(field.cell(x, y))
        ways += str(way)
        x, y = x + _STEPS[way][0], y + _STEPS[way][1]
    return cells[1 - length], ways[1 - length :], ways[:steps]


def lay(twin, tail, body):
    """Replace the snake of a running game, and draw it."""
    twin.run(COIL)
    twin.run(f"coil(shell.play.session.game.match, {tail}, {body!r})\nshell.show(shell.play)")


def follow(twin, path):
    """Steer along a path. Return the ticks that made plain steps, those that ate, and the rest."""
    match = twin.game.match
    steps, meals, others = [], [], []
    for way in map(int, path):
        before = (match.scores[0], match.lives, match.items.cell)
        turning = way != match.snakes[0].direction
        *between, step = moves.snake_step(twin, moves.DIRECTIONS[way] if turning else "")
        others += between
        (steps if before == (match.scores[0], match.lives, match.items.cell) else meals).append(
            step
        )
    assert not match.snakes[0].crashed
    return steps, meals, others
