"""The files that make a complete drive, taken from the installed packages."""

import keyword
import re
from importlib.util import find_spec
from pathlib import Path

from monocade_emulator.checks.boards import PROFILES, board_names
from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.install import art, modules
from monocade_emulator.install.manifest import GAME_NAME, Setup

CODE = "code.py"
OWN_BOARD = "custom"
OWN_BOARD_FILE = f"lib/monocade_boards/{OWN_BOARD}.py"
GAMES = "lib/monocade_games"
_TAKEN_NAMES = ("snake", "mines", "console")
# The board restarts its program whenever a copy pauses. This one runs instead of a mix of releases.
NOTICE = b'print("Monocade is being updated. If this stays, run `monocade flash` again.")\n'


def game_file(name: str) -> str:
    return f"{GAMES}/{name}.py"


def game_name(path: Path) -> str:
    """Return the name that a user's game has on the board."""
    name = path.stem
    if path.suffix.lower() != ".py":
        raise UsageError(f"{path} is not a game file: its name must end in .py")
    if name.lower() in _TAKEN_NAMES:
        raise UsageError(f"rename {path}: Monocade itself uses the name {name.lower()}")
    if not GAME_NAME.fullmatch(name) or keyword.iskeyword(name):
        raise UsageError(
            f"rename {path}: a game's name is a letter, then up to 31 letters, digits "
            "or underscores, and not a Python keyword"
        )
    return name


def system_files(
    setup: Setup, board_source: bytes, panels: tuple[str, ...], version: str | None
) -> dict[str, bytes]:
    """Return Monocade's own files by their paths on the drive. code.py is the last."""
    paths = {}
    for package in ("monocade", "monocade_firmware"):
        folder = _installed(package).parent
        for path in sorted(folder.rglob("[A-Za-z_]*.py")):
            paths[f"lib/{package}/{path.relative_to(folder).as_posix()}"] = path
    del paths[f"lib/{art.FONT_ART.replace('.', '/')}.py"]
    for module in sorted({"board", setup.board, *_profiles_used(board_source)} - {OWN_BOARD}):
        paths[f"lib/monocade_boards/{module}.py"] = PROFILES / f"{module}.py"
    for panel in panels:
        paths[f"lib/adafruit_displayio_{panel}.py"] = _installed(f"adafruit_displayio_{panel}")
    sources = {name: path.read_text(encoding="utf-8") for name, path in paths.items()}
    needed = {name: text for name, text in sources.items() if not modules.does_nothing(text)}
    return modules.prepare(needed, version) | {CODE: _entry_point(setup)}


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
    return used.union(*(_profiles_used((PROFILES / f"{n}.py").read_bytes()) for n in used))


def _entry_point(setup: Setup) -> bytes:
    lines = [
        "# Written by `monocade flash`.",
        "try:",
        "    from monocade_firmware.main import run",
        "except ValueError:",  # "incompatible .mpy file"
        '    print("CircuitPython has changed: run `monocade flash` again.")',
        "    raise",
        f"from monocade_boards.{setup.board} import BOARD",
        "",
    ]
    if setup.panel is not None:
        lines.append(f'BOARD.panel = "{setup.panel}"')
    if setup.flip is not None:
        lines.append(f"BOARD.flip = {setup.flip}")
    games = repr(setup.games).replace("'", '"')
    lines.append(f"run(BOARD, games={games})\n")
    return "\n".join(lines).encode()
