"""A sliced A* search for a route after which the snake keeps the trail's rule.

A node is a route from the end of the trail, so one cell can be reached at several times, and
the search can find a detour that lets the tail get out of the way. A route may break the rule
against body that will be gone by the time it ends: a node is safe from `_safe_from` steps on.
"""

from __future__ import annotations

from monocade.games.snake.field import Words
from monocade.games.snake.pilots.lanes import INNER, OUTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from monocade.games.snake.field import SnakeField
    from monocade.games.snake.pilots.lanes import Trail

MAX_STEPS = 255
_MAX_NODES = 840  # At 12 bytes each.
_NODES_A_CELL = 4  # In a small arena, this gives the lower limit.
# A large arena needs the memory for its lanes. Above each of these areas, it gets so many nodes.
_FEWER_NODES = ((520, 720), (600, 380), (900, 170))
_MAX_WAIT = 16  # The most steps that a route may have to add for the tail to leave a ring.

# The cost of a move. The extras keep the body in one clump and the free cells in another, which
# shortens the routes to later food. They were fitted to games on 10x10 and 30x14.
_STEP = 16
_NO_CHOICE = -8  # Leaving a cell that has no switch.
_NEW_RING = (12, 8)  # By kind of exit: entering a ring that the body is not on,
_RETURN = (-6, 2)  # and returning to one that it is on.
_EARLY = 4  # Entering a ring before the tail has left it.
_BESIDE_TAIL = 5  # Added for each body cell beside the new cell,
_SHELTER = 24  # less up to this much, the longer that body cell will stay.
_INLAND = 10  # In the middle of the arena, and falling to 0 at its edge.
_REVISIT = 5  # Times width plus height: cells not yet reached are tried first.

# The queue is a row of stacks, one for every eight units of estimated cost.
_STACKS = 768

# Work is counted in operations, each weighted by the microseconds that it takes on an RP2040.
_START_WORK = 300
_SCAN_WORK = 8
_POP_WORK = 120
_CHECK_WORK = 70
_WALK_WORK = 13
_NODE_WORK = 490
_MOST_WORK = _POP_WORK + _CHECK_WORK + _NODE_WORK


