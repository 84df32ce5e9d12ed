"""Where the status has its labels and values."""

from __future__ import annotations

from monocade.display.pixels import WIDTH
from monocade.font import LARGE, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.options import Variant
    from monocade.games.snake.view.status import Layout

# Where each thing stands in the line above the arena.
_PLACES_FOR_ONE = ((25, 0), (110, 0), (42, 0), (0, 0), (61, 0), (72, 1))
_PLACES_FOR_TWO = ((12, 0), (99, 0), (24, 0), (111, 0), (49, 0), (60, 1))


def status_layout(variant: Variant, right_wall: int) -> Layout:
    duel = variant.players == 2
    first = b"P1" if duel else b"SCORE"
    second = b"BEST" if variant.ranked else b""
    if duel:
        second = b"CPU" if variant.pilots[1] else b"P2"
    if not variant.score_beside:
        labels = [(first, 2, 0), (second, 95 - SMALL.width(second) if duel else 91, 0)]
        return labels, _PLACES_FOR_TWO if duel else _PLACES_FOR_ONE, 17, 0, SMALL
    x = min(right_wall + 4, WIDTH - 20)
    labels = [(first, x, 1), (second, x, 27)]
    if variant.goal < variant.area and not duel and x <= WIDTH - 31:
        labels.append((b"GOAL %d" % variant.goal, x, 48))
    places = ((x, 8), (x, 34), (x, 17), (x, 43), (x, 57), (x + 11, 58))
    return labels, places, min(20, WIDTH - x - 11), x, LARGE if x <= WIDTH - 23 else SMALL
