"""Joins the console's modules that are in memory together, before they are compiled.

On a board each module costs about 500 bytes and a garbage collection, and each name is kept for
good and slows the loading of the next. So constants are written out, and names that only the
console uses share a few short ones. Classes keep theirs, and so does all that games use.
"""

from typing import NamedTuple

from monocade_tools.build.linker import kernels
from monocade_tools.build.linker.attributes import short_attributes
from monocade_tools.build.linker.lines import on_their_lines
from monocade_tools.build.linker.program import Program, module_name
from monocade_tools.build.linker.rewrite import Linker
from monocade_tools.build.linker.units import RESIDENT, units_of


class Linked(NamedTuple):
    sources: dict[str, str]
    # A line for each file: its path, then for each module the lines before it and its own path.
    places: str
    attributes: dict[str, str]  # The short name of each that has one.


def link(sources: dict[str, str]) -> Linked:
    """Take and return modules by their paths on the drive."""
    paths = {module_name(path): path for path in sources}
    paths[RESIDENT] = f"lib/{RESIDENT.replace('.', '/')}.py"
    program = Program({module_name(path): source for path, source in sources.items()})
    units = units_of(program)
    linker = Linker(program, units, short_attributes(program))
    files = {}
    places = ""
    for unit, members in units.items():
        trees = [linker.rewritten(module) for module in members]
        lines = linker.imports_of(unit)
        places += f"/{paths[unit].removesuffix('.py')}.mpy"
        for module, tree in zip(members, trees, strict=True):
            places += f" {len(lines)} {paths[module].removeprefix('lib/')}"
            lines += on_their_lines(tree)
        places += "\n"
        files[paths[unit]] = text = "\n".join(lines) + "\n"
        if written := program.kernels.get(unit):
            files[paths[unit]] = kernels.as_bytecode(text)
            machine_path = kernels.machine_name(paths[unit].removesuffix(".py")) + ".py"
            files[machine_path] = kernels.as_machine_code(text, written)
    for module in units[RESIDENT]:
        if stand_in := linker.stand_in(module):
            files[paths[module]] = stand_in
    return Linked(files, places, linker.attributes)


def stripped(source: str) -> str:
    """Return a module without what is for the type checker, whose names a board would keep."""
    return "\n".join(on_their_lines(Program({"": source}).trees[""])) + "\n"
