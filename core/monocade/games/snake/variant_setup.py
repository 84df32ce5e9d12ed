"""The arenas, and working out and checking the rules that a set of choices comes to."""

from __future__ import annotations

from monocade.games.snake.variant import AUTO, MAZES
from monocade.options import OptionError, split_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.games.snake.variant import Variant
    from monocade.options import Choices

_COLUMNS = ("size", "length", "points", "speed", "tail", "goal", "items")
ARENAS = {
    "pocket": ("30x14", 4, 1, 5, "safe", "fill", "on"),
    "classic": ("33x18", 2, 3, 3, "fatal", "fill", "off"),
    "quick": ("28x18", 5, 1, 6, "safe", "fill", "off"),
    "wide": ("48x23", 5, 1, 3, "fatal", "fill", "off"),
    "box": ("10x10", 5, 1, 4, "fatal", 20, "off"),
}


def fits_beside_score(width: int, height: int) -> bool:
    """Tell whether an arena of so many pixels leaves room for a score column."""
    return width <= 104 and height <= 62


def _cell_size(width: int, height: int) -> int:
    for pixels in (5, 4, 3, 2):
        under_score = width * pixels <= 126 and height * pixels <= 56
        if min(width, height) >= 2 and (
            under_score or fits_beside_score(width * pixels, height * pixels)
        ):
            return pixels
    raise OptionError(f"size {width}x{height} is outside 2x2 to 63x28 or 52x31")


def settle(variant: Variant, choices: Choices) -> None:
    """Fill in a variant's rules, or raise OptionError."""
    variant.arena = choices["arena"]
    own: dict[str, Any] = dict(zip(_COLUMNS, ARENAS[variant.arena]))
    rules = {name: choices.get(name, AUTO) for name in _COLUMNS}
    for name in _COLUMNS:
        if rules[name] == AUTO:
            rules[name] = own[name]
    # Only one person under an arena's own rules competes for its records, at any speed.
    alone = choices["players"] == 1 and choices["pilot"] == "off"
    variant.ranked = alone and all(rules[n] == own[n] for n in _COLUMNS if n != "speed")
    variant.width, variant.height = split_size(rules["size"])
    variant.cell_size = _cell_size(variant.width, variant.height)
    variant.points = rules["points"]
    variant.rising = rules["speed"] == "rising"
    variant.speed = 3 if variant.rising else rules["speed"]
    variant.tail_safe = rules["tail"] == "safe"
    variant.wrap = choices["walls"] == "wrap"
    variant.players = 1 if choices["players"] == 1 else 2
    variant.maze = choices["maze"]
    variant.walls = []
    if variant.maze in MAZES:
        from monocade.games.snake.maze_art import walls

        variant.walls = walls(MAZES.index(variant.maze))
    variant.area = variant.width * variant.height - len(variant.walls)
    variant.pilots = (
        None if choices["pilot"] == "off" else choices["pilot"],
        choices["strength"] if choices["players"] == "cpu" else None,
    )
    # What was left to the arena gives way to a custom size; what was asked for is checked.
    variant.items = rules["items"] == "on" and (choices["items"] != AUTO or variant.cell_size > 2)
    variant.length = rules["length"]
    if choices["length"] == AUTO:
        variant.length = min(variant.length, _longest_start(variant))
    variant.goal = variant.area if rules["goal"] == "fill" else rules["goal"]
    if choices["goal"] == AUTO:
        variant.goal = min(variant.goal, variant.area)
    _check(variant)


def _longest_start(variant: Variant) -> int:
    return min(variant.width // 2 + 1, (variant.area - 1) // variant.players)


def _check(variant: Variant) -> None:
    shape = f"{variant.width}x{variant.height}"
    if variant.walls and (variant.arena != "pocket" or shape != ARENAS["pocket"][0]):
        raise OptionError("mazes need the pocket arena at its own size")
    if variant.cell_size == 2 and (variant.items or variant.players == 2):
        what = "items" if variant.items else "two players"
        raise OptionError(f"{shape} has 2 px cells, too small for {what}")
    if not 1 <= variant.length <= _longest_start(variant):
        raise OptionError(f"the starting length on {shape} is 1 to {_longest_start(variant)}")
    if not variant.length < variant.goal <= variant.area:
        raise OptionError(
            f"the goal on {shape} is a length of {variant.length + 1} to {variant.area}"
        )
    if variant.pilots[0] == "perfect":
        if variant.players == 2:
            raise OptionError("the perfect pilot plays alone: choose 1 player")
        from monocade.games.snake.pilots import check_perfect

        check_perfect(variant)
