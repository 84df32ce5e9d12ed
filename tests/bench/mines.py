"""Minesweeper on the desktop: games won by hints alone, and how its boards compare to random ones.

python -m tests.bench.mines [--games N]
"""

import argparse
import statistics
import time

from monocade.games.mines.options import LEVELS, MINES_OPTIONS
from monocade.games.mines.rules import Clicks
from monocade.storage.choices import choose
from monocade_tools.autoplay.mines import play
from tests.core.mines.support import dealt


def clicks(shape, games, guessing):
    """Return the mean and standard deviation of 3BV, for boards opened in the middle."""
    x, y = shape[0] // 2, shape[1] // 2
    values = [Clicks(dealt(shape, x, y, seed, guessing)).total() for seed in range(games)]
    return f"{statistics.mean(values):.1f} ± {statistics.pstdev(values):.1f}"


def won(level, games, guessing):
    choices = choose(MINES_OPTIONS, {"level": level, "guessing": guessing})
    return sum(play(choices, seed)[0] for seed in range(games))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    print("| Level | Won | Random boards won | 3BV | Random boards' 3BV | Time a game |")
    print("| --- | --- | --- | --- | --- | --- |")
    missed = 0
    for level, shape in LEVELS[:4]:
        started = time.process_time()
        wins = won(level, games, "off")
        each = (time.process_time() - started) / games
        missed += games - wins
        print(
            f"| {level} | {wins:,} of {games:,} | {won(level, games, 'on'):,} "
            f"| {clicks(shape, games, False)} | {clicks(shape, games, True)} "
            f"| {each * 1000:.0f} ms |",
            flush=True,
        )
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
