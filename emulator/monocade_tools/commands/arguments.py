"""The options that several commands share, and taking a run to its end."""

import argparse
from collections.abc import Callable
from pathlib import Path

from monocade.input import BUTTONS, PAD2
from monocade_boards.board import Board
from monocade_boards.pico import BOARD as PICO
from monocade_emulator import files
from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.machine.library import OwnGame, is_path
from monocade_emulator.machine.machine import Machine
from monocade_emulator.machine.script import Script
from monocade_emulator.machine.watchdog import Watchdog
from monocade_emulator.runs.run import Outputs, Run
from monocade_emulator.virtual.board_facts import buttons_of
from monocade_emulator.window.gauge import Gauge

MAX_SCALE = 32
MAX_TICKS = 999_999_999


def add_settings(parser: argparse.ArgumentParser, default: str = "") -> None:
    text = "choose a setup option" + (default and f" (default: {default})")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help=text)


def add_keys(parser: argparse.ArgumentParser, text: str) -> None:
    example = '"10:right 42:b+60"'
    parser.add_argument("--keys", action="append", default=[], metavar=example, help=text)


def add_shared(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", metavar="NAME", help="emulate this board, or board file (default: pico)")
    add("--headless", action="store_true", help="no window and no saves; run at full speed")
    add("--ticks", type=between(0, MAX_TICKS), metavar="N", help="stop after N ticks of 10 ms")
    add("--json", action="store_true", help="print the final state as one JSON object")
    add("--screenshot", type=_named(".png"), metavar="F.png", help="save the last frame")
    add("--gif", type=_named(".gif"), metavar="F.gif", help="save the whole run, in true time")
    add("--scale", type=between(1, MAX_SCALE), metavar="N", help="enlarge the panel N times")
    add("--keymap", type=Path, metavar="F.toml", help="the window's keys, in place of keys.toml")


def between(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"give a whole number from {low} to {high}")
        return int(text)

    return parse


def options(settings: list[str]) -> dict[str, str]:
    texts = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(f"--set takes NAME=VALUE, not {setting!r}")
        texts[name.strip().lower()] = value
    return texts


def game(text: str) -> str | OwnGame:
    """Return a built-in game's name as it is, or a user's game with its checks."""
    if not is_path(text):
        return text
    from monocade_tools.check.checked_game import CheckedGame  # Built-in games start without it.

    return CheckedGame(Path(text))


def script(texts: list[str], board: Board) -> Script | None:
    keys = Script(" ".join(texts))
    for name, button in BUTTONS.items():
        if button & keys.buttons & PAD2 and name not in buttons_of(board):
            raise UsageError(f"--keys: {board.title} has no second pad, so no {name}")
    return keys if keys.buttons else None


def board(args: argparse.Namespace) -> Board:
    if args.board is None:
        return PICO
    from monocade_tools.boards.files import load_board  # Checking pins is slow to import.

    return load_board(args.board)


def outputs(args: argparse.Namespace) -> Outputs:
    for path in (args.screenshot, args.gif):
        if path:
            files.check_writable(path)
    return Outputs(args.ticks, args.json, args.screenshot, args.gif, args.scale)


def carry_out(args: argparse.Namespace, make_run: Callable[[], Run]) -> str | None:
    """Make the run, take it to its end, and return the line for `--json`."""
    with Watchdog() as watchdog:
        run = make_run()
        cut_short: BaseException | None = None
        try:
            _run_to_the_end(run, args, watchdog)
        except (KeyboardInterrupt, _TerminatedError) as error:  # The files are still wanted.
            cut_short = error
        except BaseException:
            if run.machine.ticks:  # A window that never opened must not replace a recording.
                run.leave()
            raise
        run.leave()
        report = run.finish()
    if cut_short:
        raise cut_short
    return report


class _TerminatedError(CommandError):
    """A headless run that was cut short must not pass for a whole one."""


def _run_to_the_end(run: Run, args: argparse.Namespace, watchdog: Watchdog) -> None:
    if args.headless:
        while not (run.done or run.ended):
            if watchdog.terminated:
                raise _TerminatedError(f"stopped by SIGTERM after {run.machine.ticks} ticks")
            run.tick()
    else:
        from monocade_emulator.window.app import show  # Only the window needs pygame.

        show(run, args.keymap, _new_gauge, lambda: watchdog.terminated)


def _new_gauge(machine: Machine, kept: int) -> Gauge:
    from monocade_tools.estimate import gauge  # A window starts without it.

    return gauge.Gauge(machine, kept)


def _named(suffix: str) -> Callable[[str], Path]:
    def parse(text: str) -> Path:
        if Path(text).suffix.lower() != suffix:
            raise argparse.ArgumentTypeError(f"give a file name that ends in {suffix}")
        return Path(text)

    return parse
