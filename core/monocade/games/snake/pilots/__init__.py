"""Snake's autopilots. Each is imported only when it is made: the board compiles what it imports."""

from __future__ import annotations

from monocade.options import OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from monocade.games.snake.match import Match
    from monocade.games.snake.variant import Variant

    class Pilot(Protocol):
        def think(self) -> int | None:
            """Do one slice of work. Return the next direction, or None if there is more to do.

            Once it has returned a direction, that step must be made before the next call.
            """


def make_pilot(kind: str, match: Match, player: int) -> Pilot:
    """Return a "greedy", "perfect", "easy" or "hard" pilot for a round that is about to start."""
    if kind == "perfect":
        from monocade.games.snake.pilots.perfect import Perfect

        return Perfect(match)
    if kind == "greedy":
        from monocade.games.snake.pilots.greedy import Greedy

        return Greedy(match, player)
    from monocade.games.snake.pilots.opponent import Easy, Hard

    return Hard(match, player) if kind == "hard" else Easy(match, player)


def check_perfect(variant: Variant) -> None:
    """Raise OptionError unless the lanes have a full cycle that runs along the starting snake."""
    width = variant.width
    height = variant.height
    if width == 2 and height > 3 and variant.length > 1:
        raise OptionError(f"a snake across 2x{height} cuts the pilot's cycle: choose length 1")
    if variant.wrap:
        return
    if width & height & 1:
        raise OptionError(
            f"no cycle covers {width}x{height}: the pilot needs an even side or wrapping walls"
        )
    # A cycle on three rows enters the middle one only to change between the other two.
    longest = 2 - (width // 2 & 1)
    if height == 3 and variant.length > longest:
        raise OptionError(
            f"no cycle of {width}x3 runs along the snake: choose length {longest} or wrapping walls"
        )
