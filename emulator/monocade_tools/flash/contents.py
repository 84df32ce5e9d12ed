"""The files that make a complete drive, taken from the installed packages."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from monocade_boards.board import PANELS
from monocade_emulator.errors import CommandError
from monocade_firmware.panels.by_name import panel_class
from monocade_tools.boards.files import PROFILES, TYPES, board_names
from monocade_tools.build import art, modules
from monocade_tools.build.linker import Linked, link, stripped
from monocade_tools.build.linker.code import module_name
from monocade_tools.build.linker.kernels import MARKS
from monocade_tools.flash.manifest import PLACES_FILE, Setup
from monocade_tools.flash.versions import RECOMMENDED
from monocade_tools.source.label import Label

OWN_BOARD = "custom"
OWN_BOARD_FILE = f"lib/monocade_boards/{OWN_BOARD}.py"
# Bytecode that CircuitPython cannot read raises ValueError.
_CODE_START = f"""# Written by `monocade flash`.
try:
    from monocade_firmware.main import run
except ValueError:
    print("This CircuitPython cannot read Monocade's files. Install {RECOMMENDED}, which can.")
    raise
"""


def system_files(setup: Setup, board_source: bytes, panels: tuple[str, ...]) -> dict[str, bytes]:
    """Return Monocade's own files, but for code.py, by their paths on the drive."""
    paths = {}
    for module in sorted({*TYPES, setup.board, *_profiles_used(board_source)} - {OWN_BOARD}):
        paths[f"lib/monocade_boards/{module}.py"] = PROFILES / f"{module}.py"
    for driver in sorted({panel_class(panel).driver for panel in panels}):
        paths[f"lib/{driver}.py"] = _installed(driver)
    sources = {name: path.read_text(encoding="utf-8") for name, path in paths.items()}
    for name in (f"lib/monocade_boards/{module}.py" for module in TYPES):
        sources[name] = stripped(sources[name])
    linked = linked_console()
    places = {PLACES_FILE: linked.places.encode()}
    return modules.prepare(sources | linked.sources) | places


@cache
def linked_console() -> Linked:
    drivers = {_installed(panel_class(panel).driver) for panel in PANELS}
    unlinked = [*(PROFILES / f"{module}.py" for module in TYPES), *drivers]
    return link(_console(), "".join(stripped(path.read_text("utf-8")) for path in unlinked))


def _console() -> dict[str, str]:
    """Return the sources of the core and the firmware that a board needs, with the art packed."""
    sources = {}
    for package in ("monocade", "monocade_firmware"):
        folder = _installed(package).parent
        for path in sorted(folder.rglob("[A-Za-z_]*.py")):
            name = f"lib/{package}/{path.relative_to(folder).as_posix()}"
            source = path.read_text(encoding="utf-8")
            is_for_the_desktop = module_name(name) in (*art.PRECOMPUTED, MARKS)
            if not (is_for_the_desktop or modules.does_nothing(source)):
                sources[name] = art.convert(source)
    return sources


def _installed(module: str) -> Path:
    """Locate a module without importing it: the drivers would start Blinka."""
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise CommandError(f"{module} is missing from this Python; install Monocade again")
    return Path(spec.origin)


def _profiles_used(source: bytes) -> set[str]:
    """Return the profiles that a board file builds on, directly or not."""
    named = {name.decode() for name in re.findall(rb"from\s+monocade_boards\.(\w+)", source)}
    used = named.intersection(board_names())
    return used.union(*map(profiles_under, used))


def profiles_under(profile: str) -> set[str]:
    return _profiles_used((PROFILES / f"{profile}.py").read_bytes())


def entry_point(setup: Setup, labels: dict[str, Label]) -> bytes:
    code = _CODE_START + f"from monocade_boards.{setup.board} import BOARD\n"
    code += f'BOARD.panel = "{setup.panel}"\n' if setup.panel else ""
    code += f"BOARD.flip = {setup.flip}\n" if setup.flip is not None else ""
    games = repr(setup.games).replace("'", '"')
    if not labels:
        return f"{code}run(BOARD, games={games})\n".encode()
    code += f"run(BOARD, games={games}, labels={{\n"
    for name, label in labels.items():
        code += f"    {name!r}: {label.for_launcher(name)!r},\n"
    return (code + "})\n").encode()
