"""`monocade new`."""

import argparse
import shlex
from importlib import resources
from pathlib import Path

from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.install.games import game_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.py", help="a file that does not exist yet")


def run(args: argparse.Namespace) -> None:
    path: Path = args.file
    if path.suffix.lower() != ".py":
        raise UsageError(f"{path} is not a game file: its name must end in .py")
    name = game_name(path)  # Refused now, a name that a board cannot import costs nothing.
    template = resources.files("monocade_emulator").joinpath("template.py").read_text("utf-8")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(template.replace("FILE.py", name + ".py"))
    except FileExistsError as error:
        raise CommandError(f"{path} exists already, and was left as it is") from error
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error
    print(f"Wrote {path}. Play it, and edit it as it runs: monocade play {shlex.quote(str(path))}")
