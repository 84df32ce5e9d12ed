"""Finds where a game would differ on CircuitPython while it runs, when the types are known.

A user's module is compiled with probes at the operations that can differ. A probe looks at the
values and reports, and the operation then goes ahead as it would have.
"""

import ast
from functools import lru_cache, partial
from pathlib import Path
from types import CodeType

from monocade_tools.check.findings import Report
from monocade_tools.check.probes import stack
from monocade_tools.check.probes.rewrite import PROBES, WORK, Place, rewrite
from monocade_tools.check.probes.sites import Probe, Shared


def probed(
    source: str, path: Path, report: Report, shared: Shared | None = None
) -> tuple[CodeType, dict[str, object]]:
    """Return a module's code, and the globals that it must start with."""
    code, places = _compiled(source, path)
    shared = shared or Shared()
    return code, {
        PROBES: list(map(partial(Probe, path, report, shared), places)),
        WORK: shared.work,
    }


@lru_cache(maxsize=128)
def _compiled(source: str, path: Path) -> tuple[CodeType, list[Place]]:
    plain = compile(source, path, "exec", dont_inherit=True)  # Its errors name the user's text.
    try:
        tree = ast.parse(source)
        places = rewrite(tree)
        code = compile(tree, path, "exec", dont_inherit=True)
    except RecursionError:  # An expression of hundreds of terms.
        return plain, []
    stack.measure(code, source)
    return code, places
