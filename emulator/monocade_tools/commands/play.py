"""`monocade play`."""

import argparse
import os
import random
from pathlib import Path

from monocade.input import BUTTONS, PAD2
from monocade.rng import MAX_SEED
from monocade_boards.board import Board
from monocade_emulator.errors import UsageError
from monocade_emulator.machine.library import as_game
from monocade_emulator.machine.script import Script
from monocade_emulator.replay.file import check_replaceable
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.virtual.board_facts import buttons_of
from monocade_emulator.virtual.save_file import SaveFile, default_path
from monocade_tools.commands import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "game", nargs="?", metavar="GAME|FILE.py|FOLDER", help="snake, mines, or a game of your own"
    )
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="choose a setup option")
    add(
        "--seed",
        type=arguments.between(0, MAX_SEED),
        metavar="N",
        help="the same seed gives the same game (default: random, or 0 when headless)",
    )
    add(
        "--keys",
        action="append",
        default=[],
        metavar='"10:right 42:b+60"',
        help="press each button at that tick, for one tick or for +N",
    )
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
    game = None if args.game is None else as_game(args.game)
    plan = Plan(game, arguments.options(args.set), seed, script_for(args.keys, board), args.record)
    outputs = arguments.outputs(args)
    if args.record:
        others = [os.path.realpath(path) for path in (args.screenshot, args.gif) if path]
        if os.path.realpath(args.record) in others:
            raise UsageError(f"{args.record} cannot hold both the replay and a picture")
        check_replaceable(args.record)
    storage = None if args.headless else SaveFile(default_path())
    return arguments.carry_out(args, lambda: Live(plan, outputs, board, storage))


def script_for(texts: list[str], board: Board) -> Script | None:
    script = Script(" ".join(texts))
    for name, button in BUTTONS.items():
        if button & script.buttons & PAD2 and name not in buttons_of(board):
            raise UsageError(f"--keys: {board.title} has no second pad, so no {name}")
    return script if script.buttons else None
