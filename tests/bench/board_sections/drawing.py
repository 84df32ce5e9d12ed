"""Each drawing call, ordinary games' frames, and a scrolling map beside displayio's."""

from pathlib import Path

from monocade import TICK_MS
from monocade_boards.board import I2C
from tests.bench.board_sections.bench import format_ms, print_heading, print_row
from tests.bench.board_sections.course import BASELINES
from tests.rig.device import Device
from tests.rig.twin import Twin

_GAMES = Path(__file__).parents[1] / "games"
_CAVES, _FLOCK, _PLAIN = (_GAMES / name for name in ("caves.py", "flock.py", "plain.py"))
_SCENES = {
    "blocks": "75 small `fill`s and `rect`s, and a changing score",
    "story": "Seven lines of text, one changing",
    "sparks": "100 moving pixels",
    "swarm": "40 moving 8x8 sprites",
}
_WARM_FRAMES = 10  # Until a tile map on bytecode has filled its cache.
_FRAMES = 8
_RIVAL_FRAMES = 5


def tables(bench):
    _calls(bench)
    files = bench.build.flashed("--game", _CAVES, "--game", _PLAIN)
    twin = Twin(bench.build, bench.board, files, [_CAVES, _PLAIN])
    print_heading(
        "A frame: three ticks, drawing and sending", "Scene", "Ms", "Bus bytes", "A second"
    )
    for scene, name in _SCENES.items():
        twin.start("plain", scene=scene)
        _print_frames(name, _play(twin), 3)
    pictures = {}
    for way in ("sideways", "down"):
        twin.start("caves", way=way)
        _print_frames(f"Tile map under six sprites, {way}", _play(twin), 3)
        pictures[way] = twin.device.picture
    if isinstance(bench.board.bus, I2C):
        scenes = displayio_frames(bench, f"caves(BOARD, {twin.game.ticks // 3})", pictures.values())
        for way, turns in zip(pictures, scenes, strict=True):
            _print_frames(f"The same through displayio, {way}", turns, 1)


def _play(twin):
    twin.wait(3 * _WARM_FRAMES)
    twin.until(lambda: twin.game.ticks % 3 == 0)
    return twin.wait(3 * _FRAMES)


def _print_frames(name, turns, ticks):
    frames = len(turns) // ticks
    ms = sum(turn.ms for turn in turns) / frames
    sent = sum(turn.bus_bytes for turn in turns) / frames
    print_row(name, format_ms(ms), f"{sent:,.0f}", f"{1000 / max(ms, ticks * TICK_MS):.1f}")


def _board(bench, code):
    paths = (*BASELINES.glob("*.py"), _CAVES, _FLOCK)
    files = {f"lib/{path.name}": path.read_bytes() for path in paths}
    return Device(bench.build, bench.board, bench.files | files | {"code.py": code.encode()})


def _calls(bench):
    device = _board(bench, "import calls\ncalls.run()\n")
    print_heading("Drawing calls, in ms", "Call", "In `WHITE`", "In the slowest ink")
    while "done" not in device.serial.text:
        device.turn()
    for line in device.serial.text.splitlines():
        if line.startswith("call|"):
            _, name, *times = line.split("|")
            print_row(name, *[format_ms(int(time) / 1000) for time in times])


def displayio_frames(bench, call, pictures):
    """Yield the turns that displayio takes for the frames that lead up to each picture."""
    wiring = f"from monocade_boards.{bench.build.profiles[0]} import BOARD"
    device = _board(bench, f"{wiring}\nimport displayio_scenes\ndisplayio_scenes.{call}\n")
    for picture in pictures:
        turns = []
        while len(turns) < _RIVAL_FRAMES:
            turn = device.turn()
            if device.next_sleep_ms == 0:  # Which marks the end of a frame.
                turns.append(turn)
        assert device.picture == picture, "displayio drew other pixels"
        yield turns[1:]
