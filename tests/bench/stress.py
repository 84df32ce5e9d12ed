"""A million ticks of random buttons and pointer, over the games, their options and the boards."""

from tqdm import trange

from tests.stress import play_at_random

SESSIONS = 400
TICKS = 2500


def main():
    scenes = set()
    for seed in trange(1000, 1000 + SESSIONS, leave=False, disable=None):
        scenes |= play_at_random(seed, TICKS)
    print(f"{SESSIONS * TICKS:,} random ticks without a fault, over: {', '.join(sorted(scenes))}")


if __name__ == "__main__":
    main()
