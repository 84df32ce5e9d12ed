"""Imports a module without the garbage collection that CircuitPython runs after each import.

That takes up to 20 ms, half of the time of opening a game, and bytecode leaves little to collect.
An import that raises skips it. So `monocade flash` ends each of the console's modules with a call
of `finish`, and puts a call of `load` before each of their imports of one another. Without these
calls, as on the desktop, `load` is a plain import.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Garbage that is left leaves holes later, which a crowded heap cannot afford.
_ROOMY = 60_000

_loading: list[str] = []
booting = True  # Until the launcher is up no game needs the room, and measuring takes 7 ms.


class _Finished(BaseException):
    """Carries the module, which a failed import takes out of `sys.modules`."""


def load(name: str) -> Any:
    if name not in sys.modules:
        _loading.append(name)
        try:
            __import__(name)
        except _Finished as finished:
            package, _, member = name.rpartition(".")
            sys.modules[name] = module = finished.args[0]
            setattr(sys.modules[package], member, module)
        finally:
            _loading.pop()
    return sys.modules[name]


def finish(name: str) -> None:
    """A module that a game imports by itself is left to end as usual."""
    if name in _loading and (booting or gc.mem_free() > _ROOMY):  # type: ignore[attr-defined]
        raise _Finished(sys.modules[name])
