"""Routes the console's imports of its own modules through the firmware's `importer`."""

import ast
from collections.abc import Iterator

from monocade_emulator.install.edits import Edit, edited, module_name

_IMPORTER = "monocade_firmware.importer"


def route(sources: dict[str, str]) -> dict[str, str]:
    """Return each of the modules, which go by their paths on the drive, with the calls in."""
    # A package is imported on the way to its modules, when nothing waits to catch it.
    routed = frozenset(
        name
        for path in sources
        if (name := module_name(path)).startswith(("monocade.", "monocade_firmware."))
        and name != _IMPORTER
        and not path.endswith("/__init__.py")
    )
    return {
        path: _routed(source, routed) if module_name(path) in routed else source
        for path, source in sources.items()
    }


def _routed(source: str, routed: frozenset[str]) -> str:
    tree = ast.parse(source)
    assert ast.get_docstring(tree), "the docstring's place is needed"
    edits = [(tree.body[0], "from monocade_firmware import importer"), *_edits(tree, routed)]
    return edited(source, edits) + "\nimporter.finish(__name__)\n"


def _edits(tree: ast.Module, routed: frozenset[str]) -> Iterator[Edit]:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            named = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
            loads = [f"importer.load({name!r})" for name in named if name in routed]
            yield node, "; ".join([*loads, ast.unparse(node)])
