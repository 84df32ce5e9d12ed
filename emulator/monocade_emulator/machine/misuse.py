"""Explains an error that comes from a wrong use of the kit, in terms of the game's own call.

It looks only once something has been raised, so neither play nor a board pays for it.
"""

from collections.abc import Callable, Sized
from traceback import walk_tb
from types import FrameType
from typing import Any

from monocade.display.drawing import Screen
from monocade.font import Font

Rule = tuple[Callable[[Any], object], str]  # A test of a value, and what it must be.

_TEXT: Rule = (
    lambda value: isinstance(value, str | bytes),
    "text first (use number() for a number)",
)
_FONT: Rule = (lambda value: isinstance(value, Font), "SMALL or LARGE from monocade.font as font")
_SCREEN: Rule = (lambda value: isinstance(value, Screen), "the screen first")
# By function, then by parameter.
_ARGUMENTS: dict[str, dict[str, Rule]] = {
    "Sprite.__init__": {
        "art": (
            lambda value: isinstance(value, str),
            "a PNG's name, or one string with a line for each row",
        )
    },
    "Option.__init__": {
        "values": (
            lambda value: isinstance(value, Sized) and len(value),
            "a name and a tuple of one or more values",
        )
    },
    "Camera.__init__": {"tilemap": (lambda value: hasattr(value, "tile_width"), "a TileMap first")},
    "Random.below": {
        "limit": (
            lambda value: isinstance(value, int) and 0 < value <= 2**28,
            "a whole number from 1 to 2**28",
        )
    },
    **{
        name: {"screen": _SCREEN}
        for name in ("TileMap.draw", "circle", "fill_circle", "triangle", "fill_triangle")
    },
    "Screen.text": {"text": _TEXT, "font": _FONT},
    "Screen.centred": {"text": _TEXT, "font": _FONT},
    "Screen.number": {
        "value": (
            lambda value: isinstance(value, int),
            "a whole number first (use text() for anything else)",
        ),
        "font": _FONT,
    },
}
# By the name of the class, as its module may have been released and imported again.
_INSTEAD = {
    "monocade.display.drawing.Screen": (
        "a screen has pixel, line, fill, rect, invert, sprite, text, centred, number, clip, "
        "clear and lit; circles and triangles are in monocade.shapes"
    ),
    "monocade.input.Input": "test a button as in keys.held & LEFT, or keys.pressed & A",
    "monocade.rng.Random": "self.random has below, between, choice and shuffle",
}


def wrong_argument(error: BaseException) -> str:
    """Return what was wrong with the game's call of the kit, or "" if nothing is known to be."""
    in_kit: list[FrameType] = []  # The calls since the last line of the game.
    for frame, _ in walk_tb(error.__traceback__):
        is_kit = str(frame.f_globals.get("__name__")).startswith("monocade.")
        in_kit = [*in_kit, frame] if is_kit else []
    if not in_kit or not isinstance(error, TypeError | ValueError | AttributeError | IndexError):
        return ""
    function, given = in_kit[0].f_code.co_qualname, in_kit[0].f_locals
    if function == "Random.between" and isinstance(error, ValueError):
        low, high = given["low"], given["high"]
        return f"between() takes the lower number first, not {low}, {high}" if low > high else ""
    for parameter, (test, wanted) in _ARGUMENTS.get(function, {}).items():
        if not test(given[parameter]):
            name = function.removesuffix(".__init__").rpartition(".")[2]
            return f"{name}() takes {wanted}, not {given[parameter]!r:.40}"
    return ""


def missing_member(error: BaseException) -> str:
    """Return what to write in place of an attribute that the kit does not have, or ""."""
    if not isinstance(error, AttributeError):
        return ""
    kind = type(error.obj)
    return _INSTEAD.get(f"{getattr(kind, '__module__', '')}.{kind.__name__}", "")
