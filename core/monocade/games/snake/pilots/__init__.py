"""Snake's pilots. They are large, so a game loads only the ones that it uses."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from monocade.games.snake.rules import Match

    class Pilot(Protocol):
        def think(self) -> int | None:
            """Do one slice of work. Return the next direction, or None if there is more to do.

            Once it has returned a direction, that step must be made before the next call.
            """


def make_pilot(kind: str, match: Match, player: int) -> Pilot:
    """Return a "greedy", "perfect", "easy" or "hard" pilot, which serves for the whole match."""
    if kind == "perfect":
        from monocade.games.snake.pilots.perfect import PerfectPilot

        return PerfectPilot(match)
    if kind == "hard":
        from monocade.games.snake.pilots.hard import HardPilot

        return HardPilot(match, player)
    if kind == "easy":
        from monocade.games.snake.pilots.easy import EasyPilot

        return EasyPilot(match, player)
    from monocade.games.snake.pilots.greedy import GreedyPilot

    return GreedyPilot(match, player)
