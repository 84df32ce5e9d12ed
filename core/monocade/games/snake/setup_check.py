"""Which choices of Snake's options can be played, and the reason where they cannot."""

from __future__ import annotations

from monocade.games.snake.options import ARENAS, MAZES, SNAKE_OPTIONS, Variant
from monocade.options import OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.options import Choices


def checked_variant(choices: Choices) -> Variant:
    """Return the rules that the choices come to, or raise OptionError."""
    arena = choices["arena"]
    for option in SNAKE_OPTIONS[1:] if arena == "campaign" else ():
        if choices[option.name] != option.default and option.name != "sprint":
            raise OptionError(f"the campaign sets its own rules: leave out {option.name}")
    variant = Variant(choices)
    shape = f"{variant.width}x{variant.height}"
    if not variant.cell_size:
        raise OptionError(f"size {shape} is outside 2x2 to 63x28 or 52x31")
    if variant.maze in MAZES and (arena not in ("pocket", "box") or shape != ARENAS[arena][0]):
        raise OptionError("mazes need the pocket or box arena at its own size")
    if variant.cell_size == 2 and (variant.items or variant.players == 2):
        what = "items" if variant.items else "two players"
        raise OptionError(f"{shape} has 2 px cells, too small for {what}")
    if not 1 <= variant.length <= variant.longest:
        raise OptionError(f"the starting length on {shape} is 1 to {variant.longest}")
    if not variant.length < variant.goal <= variant.area:
        lengths = f"{variant.length + 1} to {variant.area}"
        raise OptionError(f"the goal on {shape} is a length of {lengths}")
    if variant.pilots[0] == "perfect":
        _check_perfect(variant, shape)
    return variant


def _check_perfect(variant: Variant, shape: str) -> None:
    """The perfect pilot needs a cycle through every cell that runs along the starting snake."""
    if variant.players == 2:
        raise OptionError("the perfect pilot plays alone: choose 1 player")
    if variant.width == 2 and variant.height > 3 and variant.length > 1:
        raise OptionError(f"a snake across {shape} cuts the pilot's cycle: choose length 1")
    if variant.width & variant.height & 1 and not variant.wrap:
        raise OptionError(
            f"no cycle covers {shape}: the pilot needs an even side or wrapping walls"
        )
    # A cycle on three rows enters the middle one only to change between the other two.
    most = 2 - (variant.width // 2 & 1)
    if variant.height == 3 and variant.length > most and not variant.wrap:
        raise OptionError(
            f"no cycle of {shape} runs along the snake: choose length {most} or wrapping walls"
        )
