"""The games that users add. A drive has each one's source, and what the board loads.

A file of the user's own under a game's name in lib/monocade_games stays, and runs instead.
"""

import keyword
from importlib.util import decode_source
from pathlib import Path

from monocade_emulator.checks.portability import review_game
from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.files import read_source
from monocade_emulator.install import modules
from monocade_emulator.install.drive import Drive
from monocade_emulator.install.manifest import GAME_NAME, digest
from monocade_emulator.install.plan import Target

_FOLDER = "lib/monocade_games"
_SOURCES = f"{_FOLDER}/_source"  # No game can have this name.
_TAKEN_NAMES = ("snake", "mines", "console")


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


def lying_on(drive: Drive) -> list[str]:
    """Return the names of the games that have a file on the drive."""
    files = [file for folder in (_FOLDER, _SOURCES) for file in drive.locate(folder).glob("*")]
    names = {file.stem for file in files if file.suffix.lower() in (".py", ".mpy")}
    return sorted(filter(GAME_NAME.fullmatch, names))


def add(target: Target, drive: Drive, name: str, path: Path) -> None:
    """Put a game's file in the target, or refuse it."""
    review_game(path, flashing=True)
    source = read_source(path)
    target.files[f"{_SOURCES}/{name}.py"] = source.encode()
    target.users_files.add(f"{_SOURCES}/{name}.py")
    try:
        target.files |= modules.prepare({f"{_FOLDER}/{name}.py": source}, drive.version)
    except SyntaxError as error:
        raise CommandError(f"{path}:{error.lineno}: {error.msg}") from error


def keep(target: Target, drive: Drive, name: str, digests: dict[str, list[str]]) -> None:
    """Put a game that the drive has in the target, made afresh from its source there."""
    module, stored = f"{_FOLDER}/{name}.py", f"{_SOURCES}/{name}.py"
    found, source = drive.read(module), drive.read(stored)
    ours = found is not None and digest(found) in digests.get(module, ())
    target.users_files.add(stored)
    if source is None and found is not None and ours:  # Format 1 kept the source here.
        source = target.files[stored] = found
    files = {}
    if source is None:
        target.users_files.add(modules.compiled_name(module))
    else:
        try:
            files = modules.prepare({module: decode_source(source)}, drive.version)
        except (SyntaxError, ValueError, RecursionError) as error:
            # The board may accept it, and one game must not hold up the rest of the flash.
            target.description.append(f"{stored} goes on uncompiled: {error}")
            files = {module: source}
    if found is not None and not ours and found != files.get(module):
        target.description.append(f"{module} is your own, so it runs as it is; --game compiles it")
        target.users_files.add(module)
        files.pop(module, None)
    target.files |= files
