"""`monocade new`."""

import argparse
import shlex
from importlib import resources
from pathlib import Path

from monocade_emulator.errors import CommandError, UsageError
from monocade_tools.flash.games import check_name
from monocade_tools.source.bundle import MAIN, name_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        type=Path,
        metavar="FILE.py|FOLDER",
        help=f"a new file, or a folder to hold {MAIN} and, later, more modules and pictures",
    )


def run(args: argparse.Namespace) -> None:
    game: Path = args.game
    if game.suffix.lower() not in (".py", ""):
        raise UsageError(f"{game} must end in .py for a file, or have no ending for a folder")
    check_name(name_of(game), game)  # Before any work is put into a name that a board refuses.
    file = game if game.suffix else game / MAIN
    quoted = shlex.quote(str(game))
    template = resources.files("monocade_tools").joinpath("template.py").read_text("utf-8")
    try:
        if not game.suffix:
            game.mkdir(exist_ok=True)
        with file.open("x", encoding="utf-8") as opened:
            opened.write(template.replace("FILE.py", name_of(game) + game.suffix))
    except FileExistsError as error:
        raise CommandError(f"{error.filename} exists already, and was left as it is") from error
    except OSError as error:
        raise CommandError(f"cannot write {file}: {error.strerror}") from error
    print(f"Wrote {file}. Play it, and edit it as it runs: monocade play {quoted}")
