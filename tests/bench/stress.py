"""A million ticks of random buttons and pointer, over every mode, its options and the boards."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from tqdm import tqdm

from tests.modes import report
from tests.stress import play_at_random

SEEDS = range(1000, 1400)
TICKS = 2500


def main():
    with ProcessPoolExecutor() as pool:
        sessions = pool.map(play_at_random, SEEDS, repeat(TICKS))
        visits = sum(tqdm(sessions, total=len(SEEDS), leave=False, disable=None), Counter())
    print(f"{visits.total():,} random ticks without a fault.\n")
    report(visits)


if __name__ == "__main__":
    main()
