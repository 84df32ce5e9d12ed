"""Joins the console's modules that are in memory together, before they are compiled.

On a board each module costs about 500 bytes and a garbage collection, and each name is kept for
good and slows the loading of the next. So constants are written out, unused code is left out, and
names that only the console uses are changed. All that games use keeps its name.
"""

import ast
import re
from typing import NamedTuple

from monocade_tools.build.linker import kernels
from monocade_tools.build.linker.code import Code, module_name, tree_of
from monocade_tools.build.linker.lending import lend
from monocade_tools.build.linker.lines import on_their_lines
from monocade_tools.build.linker.numbering import naming_first
from monocade_tools.build.linker.pruning import prune
from monocade_tools.build.linker.rewrite import Linker
from monocade_tools.build.linker.shelving import shelve
from monocade_tools.build.linker.units import RESIDENT, units_of


class Linked(NamedTuple):
    sources: dict[str, str]
    # A line for each file: its path, then for each module the lines before it and its own path.
    # Then one for each name that was changed: the new name, with its file's path if it is a
    # function's, and the source's name.
    places: str
    attributes: dict[str, str]  # The short name of each that has one.


def link(sources: dict[str, str], unlinked: str = "") -> Linked:
    """Take and return modules by their paths. `unlinked` is other source that they work with."""
    paths = {module_name(path): path for path in sources}
    trees = {module_name(path): tree_of(path, source) for path, source in sources.items()}
    prune(trees)
    origins = lend(trees) | shelve(trees)
    paths = {name: f"lib/{name.replace('.', '/')}.py" for name in (RESIDENT, *origins)} | paths
    code = Code(trees, {module_name(path): source for path, source in sources.items()})
    units = units_of(code)
    linker = Linker(code, units, set(re.findall(r"\w+", unlinked)))
    files = {}
    places = []
    names = [f"{short} {name}" for name, short in linker.attributes.items()]
    for unit, members in units.items():
        parts = [linker.rewritten(module) for module in members]
        whole = ast.Module([statement for part in parts for statement in part.body], [])
        lines = [naming_first(whole), *linker.imports_of(unit)]
        place = compiled = f"/{paths[unit].removesuffix('.py')}.mpy"
        for module, tree in zip(members, parts, strict=True):
            place += f" {len(lines)} {paths[origins.get(module, module)].removeprefix('lib/')}"
            lines += on_their_lines(tree)
        places.append(place)
        names += [f"{short}{compiled} {name}" for short, name in linker.renamed_functions(unit)]
        files[paths[unit]] = text = "\n".join(lines) + "\n"
        if written := code.kernels.get(unit):
            files[paths[unit]] = kernels.as_bytecode(text)
            machine_path = kernels.machine_name(paths[unit].removesuffix(".py")) + ".py"
            files[machine_path] = kernels.as_machine_code(text, written)
    for module in units[RESIDENT]:
        if stand_in := linker.stand_in(module):
            files[paths[module]] = stand_in
    return Linked(files, "".join(line + "\n" for line in places + names), linker.attributes)


def stripped(source: str) -> str:
    """Return a module without what is for the type checker, whose names a board would keep."""
    return "\n".join(on_their_lines(tree_of("", source))) + "\n"
