"""How much of a board's Python stack the calls that are running now would take."""

import weakref
from contextlib import suppress
from types import CodeType, FrameType

from monocade_tools.build import compiler, mpy
from monocade_tools.check.findings import Difference, fails, fails_on_9
from monocade_tools.source.fstrings import respelled

STACK_ON_9 = 1536
STACK_ON_10 = 2048
# Bytes, to within a frame; tests/device/test_device_differences.py compares them with a board.
# What the console has in use when it calls a game:
_ENTRIES = {"start": 844, "restore": 794, "tick": 504, "draw": 544, "draw_changes": 504}
_OTHER_ENTRY = 644
_DEEPEST_ENTRY = max(_ENTRIES.values())
# What a call of the console's needs beyond the game's own frame:
DRAWING = {"text": 300, "centred": 380, "number": 390, "sprite": 500, "fill": 250, "line": 350}
DRAWING |= {"rect": 320, "invert": 320}
OTHER_DRAWING = 170
RANDOM = 150

CURE = '("pystack exhausted"); use a loop, with a list of what is left to do'

_SMALLEST_FRAME = 32
_sizes: dict[int, int] = {}  # By the id of the code, which is far quicker than its hash.


def measure(code: CodeType, source: str) -> None:
    """Learn the size of the frame that each function in a module has on a board."""
    with suppress(SyntaxError):  # The check of the text reports it.
        _pair(code, mpy.module_of(compiler.bytecode("checked.py", respelled(source))))


def pass_over(code: CodeType) -> None:
    """Declare a function that stands between a game's own, and that a board does not run."""
    _sizes[id(code)] = 0
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            pass_over(inner)


def overflow(frame: FrameType | None, reserve: int) -> Difference | None:
    used, calls, entry = reserve, 0, frame
    while frame and (size := _sizes.get(id(frame.f_code))) is not None:
        used += size
        calls += size > 0
        entry, frame = frame, frame.f_back
    if used + _DEEPEST_ENTRY <= STACK_ON_9 or entry is None:
        return None
    used += _ENTRIES.get(entry.f_code.co_name, _OTHER_ENTRY)
    if used <= STACK_ON_9:
        return None
    if used <= STACK_ON_10:
        return fails_on_9(f"calls go {calls} deep here, too deep for CircuitPython 9 {CURE}")
    return fails(f"calls go {calls} deep here, too deep for CircuitPython {CURE}")


def _pair(code: CodeType, function: mpy.Function | None) -> None:
    _sizes[id(code)] = _frame_size(function) if function else _SMALLEST_FRAME
    weakref.finalize(code, _sizes.pop, id(code), None)
    unpaired = list(function.children) if function else []
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            last = max(line or 0 for _, _, line in inner.co_lines())
            twin = next((f for f in unpaired if inner.co_firstlineno <= f.line <= last), None)
            if twin:
                unpaired.remove(twin)
            _pair(inner, twin)


def _frame_size(function: mpy.Function) -> int:
    """See fun_bc_call in py/objfun.c. A generator's frame is on the heap."""
    size = 20 + 4 * function.slots + 12 * function.handlers
    return 0 if function.is_generator else -(-size // 8) * 8
