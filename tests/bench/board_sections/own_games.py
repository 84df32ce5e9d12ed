"""Users' games, which draw after every third tick and so have 30 ms for a frame."""

from pathlib import Path

from monocade_emulator import template
from tests.bench.board_sections.bench import each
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
