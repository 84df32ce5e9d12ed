"""Joins what the command line asks for with what the drive remembers."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from monocade_boards.board import PANELS
from monocade_boards.screens import BuiltIn
from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.files import read_source
from monocade_emulator.machine.origin import Origin, name_for
from monocade_tools.boards import files as boards
from monocade_tools.boards import inputs
from monocade_tools.boards.builds import build_of
from monocade_tools.flash import contents, games, versions
from monocade_tools.flash.contents import OWN_BOARD, OWN_BOARD_FILE
from monocade_tools.flash.drive import Drive
from monocade_tools.flash.manifest import GAMES, Manifest, Setup
from monocade_tools.flash.plan import CODE, NOTICE, Target
from monocade_tools.flash.recall import recall
from monocade_tools.source.bundle import Bundle, whole_game
from monocade_tools.source.origin import origin_of


@dataclass(frozen=True)
class Request:
    board: str | None = None
    panel: str | None = None
    flip: bool | None = None
    add_games: Sequence[Path] = ()
    remove_games: Sequence[str] = ()
    force: bool = False


def resolve(request: Request, drive: Drive, manifest: Manifest | None) -> Target:
    build = build_of(drive.board_id)
    if build and (lack := build.lack()):
        raise CommandError(lack)
    before = manifest.setup if manifest else recall(drive)
    name, reason = _choose_board(request.board, drive, before)
    carried = name == OWN_BOARD and request.board is None
    own_file = not carried and boards.is_file_name(name)
    module = OWN_BOARD if carried or own_file else boards.board_file(name).stem

    # --panel and --flip are remembered until the profile changes or a board file is given.
    kept = before if before and before.board == module and not own_file else Setup(module)
    panel = request.panel or kept.panel
    flip = kept.flip if request.flip is None else request.flip

    panels: tuple[str, ...] = PANELS  # All, for a board file that is edited on the drive.
    if carried:
        # It is carried over unread: a plain re-flash must not run code from a USB drive.
        title, source = "your own board file", drive.read(OWN_BOARD_FILE)
        if source is None:
            raise CommandError(f"{OWN_BOARD_FILE} has gone from the drive; give --board again")
        if build and (lack := build.lack(panel=panel)):
            raise CommandError(lack)
    else:
        board = boards.load_board(name, drive.board_id, panel)
        title, source = board.title, read_source(boards.board_file(name)).encode()
        if not own_file:
            panels = () if isinstance(board.bus, BuiltIn) else (board.panel,)
        if inputs.unmeasured(board):
            reason += f". {inputs.UNMEASURED}"
        if build is None:
            reason += "; pins and modules not checked, as the board is unknown"
    given = {OWN_BOARD_FILE: source} if own_file else {}
    description = versions.remarks(drive.version, build)
    description.append(f"Board: {name} ({title}), {reason}")
    if changes := ([f"{panel.upper()} panel"] if panel else []) + (["flipped"] if flip else []):
        description.append(f"Changes to it: {', '.join(changes)}")
    others = [other for other in boards.profiles_for(drive.board_id or "") if other != module]
    if others and request.board is None and not carried:
        description.append("Wired another way? Use " + " or ".join(f"--board {o}" for o in others))

    earlier = games.origins_on(drive, manifest)
    origins = dict(earlier)
    added = _choose_games(request, drive, before, origins, description)
    setup = Setup(module, panel, flip, tuple(added))
    system = contents.system_files(setup, source, (panel,) if panel else panels)
    target = Target(setup, given | system, description, origins=origins)
    if module == OWN_BOARD:
        target.users_files.add(OWN_BOARD_FILE)
    digests = manifest.files if manifest else {}
    for game, origin in earlier.items():
        if origin.place != origins[game].place:
            target.precious |= games.sources_of(game, digests)
    labels = {
        game: games.add(target, drive, game, path, request.force)
        if path
        else games.keep(target, drive, game, digests)
        for game, path in added.items()
    }
    target.files[CODE] = contents.entry_point(setup, labels)
    return target


def _choose_board(asked: str | None, drive: Drive, before: Setup | None) -> tuple[str, str]:
    """Return the profile or board file, and the reason for it."""
    if asked is not None:
        return asked, "as asked"
    if before:
        return before.board, "as last time"
    if drive.board_id is None:
        problem = "boot_out.txt does not name the board"
    elif suited := boards.profiles_for(drive.board_id):
        return suited[0], "the default for this board"
    else:
        problem = f"no profile is made for {drive.board_id}"
    raise CommandError(f"{problem}; {boards.advice(drive.board_id)}")


def _choose_games(
    request: Request,
    drive: Drive,
    before: Setup | None,
    origins: dict[str, Origin],
    description: list[str],
) -> dict[str, Path | None]:
    """Return the added games' names, each with its file or folder if that is given now.

    The `origins` are brought up to date.
    """
    present = games.lying_on(drive)
    remembered = before.games if before else present
    names = {name.lower(): name for name in remembered}  # FAT ignores letter case.
    removed = {Path(name).name.lower().removesuffix(".py") for name in request.remove_games}
    for name in sorted(removed):
        # An interrupted flash may have removed the game from the manifest, but not from code.py.
        code = drive.read(CODE) or b""
        unfinished = code == NOTICE or f'"{name}"'.encode() in code.lower()
        if names.pop(name, None) is None and not unfinished:
            there = ", ".join(remembered) or "none"
            raise UsageError(f"{name} is not among the drive's added games ({there})")
    given: dict[str, Path] = {}
    for path in map(whole_game, request.add_games):
        name = games.game_name(path)
        # A game that was edited on the drive has its name there, and keeps its origin.
        is_on_drive = path.resolve().is_relative_to(drive.locate(GAMES).resolve())
        if origin := None if is_on_drive else origin_of(Bundle(path)):
            own = name
            name = name_for(own, origin, dict.fromkeys(remembered) | origins)
            if name.lower() != own.lower():
                description.append(f"{path} goes by {name}, as another game here has been {own}")
        if name.lower() in removed:
            raise UsageError(f"{name} cannot be both added and removed")
        # Scores belong to a name, so a game keeps the spelling that it first came with.
        name = names.setdefault(name.lower(), name)
        if os.path.realpath(given.setdefault(name, path)) != os.path.realpath(path):
            raise UsageError(f"two versions of {name} are given; leave one out, or rename it")
        if origin:
            origins[name] = origin.after(origins.get(name))
    for key, name in list(names.items()):
        if name not in given and key not in map(str.lower, present):
            description.append(f"{name} has gone from the drive, so it leaves the launcher")
            del names[key]
    if names:
        description.append(f"Added games: {', '.join(names.values())}")
    return {name: given.get(name) for name in names.values()}
