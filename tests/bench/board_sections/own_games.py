"""Users' games, which draw after every third tick and so have 30 ms for a frame."""

import tempfile
from pathlib import Path

from monocade_tools import template
from tests.bench.board_sections.bench import each, elapsed, format_ms, print_heading, print_row
from tests.bench.worlds import WORLDS
from tests.rig.twin import Twin

_ROOT = Path(__file__).parents[3]
_GAMES = {
    "The template": Path(template.__file__),
    "Breakout": _ROOT / "examples/breakout.py",
    "Redrawing 40 bricks, two texts and a border": _ROOT / "tests/bench/games/redraw.py",
}


def frames(bench):
    paths = list(_GAMES.values())
    files = bench.build.flashed(*[word for path in paths for word in ("--game", path)])
    bench.twin = twin = Twin(bench.build, bench.board, files, paths)
    bench.table("Users' games")
    for name, path in _GAMES.items():
        twin.start(path.stem)
        twin.press("a")
        twin.wait(6)
        with bench.measuring():
            bench.add(f"{name}: a frame", each(turn for turn in twin.wait(45) if turn.drew))


def sizes(bench):
    print_heading(
        "Small and large games, in ms", "Game", "Opening", "Starting", "A frame", "Free kB"
    )
    with tempfile.TemporaryDirectory() as folder:
        for title, (unit, make, small) in WORLDS.items():
            for size in (small, 10 * small):
                path = make(folder, size)
                twin = Twin(bench.build, bench.board, bench.build.flashed("--game", path), [path])
                twin.select(path.stem.title())
                waits = [elapsed(twin.press("a")) for _ in range(2)]
                twin.wait(60)
                frame = sum(turn.ms for turn in twin.wait(60)) / 20
                free = twin.device.ask("free_heap()") // 1000
                print_row(f"{title}, {size} {unit}", *map(format_ms, (*waits, frame)), free)
