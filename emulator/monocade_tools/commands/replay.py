"""`monocade replay`."""

import argparse
from pathlib import Path

from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.files import read_source
from monocade_emulator.machine.library import DesktopLibrary
from monocade_emulator.replay import file
from monocade_emulator.replay.tape import Tape
from monocade_emulator.runs.playback import Playback
from monocade_tools.commands import arguments
from monocade_tools.source.bundle import Bundle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="F", help="a replay, from `monocade play --record F`")
    add("--game", metavar="FILE.py|FOLDER", help="your own game; a replay never loads code itself")
    add(
        "--only",
        type=arguments.between(1, file.MAX_BYTES),
        metavar="N",
        help="play only the Nth of the games in the file",
    )
    arguments.add_shared(parser)


def run(args: argparse.Namespace) -> str | None:
    board = arguments.board(args)
    outputs = arguments.outputs(args)
    tapes = file.load(args.file)
    if args.only:
        if args.only > len(tapes):
            raise UsageError(f"--only {args.only}: {args.file} holds only {len(tapes)}")
        tapes = [tapes[args.only - 1]]
    library = DesktopLibrary()
    _supply_own_game(library, tapes, args.game)
    return arguments.carry_out(
        args, lambda: Playback(tapes, str(args.file), outputs, board, library)
    )


def _supply_own_game(library: DesktopLibrary, tapes: list[Tape], given: str | None) -> None:
    """Let the file that the user names, whatever it is called, stand for the recorded game."""
    own = [tape for tape in tapes if tape.name not in library.names]
    if given is None:
        if own:
            raise CommandError(
                f"this replay is of {own[0].name[:40]!r}, which is not built in; "
                "name the game's file with --game FILE.py, or its folder"
            )
        return
    game = arguments.game(given)
    if isinstance(game, str):
        raise UsageError(f"--game takes a file that ends in .py or a folder, not {given!r}")
    read_source(Bundle(Path(given)).main.path)
    name = library.add(game)
    for tape in own:
        tape.name = name
