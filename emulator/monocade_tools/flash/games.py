"""The games that users add. A drive has each one's source and pictures, and what the board loads.

A file of the user's own under a module's name in lib/monocade_games stays, and runs instead.
"""

import keyword
import os
from pathlib import Path

from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.files import read_bytes, read_source
from monocade_emulator.machine.library import TAKEN_NAMES
from monocade_emulator.machine.origin import Origin
from monocade_tools.build import art, modules
from monocade_tools.check.interface import InterfaceError, check_text
from monocade_tools.flash.drive import Drive
from monocade_tools.flash.manifest import GAME_NAME, GAMES, SOURCES, Manifest, digest
from monocade_tools.flash.plan import Target
from monocade_tools.flash.review import review_play, review_text
from monocade_tools.source import pictures
from monocade_tools.source.bundle import MAIN, Bundle, GameModule, name_of
from monocade_tools.source.label import Label
from monocade_tools.source.origin import origin_of

_Digests = dict[str, list[str]]


def game_name(path: Path) -> str:
    """Return the name that a user's game has on the board."""
    if path.suffix.lower() != ".py" and not os.path.isdir(path):
        raise UsageError(f"{path} is not a game: give a file that ends in .py, or a folder")
    name = name_of(path)
    check_name(name, path)
    return name


def check_name(name: str, path: Path) -> None:
    if name.lower() in TAKEN_NAMES:
        raise UsageError(f"rename {path}: Monocade itself uses the name {name.lower()}")
    if not GAME_NAME.fullmatch(name) or keyword.iskeyword(name):
        raise UsageError(
            f"rename {path}: a game's name is a letter, then up to 31 letters, digits "
            "or underscores, and not a Python keyword"
        )


def lying_on(drive: Drive) -> list[str]:
    """Return the names of the games that have a file on the drive."""
    names = set()
    for folder in map(drive.locate, (GAMES, SOURCES)):
        names |= {file.stem for file in folder.glob("*") if file.suffix.lower() in (".py", ".mpy")}
        names |= {f.parent.name for f in folder.glob("*/game.*") if f.suffix in (".py", ".mpy")}
    return sorted(filter(GAME_NAME.fullmatch, names))


def origins_on(drive: Drive, manifest: Manifest | None) -> dict[str, Origin]:
    """Return what the manifest says of each game that it has had, or else what its source does."""
    origins = dict(manifest.origins) if manifest else {}
    for name in lying_on(drive):
        if name.lower() not in map(str.lower, origins):
            bundle = _stored(drive, name, manifest.files if manifest else {})
            if origin := origin_of(bundle):
                origins[name] = origin._replace(name=name, place="")
    return origins


def sources_of(name: str, digests: _Digests) -> set[str]:
    return _files_of(SOURCES, name, digests)


def add(target: Target, drive: Drive, name: str, path: Path, force: bool) -> Label:
    """Put a game's file or folder in the target, or refuse it."""
    bundle = Bundle(path)
    review_text(bundle)
    stored = {}
    for module in bundle.modules.values():
        place = _place(bundle, name, module)
        stored[f"{SOURCES}/{place}"] = module.source.encode()
        try:
            target.files |= _prepare(bundle, module, f"{GAMES}/{place}")
        except SyntaxError as error:
            raise CommandError(f"{module.path}:{error.lineno}: {error.msg}") from error
    if not force:
        review_play(path, drive.version, drive.board_id)
    for picture in pictures.files(bundle):
        place = picture.relative_to(bundle.root).as_posix()
        stored[f"{SOURCES}/{name}/{place}"] = read_bytes(picture)
    target.files |= stored
    target.users_files.update(stored)
    return Label(bundle)


def keep(target: Target, drive: Drive, name: str, digests: _Digests) -> Label:
    """Put a game that the drive has in the target, made afresh from its source there."""
    bundle = _stored(drive, name, digests)
    old_place = f"{GAMES}/{name}.py"
    found = drive.read(old_place) if bundle.path == drive.locate(old_place) else None
    if found is not None and digest(found) in digests.get(old_place, ()):  # As format 1 had it.
        target.files[f"{SOURCES}/{name}.py"] = found
        target.users_files.add(f"{SOURCES}/{name}.py")
    target.users_files.update(_files_of(SOURCES, name, digests))
    untouched = _files_of(GAMES, name, digests)
    gone = [file for file in (bundle.main.path, *pictures.files(bundle)) if not file.is_file()]
    if gone:
        target.description.append(f"{gone[0]} has gone, so {name} stays as it is")
    for module in () if gone else bundle.modules.values():
        place = _place(bundle, name, module)
        _keep_module(target, drive, bundle, module, place, digests)
        untouched -= {f"{GAMES}/{place}", modules.compiled_name(f"{GAMES}/{place}")}
    target.users_files |= untouched  # Keep compiled files whose source has gone.
    try:
        check_text(bundle)
    except InterfaceError as error:
        target.description.append(f"{name} stays, but will fail until you flash a mended one:")
        target.description.append(f"  {error.filename}:{error.lineno}: {error}")
    return Label(bundle)


def _stored(drive: Drive, name: str, digests: _Digests) -> Bundle:
    """Find a game's source. If it is both a file and a folder, the manifest says which."""
    file, folder = f"{SOURCES}/{name}.py", f"{SOURCES}/{name}"
    is_file = drive.locate(file).is_file()
    if drive.locate(f"{folder}/{MAIN}").is_file() and (
        f"{folder}/{MAIN}" in digests or not is_file
    ):
        return Bundle(drive.locate(folder))
    module = f"{GAMES}/{name}.py"
    if not is_file and drive.read(module) is not None:
        return Bundle(drive.locate(module))
    return Bundle(drive.locate(file), pictures=drive.locate(folder))


def _keep_module(
    target: Target, drive: Drive, bundle: Bundle, module: GameModule, place: str, digests: _Digests
) -> None:
    path = f"{GAMES}/{place}"
    found = drive.read(path)
    own = found is not None and digest(found) not in digests.get(path, ())
    files = {}
    if own and module.path == drive.locate(path):  # It has no other source.
        target.users_files.add(modules.compiled_name(path))
    else:
        try:
            files = _prepare(bundle, module, path)
        except (CommandError, SyntaxError, ValueError, RecursionError) as error:
            # The board may accept it, and one game must not hold up the rest of the flash.
            target.description.append(f"{SOURCES}/{place} goes on uncompiled: {error}")
            files = {path: module.path.read_bytes()}
    if own and found != files.get(path):
        target.description.append(f"{path} is your own, so it runs as it is; --game compiles it")
        target.users_files.add(path)
        files.pop(path, None)
    target.files |= files


def _prepare(bundle: Bundle, module: GameModule, path: str) -> dict[str, bytes]:
    read_source(module.path)  # Raises for a file that is not text, which Bundle ignores.
    return modules.prepare({path: art.packed_module(bundle, module)})


def _place(bundle: Bundle, name: str, module: GameModule) -> str:
    within = module.path.relative_to(bundle.root).as_posix()
    return f"{name}/{within}" if bundle.is_folder else f"{name}.py"


def _files_of(folder: str, name: str, digests: _Digests) -> set[str]:
    return {path for path in digests if path.startswith((f"{folder}/{name}/", f"{folder}/{name}."))}
