"""Snake's pilots: steps to fill the board, the no-loss sweep, and the computer's rounds.

python -m tests.bench.pilots [--only steps|sweep|duels|easy] [--share PERCENT]
"""

import argparse
import math
import statistics
import time

from monocade.games.snake.options import MAZES
from monocade.games.snake.rules import REACHED_GOAL
from tests.core.snake.duellists import results
from tests.core.snake.pilot_games import TABLE_RULES, duel, new_match, play_round, sweep_options

FIRST_SEED = 1_000_000  # Nothing was tuned on seeds from here up.
# Size, games, and the mean steps of the best desktop pilot measured.
BOARDS = (("10x10", 1000, 1030), ("30x14", 200, 12_555), ("30x30", 50, 47_918))
SWEEP_GAMES = 10_000
DUELS = (
    ("hard", 300, {}),
    *[("hard", 50, {"arena": arena}) for arena in ("classic", "quick", "box")],
    ("hard", 50, {"walls": "wrap"}),
    *[("hard", 50, {"maze": maze}) for maze in MAZES],
)
# A name, the rounds for each choice of options, and those choices.
EASY_GROUPS = (
    ("default", 200, [{}]),
    ("classic, quick, wrap", 50, [{"arena": "classic"}, {"arena": "quick"}, {"walls": "wrap"}]),
    ("box", 200, [{"arena": "box"}]),
    ("mazes", 25, [{"maze": maze} for maze in MAZES]),
    ("box mazes", 25, [{"arena": "box", "maze": maze} for maze in MAZES]),
)


def seeds(games, share):
    return range(FIRST_SEED, FIRST_SEED + max(2, games * share // 100))


def steps(share):
    """Print mean steps, and return the number of boards on which the pilot fell short."""
    print("| Board | Games won | Mean steps | Best desktop pilot | Time a game |")
    print("| --- | --- | --- | --- | --- |")
    faults = 0
    for size, games, rival in BOARDS:
        started = time.process_time()
        counts = []
        won = 0
        for seed in seeds(games, share):
            match = new_match(seed, pilot="perfect", size=size, **TABLE_RULES)
            won += play_round(match, ["perfect"]) == REACHED_GOAL
            counts.append(match.steps)
        mean = statistics.mean(counts)
        error = statistics.stdev(counts) / math.sqrt(len(counts))
        each = (time.process_time() - started) / len(counts)
        print(
            f"| {size} | {won:,} of {len(counts):,} | {mean:,.0f} ± {error:,.0f} | {rival:,} "
            f"| {each:.2f} s |",
            flush=True,
        )
        faults += won < len(counts) or mean >= rival
    return faults


def sweep(share):
    """Print how the sweep went, and return the number of games lost."""
    lost = 0
    games = seeds(SWEEP_GAMES, share)
    for seed in games:
        options = sweep_options(seed)
        if play_round(new_match(seed, **options), ["perfect"]) != REACHED_GOAL:
            print(f"Lost with seed {seed} and {options}", flush=True)
            lost += 1
    print(f"The perfect pilot lost {lost} of {len(games):,} games.")
    return lost


def duels(share):
    """Print rounds against greedy, and return whether hard won under 90% of the default ones."""
    print("| Opponent | Options | Rounds | Won | Drawn | Lost |")
    print("| --- | --- | --- | --- | --- | --- |")
    weak = False
    for strength, rounds, options in DUELS:
        winners = [duel(seed, ["greedy", strength], **options) for seed in seeds(rounds, share)]
        won, drawn, lost = (winners.count(player) / len(winners) for player in (1, None, 0))
        named = " ".join(f"{name}={value}" for name, value in options.items()) or "default"
        print(
            f"| {strength} | {named} | {len(winners)} | {won:.0%} | {drawn:.0%} | {lost:.0%} |",
            flush=True,
        )
        weak = weak or (strength == "hard" and not options and won < 0.9)
    return weak


def easy(share):
    """Print how the easy opponent's rounds end, and return whether it draws over a tenth."""
    print("| Player | Options | Rounds | Easy won | Drawn | Lost | Still open |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    dull = False
    for kind in ("greedy", "careful", "hard", "spinner"):
        for name, rounds, group in EASY_GROUPS:
            counts = [results("easy", kind, seeds(rounds, share), **options) for options in group]
            totals = [sum(column) for column in zip(*counts, strict=True)]
            shares = " | ".join(f"{total / sum(totals):.0%}" for total in totals)
            print(f"| {kind} | {name} | {sum(totals)} | {shares} |", flush=True)
            dull = dull or (name == "default" and totals[1] > sum(totals) // 10)
    return dull


def main():
    parts = {"steps": steps, "sweep": sweep, "duels": duels, "easy": easy}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--share", type=int, default=100, help="percent of the games to play")
    arguments = parser.parse_args()
    faults = 0
    for name in [arguments.only] if arguments.only else parts:
        faults += parts[name](arguments.share)
        print()
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