class RouteSearch:
    """After `start`, call `run` while it is `open`, or until time is up, and then `write_route`."""

    def __init__(self, field: SnakeField, trail: Trail) -> None:
        self._trail = trail
        self._tables = trail.lanes.tables
        self._hops = trail.lanes.hops
        self._entered = trail.entered
        self._stride = field.stride
        self._sides = field.offsets
        self._max_steps = min(MAX_STEPS, field.area)
        self._revisit = _REVISIT * (field.width + field.height)
        self._width = field.width
        self._height = field.height
        self._middle = max(1, min(field.width, field.height) // 2 - 1)
        nodes = min(_MAX_NODES, _NODES_A_CELL * field.area)
        for area, fewer in _FEWER_NODES:
            nodes = fewer if field.area > area else nodes
        self._max_nodes = nodes
        # A queued move is 2 * node + kind of exit + 1. Each links to the one under it, or to 0.
        self._links = Words(2 * nodes + 1).values
        # Three tables that each search clears. By cell: a bit for each arrival time. By stack: its
        # top move. By ring: the number of the first node on it, plus one.
        self._scratch = (Words(len(field.cells)), Words(_STACKS), Words(trail.lanes.ring_limit))
        self._arrivals, self._tops, self._first_nodes = [words.values for words in self._scratch]
        # Node 0 is the end of the trail, and a node's number is higher than its parent's.
        self._cells = Words(nodes).values
        self._parents = Words(nodes).values
        self._costs = Words(nodes).values
        self._steps = bytearray(nodes)
        self._safe_from = bytearray(nodes)
        self.open = False

    def start(self, food: int, length: int, direct: bool) -> int:
        """Begin a search from the end of the trail, and return the work done.

        A `direct` one overrates the distance still to go, so it reaches far food in few nodes.
        """
        for words in self._scratch:
            words.clear()
        self._food = food
        self._food_x = food % self._stride
        self._food_y = food // self._stride
        self._length = length
        self._step_to_go = 3 * _STEP if direct else _STEP
        # A cell is free to enter from this many steps after its `entered`.
        self._delay = length + 1 - self._trail.now
        self._lowest = _STACKS
        self._queued = self._count = self._best = 0
        self._best_merit = -1 << 20
        self.open = True
        self._add_node(0, self._trail.head, 0, 0, 0)
        return _START_WORK + _NODE_WORK

    def run(self, work: int) -> None:
        """Try the most promising moves, and stop short of doing more than `work`."""
        tops = self._tops
        while self.open:
            stack = self._lowest
            end = stack + work // _SCAN_WORK
            while not tops[stack] and stack < end:
                stack += 1
            work -= _SCAN_WORK * (stack - self._lowest)
            self._lowest = stack
            move = tops[stack]
            if not move or work < _MOST_WORK + _WALK_WORK * self._steps[move - 1 >> 1]:
                return
            tops[stack] = self._links[move]
            self._queued -= 1
            work -= _POP_WORK + self._try(move - 1 >> 1, move - 1 & 1)
            if not self._queued:
                self.open = False

    def write_route(self, route: array[int], wanted: int) -> int:
        """Put the cells of the best safe route in `route`, from index 1, and return their number.

        A route that falls short of the food is cut to `wanted` steps, or as near as is safe.
        """
        parents = self._parents
        steps = self._steps
        node = end = self._best
        if self._cells[end] != self._food:
            while steps[node] >= wanted:
                if steps[node] >= self._safe_from[node]:
                    end = node
                node = parents[node]
        node = end
        while node:
            route[steps[node]] = self._cells[node]
            node = parents[node]
        return steps[end]

    def _try(self, parent: int, kind: int) -> int:
        """Make a node of a move if it is allowed, and return the work done."""
        cells = self._cells
        here = cells[parent]
        hops = self._hops
        cell = here + hops[self._tables[kind][here] & 15]
        steps = self._steps[parent] + 1
        # All routes to a cell have the same length modulo 4, as long as blocks are 2x2.
        arrival = 1 << (steps // 4 % 15)
        if self._arrivals[cell] & arrival:
            return 0
        work = _CHECK_WORK
        safe_from = self._safe_from[parent]
        cost = _NO_CHOICE
        onward = self._tables[kind ^ 1]
        if here + hops[onward[here] & 15] != cell:
            # Find where the snake last was on the ring that it enters: on this route, or before.
            ring = onward[cell] >> 4
            first = self._first_nodes[ring] - 1
            node = parent
            on_route = False
            if first >= 0:
                parents = self._parents
                while node > first and onward[cells[node]] >> 4 != ring:
                    node = parents[node]
                work += _WALK_WORK * (steps - 1 - self._steps[node])
                on_route = onward[cells[node]] >> 4 == ring
            if on_route:
                last = cells[node]
                left_at = self._steps[node] + self._length + 1
            else:
                last = self._trail.last_cells[ring]
                left_at = self._entered[last] + self._delay
            if left_at <= steps:
                cost = _NEW_RING[kind]
            elif last + hops[onward[last] & 15] == cell:
                cost = _RETURN[kind]
            elif on_route or left_at > min(
                self._max_steps, steps + self._distance(cell) + _MAX_WAIT
            ):
                # Refusing this for a ring on the route itself also stops the route from crossing
                # itself.
                return work
            else:
                cost = _EARLY
                safe_from = max(safe_from, left_at)
        if cell == self._food and steps < safe_from:
            return work
        self._arrivals[cell] |= arrival
        cost += _STEP + self._place_cost(cell, steps)
        self._add_node(parent, cell, steps, self._costs[parent] + cost, safe_from)
        return work + _NODE_WORK

    def _place_cost(self, cell: int, steps: int) -> int:
        """Return a cell's extra cost: more away from the edges, less beside body that stays."""
        x = cell % self._stride
        y = cell // self._stride
        cost = _INLAND * min(x - 1, y - 1, self._width - x, self._height - y) // self._middle
        entered = self._entered
        gone = steps - self._delay
        for side in self._sides:
            staying = entered[cell + side] - gone
            if staying > 0:
                cost += _BESIDE_TAIL - _SHELTER * staying // self._length
        return cost

    def _distance(self, cell: int) -> int:
        stride = self._stride
        return abs(cell % stride - self._food_x) + abs(cell // stride - self._food_y)

    def _add_node(self, parent: int, cell: int, steps: int, cost: int, safe_from: int) -> None:
        node = self._count
        self._count = node + 1
        self._cells[node] = cell
        self._parents[node] = parent
        self._steps[node] = steps
        self._costs[node] = cost
        self._safe_from[node] = safe_from
        first_nodes = self._first_nodes
        inner = self._tables[INNER][cell]
        outer = self._tables[OUTER][cell]
        if not first_nodes[inner >> 4]:
            first_nodes[inner >> 4] = node + 1
        if not first_nodes[outer >> 4]:
            first_nodes[outer >> 4] = node + 1
        # Short of the food, the best route is a long and tidy one.
        merit = 3 * _STEP * steps - 2 * cost
        if node and steps >= safe_from and merit > self._best_merit:
            self._best = node
            self._best_merit = merit
        if cell == self._food:
            self._best = node
            self.open = False
        elif node + 1 == self._max_nodes:
            self.open = False
        elif steps < self._max_steps:
            inner = cell + self._hops[inner & 15]
            outer = cell + self._hops[outer & 15]
            gone = steps + 1 - self._delay
            waiting = safe_from - steps - 1
            if self._entered[inner] <= gone:
                self._queue(2 * node + 1, inner, cost, waiting)
            if self._entered[outer] <= gone and outer != inner:
                self._queue(2 * node + 2, outer, cost, waiting)

    def _queue(self, move: int, cell: int, cost: int, waiting: int) -> None:
        to_go = self._distance(cell)
        if to_go < waiting:
            to_go = waiting
        if self._arrivals[cell]:
            cost += self._revisit
        stack = cost + self._step_to_go * to_go >> 3
        if not 0 <= stack < _STACKS:
            stack = 0 if stack < 0 else _STACKS - 1
        self._links[move] = self._tops[stack]
        self._tops[stack] = move
        self._queued += 1
        if stack < self._lowest:
            self._lowest = stack
