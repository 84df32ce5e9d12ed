"""A pilot that plans a whole room or duel ahead, and the plain bot that it is compared with."""

import copy
import functools
import random
from collections import deque

from monocade.games.snake.campaign.rival import Rival
from monocade.games.snake.campaign.room_rules import SQUARE, saw_corner
from monocade.games.snake.field import BORDER, DOOR, EXIT, FOOD, LOOSE, SOLID, WALL
from monocade.games.snake.rules import CRASHED

_ORDERS = 10  # Kept for each set of opened locks.
_SNAKES = 40  # Kept at each step: so many of the foremost, and of those that hang back.


def under_saws(match, step):
    saws = getattr(match.variant, "saws", ())
    return {saw_corner(saw, step) + offset for saw in saws for offset in SQUARE}


class RoomPlan:
    """Chooses the order in which to take a room's things, and then the steps between the saws."""

    def __init__(self, room):
        self.room = room
        field = room.field
        ground = room.variant.ground
        self.kinds = {at: "o" for at, content in enumerate(ground) if content == FOOD}
        self.kinds |= {field.exit: "E"} | ({room.items.cell: "*"} if room.items.cell else {})
        self.thing_at = {cell: cell for cell in self.kinds}
        for corner in room.variant.pictures:
            if kind := {LOOSE: "k", DOOR: "L"}.get(ground[corner]):
                self.kinds[corner] = kind
                self.thing_at |= {corner + offset: corner for offset in SQUARE}
        self.locks = frozenset(block for block, kind in self.kinds.items() if kind == "L")
        floor = {at for at, content in enumerate(field.cells) if content not in (BORDER, WALL)}
        self.ways = {
            cell: [(way, to) for way in range(4) if (to := field.neighbour(cell, way)) in floor]
            for cell in floor
        }
        self.distances = functools.cache(self._distances)

    def _distances(self, thing, shut):
        found = {cell: 0 for cell, block in self.thing_at.items() if block == thing}
        queue = deque(found)
        while queue:
            here = queue.popleft()
            for _, cell in self.ways[here]:
                if cell not in found:
                    found[cell] = found[here] + 1
                    if self.thing_at.get(cell) not in shut and cell != self.room.field.exit:
                        queue.append(cell)
        return found

    def order(self):
        """Return the blocks to visit, up to the exit, with the star among them."""
        tries = [(0, (), self.room.snakes[0].head, self.room.variant.keys)]
        best = None
        while tries:
            groups = {}
            for steps, order, cell, keys in tries:
                shut = self.locks.difference(order)
                left = [block for block in self.kinds if block not in order]
                done = not any(self.kinds[block] in "o*" for block in left)
                for block in left:
                    kind = self.kinds[block]
                    far = self.distances(block, shut).get(cell)
                    if far is None or (kind == "L" and not keys) or (kind == "E" and not done):
                        continue
                    keys_then = keys + (kind == "k") - (kind == "L")
                    then = (steps + far, (*order, block), block, keys_then)
                    if kind == "E":
                        best = min(best or then, then)
                    else:
                        group = groups.setdefault(shut - {block}, {})
                        key = frozenset(then[1]), block
                        group[key] = min(group.get(key, then), then)
            tries = [one for group in groups.values() for one in sorted(group.values())[:_ORDERS]]
        return best[1]

    def turns(self):
        """Return a direction for each step to the exit."""
        room = self.room
        order = self.order()
        snake = room.snakes[0]
        body = tuple(snake.segment(behind) for behind in range(snake.length))
        tries = [(body, (snake.direction,), frozenset())]
        for step in range(room.steps + 1, room.steps + 1000):
            cut = under_saws(room, step)
            ranked = {}
            for body, turns, taken in tries:
                goal = next(block for block in order if block not in taken)
                for way, cell in self.ways[body[0]]:
                    thing = self.thing_at.get(cell)
                    kind = "" if thing is None or thing in taken else self.kinds[thing]
                    after = (cell, *(body if kind == "o" else body[:-1]))
                    if way == turns[-1] ^ 2 or cell in after[1:] or not cut.isdisjoint(after):
                        continue
                    if kind in ("L", "E") and thing != goal:
                        continue
                    if kind == "E":
                        return (*turns[1:], way)
                    now = taken | {thing} if kind else taken
                    place, aim = next((n, b) for n, b in enumerate(order) if b not in now)
                    far = self.distances(aim, self.locks - now).get(cell, 999)
                    ranked.setdefault(
                        (-place, far, cell, way, after[-1]), (after, (*turns, way), now)
                    )
            keys = sorted(ranked)
            laggards = keys[_SNAKES :: 1 + len(keys) // _SNAKES]
            tries = [ranked[key] for key in keys[:_SNAKES] + laggards]
        raise AssertionError("the pilot found no way")


def shortest_turn(match, goals, ways=(0, 1, 2, 3)):
    """Return the first step of a shortest way to any of the `goals`, or else any that is open.

    It keeps off all that is in the way now, saws included.
    """
    field, snake = match.field, match.snakes[0]
    seen = under_saws(match, match.steps)
    queue = deque([(snake.head, None)])
    fallback = None
    while queue:
        here, first = queue.popleft()
        for way in ways:
            cell = field.neighbour(here, way)
            if cell not in seen and field.cells[cell] < SOLID:
                turn = way if first is None else first
                if cell in goals:
                    return turn
                fallback = turn if fallback is None else fallback
                seen.add(cell)
                queue.append((cell, turn))
    return snake.direction if fallback is None else fallback


def plain_turn(match):
    """Head for the nearest food, key or open exit, through any portal or lock on the way."""
    field = match.field
    goals = {
        cell
        for cell, content in enumerate(field.cells)
        if content in (FOOD, EXIT) or (content == LOOSE and match.variant.ground[cell] == LOOSE)
    }
    return shortest_turn(match, goals)


def step_alone(match, turn):
    """Make a step without a console, and return its outcome."""
    match.snakes[0].turn(turn)
    if match.duel:
        rival = Rival(match)
        while (answer := rival.think()) is None:
            pass
        match.snakes[1].turn(answer)
    return match.step()


def round_turns(duel):
    """Return the steps that win a round, and the star if it is still wanted, by trying ways out."""
    for seed in range(200):
        trial, pick, turns = copy.deepcopy(duel), random.Random(seed), []
        outcome = 0
        while outcome < CRASHED and len(turns) < duel.variant.par // 3:
            goal = trial.items.cell or trial.food
            turns.append(shortest_turn(trial, {goal}, pick.sample(range(4), 4)))
            outcome = step_alone(trial, turns[-1])
        is_last = trial.over
        if trial.round_winner == 0 and (trial.caught or not (is_last or duel.rounds[0])):
            return turns
    raise AssertionError("the pilot found no way")
