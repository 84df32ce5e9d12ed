"""`monocade play`."""

import argparse
import os
import random
from pathlib import Path

from monocade.games import BUILT_IN
from monocade.rng import MAX_SEED
from monocade_emulator.errors import UsageError
from monocade_emulator.replay.file import check_replaceable
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.virtual.save_file import SaveFile, default_path
from monocade_tools.commands import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = f"{', '.join(BUILT_IN)}, or a game of your own"
    add("game", nargs="?", metavar="GAME|FILE.py|FOLDER", help=games)
    arguments.add_settings(parser)
    add(
        "--seed",
        type=arguments.between(0, MAX_SEED),
        metavar="N",
        help="the same seed gives the same game (default: random, or 0 when headless)",
    )
    arguments.add_keys(parser, "press each button at that tick, for one tick or for +N")
    add("--record", type=Path, metavar="F", help="save a replay of every game that is played")
    arguments.add_shared(parser)


def run(args: argparse.Namespace) -> str | None:
    if args.headless and args.ticks is None:
        raise UsageError("--headless needs --ticks, to know when to stop")
    if args.set and args.game is None:
        raise UsageError("--set needs a game, as in: monocade play snake --set speed=7")
    board = arguments.board(args)
    seed = args.seed
    if seed is None:
        seed = 0 if args.headless else random.randint(0, MAX_SEED)
    game = None if args.game is None else arguments.game(args.game)
    script = arguments.script(args.keys, board)
    plan = Plan(game, arguments.options(args.set), seed, script, args.record)
    outputs = arguments.outputs(args)
    if args.record:
        others = [os.path.realpath(path) for path in (args.screenshot, args.gif) if path]
        if os.path.realpath(args.record) in others:
            raise UsageError(f"{args.record} cannot hold both the replay and a picture")
        check_replaceable(args.record)
    storage = None if args.headless else SaveFile(default_path())
    return arguments.carry_out(args, lambda: Live(plan, outputs, board, storage))
