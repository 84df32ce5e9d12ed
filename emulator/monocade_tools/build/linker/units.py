"""Which modules become one file. It follows from their imports and the firmware's memory rule."""

import ast
from collections.abc import Callable

from monocade_boards.board import PANELS
from monocade_tools.build.linker.code import Code, is_for_games

RESIDENT = "monocade_firmware.linked"
_ALWAYS_LOADED = (
    "monocade_firmware.loop",
    "monocade_firmware.library",
    "monocade_firmware.hosts.circuitpython",
    "monocade.sprite",
)


def units_of(code: Code) -> dict[str, list[str]]:
    """Return each file's modules in the order in which they run. It is named after the last.

    All that is always loaded makes RESIDENT. Any other module joins the one in its folder through
    which alone it is loaded, as a game's parts join its `game`. Kernels join nothing, as
    they are compiled in two ways.
    """
    imports = {name: code.imported_by(*module.tree.body) for name, module in code.modules.items()}

    def reach(module: str, joins: Callable[[str], bool], found: list[str]) -> list[str]:
        if module not in found:
            for other in filter(joins, imports[module]):
                reach(other, joins, found)
            found.append(module)
        return found

    resident: list[str] = []
    for module in _ALWAYS_LOADED:
        reach(module, lambda other: not code.kernels[other], resident)
    functions = [
        n for m in code.modules.values() for n in m.nodes if isinstance(n, ast.FunctionDef)
    ]
    late = {m for function in functions for m in code.imported_by(*ast.walk(function))}
    late |= _named_in_text(code)
    folders = {module.rpartition(".")[0] for module in code.modules}

    def folder(module: str) -> str:
        return module if module in folders else module.rpartition(".")[0]

    def may_join(part: str, module: str) -> bool:
        return folder(part) == folder(module) and not code.kernels[part]

    parts = {m for module in imports for m in imports[module] if may_join(m, module)}
    parts -= {*resident, *late, *folders, *filter(is_for_games, parts)}
    parts.discard("monocade_firmware.heap")  # It must run before all else.

    def with_parts(module: str) -> list[str]:
        """Leave out those of the package's own file, which has been loaded before."""
        own = reach(module, lambda m: m in parts and may_join(m, module), [])
        package = module.rpartition(".")[0]
        earlier = with_parts(package) if package in code.modules else []
        return [member for member in own if member not in earlier]

    rest = [module for module in code.modules if module not in resident]
    taken = [m for module in rest if module not in parts for m in with_parts(module)]
    parts = {part for part in parts if taken.count(part) == 1}
    return {RESIDENT: resident} | {m: with_parts(m) for m in rest if m not in parts}


def _named_in_text(code: Code) -> set[str]:
    """Return what may be imported by name: a panel, a menu or a cartridge's "menus.setup.SETUP"."""
    names = {f"monocade_firmware.panels.{panel}" for panel in PANELS}
    for name, module in code.modules.items():
        texts = {str(node.value) for node in module.nodes if isinstance(node, ast.Constant)}
        names |= {f"monocade.menus.{text}" for text in texts}
        names |= {f"{name.rpartition('.')[0]}.{text.rpartition('.')[0]}" for text in texts}
    return names
