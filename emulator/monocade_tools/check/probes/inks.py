"""The kit takes any value as an ink, and draws "black" or (0, 0, 0) in white."""

import ast
from collections.abc import Iterator

from monocade.display.pixels import BLACK, INVERT, WHITE
from monocade_tools.check.findings import Difference, differs
from monocade_tools.source.names import last_word

# How many arguments come before the ink, in the screen's methods and in `monocade.shapes`.
METHODS = {"pixel": 2, "sprite": 3, "centred": 3}
METHODS |= dict.fromkeys(("line", "fill", "rect", "text", "number"), 4)
SHAPES = {"circle": 4, "fill_circle": 4, "triangle": 7, "fill_triangle": 7}


def given(call: ast.Call, screens: set[str], own: set[str]) -> Iterator[ast.expr]:
    """Yield a call's ink, if it draws on one of the screens that have these names.

    `own` names the module's functions, as its own `circle` may take other arguments.
    """
    name, owner = last_word(call.func), getattr(call.func, "value", None)
    if name in METHODS and owner and last_word(owner) in screens:
        place = METHODS[name]
    elif name in SHAPES and call.args and last_word(call.args[0]) in screens:
        if last_word(owner) != "shapes" if owner else name in own:
            return
        place = SHAPES[name]
    else:
        return
    yield from (keyword.value for keyword in call.keywords if keyword.arg == "ink")
    if not any(isinstance(argument, ast.Starred) for argument in call.args):
        yield from call.args[place : place + 1]


def judge(ink: object) -> Difference | None:
    if isinstance(ink, int) and ink in (BLACK, WHITE, INVERT):
        return None
    return differs(f"an ink is WHITE, BLACK or INVERT from monocade.screen, not {ink!r:.40}")
