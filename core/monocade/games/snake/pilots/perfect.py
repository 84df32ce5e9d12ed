"""The pilot that never loses: it only ever follows routes that end on a Hamiltonian cycle."""

from __future__ import annotations

from monocade.games.snake.field import Words
from monocade.games.snake.pilots.lanes import Lanes, Trail
from monocade.games.snake.pilots.search import MAX_STEPS, RouteSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.rules import Match

# Work is in the units of search.py: about a microsecond on an RP2040.
_ROUTE_SLICE_WORK = 7400  # A tick may start 1 ms late, and has other work too.
_EXTEND_WORK = 70
# Per move. With the call that answers, they fill the spare ticks at the default speed.
_ROUTE_SLICES = 10


class PerfectPilot:
    """Searches for a route to each food, for as long as a move allows.

    If that is not enough, it settles on the start of the best route so far and searches on from
    there while the snake follows it. Each such stretch is longer than the last.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._snake = match.snakes[0]
        self.trail = Trail(Lanes(match.field))
        self._search = RouteSearch(match.field, self.trail)
        self._searching = False
        self._slices = 0
        # The route is `route[1 : planned + 1]`. Its first `_laid` cells are on the trail, and the
        # snake has made the first `played` steps.
        self.route = Words(MAX_STEPS + 1).values
        self.planned = self.played = self._laid = 0
        self._stretch = 0  # The length of the last route, if it fell short of the food.
        self._hunger = 0  # Steps planned since the last food.
        self._touring = 0  # Steps in a row that were taken without a route.

    def think(self) -> int | None:
        if not self.trail.head:
            self._prepare()
            return None
        work = self._lay_route()
        between_routes = self.played == self.planned
        if not self._searching and work > 0 and (between_routes or self._stretch):
            # A short snake's tidiest route is a small circle, which never gets nearer to the food.
            direct = self._hunger > 0 and 6 * self._snake.length < self._match.field.area
            work -= self._search.start(self._match.food, self._snake.length, direct)
            self._searching = True
        if self._slices < _ROUTE_SLICES and self._searching and self._search.open:
            self._search.run(work)
            self._slices += 1
            return None
        if between_routes:
            self._choose_route()
        self._slices = 0
        self.played += 1
        return self._match.field.direction(self._snake.head, self.route[self.played])

    def _prepare(self) -> None:
        """Build a slice of the lanes or, once they are ready, put the snake on the trail."""
        if self.trail.lanes.ready:
            for behind in range(self._snake.length - 1, -1, -1):
                self.trail.extend(self._snake.segment(behind))
        else:
            self.trail.lanes.build()

    def _lay_route(self) -> int:
        """Put more of the route on the trail, and return what is left of the slice."""
        work = _ROUTE_SLICE_WORK
        while self._laid < self.planned and work > 0:
            self._laid += 1
            self.trail.extend(self.route[self._laid])
            work -= _EXTEND_WORK
        return work

    def _choose_route(self) -> None:
        self._searching = False
        self.played = self._laid = self.planned = 0
        if self._hunger < self._match.field.area:
            self.planned = self._search.write_route(self.route, self._stretch + 3)
        if self.planned:
            self._touring = 0
        else:
            # Moving as if the tail stood still follows one cycle, which must come to the food.
            self.route[1] = self.trail.safe_exit(self._snake.length + self._touring)
            self.planned = 1
            self._touring += 1
        if self.route[self.planned] == self._match.food:
            self._stretch = self._hunger = self._touring = 0
        else:
            self._stretch = self.planned
            self._hunger += self.planned
