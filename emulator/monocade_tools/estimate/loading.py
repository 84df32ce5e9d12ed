"""The most memory that a game holds while it is imported, which may be far more than it keeps."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from inspect import CO_GENERATOR
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

from monocade_firmware.library import find_game
from monocade_tools.check.homes import home_of
from monocade_tools.check.importing import PACKAGE, import_game
from monocade_tools.check.probes.sites import Shared
from monocade_tools.estimate.sizes import Text, Weigher, globals_of, modules_of

_NAME = "<weighed>"  # It is imported afresh, beside the one that is played.
_KIT = ("monocade.music", "monocade.tilemap")  # The rest is small, or is run by `flash` instead.
_DEEPEST = 3  # Calls from the top of a module.
_FEWEST_ITEMS = 32  # Values that have fewer between them are not worth weighing.
_MOST_WEIGHED = 20_000_000  # Bytes in all, after which it looks no more.


class Peak(NamedTuple):
    size: int
    place: tuple[Path, int]


def peak_of(path: Path, package: str, texts: Iterable[Text]) -> Peak:
    """Import the modules that a game has loaded once more, and weigh what they let go of."""
    watch = _Watch(Peak(0, (path, 1)), frozenset(texts))
    inner = [module.__name__.removeprefix(package) for module in modules_of(package)]
    former = sys.gettrace()
    sys.settrace(watch.called)
    try:
        with suppress(Exception, SystemExit):  # Whatever that is, the checker finds it.
            find_game(import_game(_NAME, path, lambda problem: None, Shared()))
            for name in inner:
                import_module(PACKAGE + _NAME + name)
    finally:
        sys.settrace(former)
        for module in modules_of(PACKAGE + _NAME):
            del sys.modules[module.__name__]
    return watch.peak


class _Watch:
    """Looks at a function's variables as it returns, and at the globals that a line unbinds."""

    def __init__(self, peak: Peak, texts: frozenset[Text]) -> None:
        self.peak = peak
        self._texts = texts
        self._weighed = 0
        self._items: dict[tuple[CodeType, tuple[Path, int]], int] = {}  # At the last weighing.
        self._lines: set[tuple[Path, int]] = set()
        self._before: dict[FrameType, tuple[tuple[Path, int], dict[str, object]]] = {}

    def called(self, frame: FrameType, event: str, value: object) -> Any:
        if _is_top(frame):
            return self._at_top
        module = str(frame.f_globals.get("__name__"))
        if module.startswith((PACKAGE, *_KIT)) and not frame.f_code.co_flags & CO_GENERATOR:
            frame.f_trace_lines = False
            return self._in_function
        return None

    def _at_top(self, frame: FrameType, event: str, value: object) -> Any:
        names = frame.f_globals
        if frame in self._before:
            place, before = self._before.pop(frame)
            gone = [old for name, old in before.items() if names.get(name) is not old]
            self._weigh(gone, frame.f_code, place)
        if event == "line" and _place(frame) not in self._lines:  # A loop's first turn will do.
            self._lines.add(_place(frame))
            self._before[frame] = _place(frame), dict(names)
        return self._at_top

    def _in_function(self, frame: FrameType, event: str, value: object) -> None:
        held, caller = [value], frame
        for _ in range(_DEEPEST if event == "return" else 0):
            if caller.f_back is None:
                return
            held += caller.f_locals.values()
            caller = caller.f_back
            if _is_top(caller):
                self._weigh(held, frame.f_code, _place(caller))
                return

    def _weigh(self, values: list[Any], code: CodeType, place: tuple[Path, int]) -> None:
        sized = (v for v in values if home_of(type(v)) in ("builtins", "array"))
        items = sum(len(v) for v in sized if hasattr(type(v), "__len__") and type(v) is not range)
        # A function that a line calls again and again is weighed only as its values grow.
        least = max(_FEWEST_ITEMS, self._items.get((code, place), 0) * 5 // 4)
        if items >= least and self._weighed < _MOST_WEIGHED:
            self._items[code, place] = items
            weigher = Weigher(self._texts)
            weigher.weigh(*values, *(value for _, value in globals_of(PACKAGE + _NAME)))
            weigher.weigh_other_texts()
            self._weighed += weigher.total
            self.peak = max(self.peak, Peak(weigher.total, place))


def _is_top(frame: FrameType) -> bool:
    is_games = str(frame.f_globals.get("__name__")).startswith(PACKAGE)
    return is_games and frame.f_code.co_name == "<module>"


def _place(frame: FrameType) -> tuple[Path, int]:
    return Path(frame.f_code.co_filename), frame.f_lineno
