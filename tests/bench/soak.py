"""Ten minutes of seeded random buttons on the simulated RP2040, through every mode and the demo.

MONOCADE_UF2=circuitpython.uf2 python -m tests.bench.soak [--minutes N] [--boards N] [--seed N]

It fails at a crash, at a panel that differs from the back buffer after any turn of the loop, or if
a mode was not visited. The boards share the minutes, and each runs in a process of its own.
"""

import argparse
import math
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from monocade_tools.boards.files import load_board
from tests.modes import report
from tests.rig.build import NO_UF2, UF2, current_build
from tests.rig.soak import SESSION_MS, Soak

_ROOM_FOR_ALL = 162_000  # With less, the perfect pilot may be refused as too large.


def _play(args, place):
    build = current_build()
    soak = Soak(build, load_board(build.profiles[0]), args.free, args.seed + place)
    numbers = range(place, math.ceil(args.minutes * 60_000 / SESSION_MS), args.boards)
    for number in tqdm(numbers, position=place, leave=False, disable=None):
        soak.session(number)
    return soak.visits


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=10, help="simulated; one visits all")
    parser.add_argument("--boards", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0, help="of the first board")
    parser.add_argument("--free", type=int, default=140_000, help="bytes of heap")
    args = parser.parse_args()
    if not UF2:
        sys.exit(NO_UF2)
    version = current_build().version
    with ProcessPoolExecutor(args.boards) as pool:
        visits = sum(pool.map(partial(_play, args), range(args.boards)), Counter())
    print(
        f"{args.minutes:g} minutes of random buttons on CircuitPython {version} with "
        f"{args.free:,} bytes free: no crash, and the panel always equalled the back buffer.\n"
    )
    report(visits, ["Perfect pilot"] if args.free < _ROOM_FOR_ALL else [])


if __name__ == "__main__":
    main()
