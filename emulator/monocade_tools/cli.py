"""The `monocade` command."""

import argparse
import atexit
import importlib
import os
import sys
from importlib.metadata import version
from typing import NoReturn

from monocade.games import BUILT_IN
from monocade.options import OptionError
from monocade_emulator import terminal
from monocade_emulator.errors import CommandError, FailedWithOutput, UsageError
from monocade_emulator.machine.library import is_path

# Each is a module in `commands`, imported only when it is the one called.
COMMANDS = {
    "play": "play in a window, or without one (the default)",
    "replay": "play a recording back",
    "autoplay": "let the computer play many games, and print how it did",
    "check": "play a game unseen, and say where it would fail or differ on a board",
    "flash": "put the console on a CIRCUITPY drive",
    "boards": "list the boards, or print one's wiring",
    "new": "write a small game to start your own from",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def _belongs_to_play(word: str) -> bool:
    """Whether a first argument is an option or a game, so that `play` may be left out."""
    if word.startswith("-"):
        return word not in ("-h", "--help", "--version")
    return word not in COMMANDS and (word.lower() in BUILT_IN or is_path(word))


def main(argv: list[str] | None = None) -> int:
    with terminal.forgiving():
        try:
            try:
                _run(_parse(sys.argv[1:] if argv is None else argv))
            except FailedWithOutput as failure:
                print(failure)
                return failure.exit_code
            finally:
                sys.stdout.flush()
        except (CommandError, OptionError, OSError) as error:
            print(f"monocade: {error}", file=sys.stderr)
            if isinstance(error, OptionError):
                return UsageError.exit_code
            return error.exit_code if isinstance(error, CommandError) else CommandError.exit_code
        except KeyboardInterrupt:
            return 130
    return 0


def _run(args: argparse.Namespace) -> None:
    """A command with `--json` returns its line, and nothing else may reach stdout."""
    if not getattr(args, "json", False):
        args.run(args)
        return
    try:
        with terminal.stdout_on_stderr():
            line = args.run(args)
        print(line, flush=True)
    finally:
        atexit.register(os.dup2, 2, 1)  # A game may print even as Python shuts down.


def _parse(argv: list[str]) -> argparse.Namespace:
    if not argv or _belongs_to_play(argv[0]):
        argv = ["play", *argv]
    parser = _Parser(prog="monocade", description="A pocket game console and its emulator.")
    parser.add_argument("--version", action="version", version=version("monocade"))
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        sentence = summary[0].upper() + summary[1:]
        subparser = subparsers.add_parser(name, help=summary, description=sentence)
        if name == argv[0]:
            module = importlib.import_module(f"monocade_tools.commands.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser.parse_args(argv)
