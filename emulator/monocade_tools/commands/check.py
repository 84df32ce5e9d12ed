"""`monocade check`."""

import argparse
import json

from monocade.games import BUILT_IN
from monocade.rng import MAX_SEED
from monocade_emulator.errors import FailedWithOutput
from monocade_emulator.machine.script import Script
from monocade_emulator.runs.live import Plan
from monocade_tools.commands import arguments
from monocade_tools.estimate import advice
from monocade_tools.trial.verdict import TICKS, Verdict, try_out


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = f"a game of your own, or {' or '.join(BUILT_IN)}"
    add("game", metavar="GAME|FILE.py|FOLDER", help=games)
    arguments.add_settings(parser, default="try every value")
    add("--board", metavar="NAME", help="check for this board, or board file (default: pico)")
    add(
        "--seed",
        type=arguments.between(0, MAX_SEED),
        default=0,
        metavar="N",
        help="for the game and the random presses (default: 0)",
    )
    arguments.add_keys(parser, "press these, and nothing at random")
    add(
        "--ticks",
        type=arguments.between(0, arguments.MAX_TICKS),
        metavar="N",
        help=f"play N ticks of 10 ms (default: {TICKS}, or fewer of a heavy game)",
    )
    add("--json", action="store_true", help="print the result as one JSON object")


def run(args: argparse.Namespace) -> str:
    board = arguments.board(args)
    script = (arguments.script(args.keys, board) or Script()) if args.keys else None
    plan = Plan(arguments.game(args.game), arguments.options(args.set), args.seed, script)
    verdict = try_out(plan, board, args.ticks)
    text = json.dumps(_facts(verdict)) if args.json else "\n".join(_lines(verdict))
    if verdict.findings:
        raise FailedWithOutput(text)
    if not args.json:
        print(text)
    return text


def _facts(verdict: Verdict) -> dict[str, object]:
    findings = [
        {"file": str(found.file), "line": found.line, "message": found.message}
        | {"harm": found.harm.name.lower()}
        for found in verdict.findings
    ]
    played = {"findings": findings, "ticks": verdict.ticks, "games": verdict.games}
    return played | advice.figures(verdict.estimate)


def _lines(verdict: Verdict) -> list[str]:
    found = _count(len(verdict.findings), "finding") if verdict.findings else "No findings"
    played = f"{_count(verdict.ticks, 'tick')} of {_count(verdict.games, 'game')}"
    more = ", as it is heavy; --ticks plays more" * verdict.cut_short
    caveat = " That means no known difference from a board." * (not verdict.findings)
    figures = advice.summary(verdict.estimate) if verdict.estimate else ()
    return [*map(str, verdict.findings), f"{found} in {played}{more}.{caveat}", *figures]


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
