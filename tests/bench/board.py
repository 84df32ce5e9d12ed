"""Times every action that a player meets, on real CircuitPython on a simulated RP2040.

MONOCADE_UF2=circuitpython.uf2 python -m tests.bench.board [--no-cache-misses] [SECTION]...

Work is timed from the return of one `time.sleep` to the call of the next, or to the last bus byte.
The board runs in step with the emulator, which checks every frame, one tick to a turn. An action of
several ticks takes 10 ms for each, or more if they overrun. Rows marked "own clock" run freely.
"""

import argparse
import sys
import traceback

from tests.bench.board_sections import (
    action,
    console,
    drawing,
    inputs,
    mines,
    other_screens,
    own_games,
    pilots,
    screens,
    snake,
    wick,
)
from tests.bench.board_sections.bench import Bench
from tests.rig.build import NO_UF2, UF2, current_build

SECTIONS = {
    "start": screens.start_up,
    "screens": screens.changes,
    "other_screens": other_screens.table,
    "menus": console.menus,
    "step": snake.step_and_baselines,
    "snake": snake.actions,
    "pilots": pilots.actions,
    "mines": mines.actions,
    "games": own_games.frames,
    "sizes": own_games.sizes,
    "drawing": drawing.tables,
    "wick": wick.table,
    "action": action.tables,
    "inputs": inputs.costs,
    "saving": console.saving,
    "switching": console.switching,
}
_ONLY_WHEN_NAMED = ("switching",)  # It loads each game a hundred times.


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--switches", type=int, default=200, help="for the switching section")
    parser.add_argument(
        "--no-cache-misses", action="store_true", help="take flash to be as quick as RAM"
    )
    args = parser.parse_args()
    if unknown := set(args.sections) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)!r}: choose from {', '.join(SECTIONS)}")
    if not UF2:
        sys.exit(NO_UF2)
    build = current_build(cache_misses=not args.no_cache_misses)
    print(f"CircuitPython {build.version} on a simulated RP2040, wired as `{build.profiles[0]}`.")
    print(f"Flash-cache misses are {'counted' if build.cache_misses else 'left out'}.")
    failed = []
    for name in args.sections or [name for name in SECTIONS if name not in _ONLY_WHEN_NAMED]:
        try:
            SECTIONS[name](Bench(build, args.switches))  # A new board, so that order cannot matter.
        except Exception:  # The other sections are minutes of work, so go on.
            traceback.print_exc()
            failed.append(name)
    if failed:
        sys.exit(f"these sections failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
