"""`monocade play`."""

import argparse
import json
from pathlib import Path

from monocade.options import choose
from monocade_emulator import boards, capture
from monocade_emulator.crashes import blame
from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.library import DesktopLibrary
from monocade_emulator.machine import Machine
from monocade_emulator.script import Script


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?")
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--board", default="pico")
    parser.add_argument("--headless", action="store_true")
    parser.add_argument("--ticks", type=int)
    parser.add_argument("--keys", default="")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--screenshot", type=Path)
    parser.add_argument("--scale", type=int, default=1)


def run(args: argparse.Namespace) -> None:
    if not args.headless or args.ticks is None:
        raise UsageError("give --headless and --ticks")
    script = Script(args.keys)
    library = DesktopLibrary()
    name = args.game and library.add(args.game)
    machine = Machine(boards.load_board(args.board), library, seed=args.seed)
    if name:
        texts = {text.partition("=")[0]: text.partition("=")[2] for text in args.set}
        machine.console.start(name, choose(library.load(name).options, texts), args.seed)
    for _ in range(args.ticks):
        script.apply(machine)
        machine.tick()
        if machine.hardware.crash:
            raise CommandError(str(blame(machine.hardware.crash)))
    if args.screenshot:
        capture.save_png(args.screenshot, machine.picture(), args.scale)
    if args.json:
        print(json.dumps(machine.report()))
