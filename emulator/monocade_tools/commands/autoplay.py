"""`monocade autoplay`."""

import argparse
import importlib
import json
import math
import statistics
from importlib.util import find_spec

from tqdm import trange

from monocade.game import check_choices
from monocade.games import BUILT_IN
from monocade.rng import MAX_SEED
from monocade.storage.choices import choose
from monocade_emulator.errors import CommandError
from monocade_emulator.machine.library import DesktopLibrary
from monocade_tools.commands import arguments

MAX_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=BUILT_IN)
    arguments.add_settings(parser)
    games = arguments.between(1, MAX_GAMES)
    add("--games", type=games, default=10, metavar="N", help="how many to play (default: 10)")
    seed = arguments.between(0, MAX_SEED)
    add(
        "--seed", type=seed, default=0, metavar="N", help="the first game's seed; the rest count on"
    )
    add("--json", action="store_true", help="print the result as one JSON object")


def run(args: argparse.Namespace) -> str | None:
    player = f"monocade_tools.autoplay.{args.game}"
    if not find_spec(player):
        raise CommandError(f"the computer cannot play {args.game}")
    kind = DesktopLibrary().load(args.game)
    choices = choose(kind.options, arguments.options(args.set))
    check_choices(kind, choices)
    play = importlib.import_module(player).play
    numbers = trange(args.games, unit="game", leave=False, disable=None)
    results = [play(choices, (args.seed + number) % (MAX_SEED + 1)) for number in numbers]
    won = sum(won for won, _ in results)
    steps = [steps for _, steps in results]
    mean = statistics.fmean(steps)
    error = statistics.stdev(steps) / math.sqrt(len(steps)) if len(steps) > 1 else None
    if args.json:
        facts = {"games": args.games, "won": won, "mean_steps": mean, "standard_error": error}
        return json.dumps(facts)
    spread = "" if error is None else f" (standard error {error:,.1f})"
    print(f"games {args.games:,}, won {won:,}, mean steps {mean:,.1f}{spread}")
    return None
