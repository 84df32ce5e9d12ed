"""What the console takes of a frame, and a busy scene beside displayio's."""

from pathlib import Path

from monocade_boards.board import I2C
from tests.bench.board_sections.bench import format_ms, print_heading, print_row
from tests.bench.board_sections.drawing import displayio_frames
from tests.rig.device import PROBE_BYTES, with_heap
from tests.rig.twin import Twin

_GAMES = [Path(__file__).parents[1] / "games" / name for name in ("flock.py", "strobe.py")]
_FREE = 162_000
_FRAMES = 17  # Enough for one check of the panel.


def tables(bench):
    files = bench.build.flashed(*[word for game in _GAMES for word in ("--game", game)])
    twin = Twin(bench.build, bench.board, with_heap(files, _FREE + PROBE_BYTES), _GAMES)
    print_heading("The console's share of a wholly changed frame", "Game", "Ms")
    for tick_ms in (30, 10):
        for held in (False, True):
            twin.start("strobe", tick=tick_ms)
            twin.set_button("right", held)
            print_row(f"Tick of {tick_ms} ms{', a button held' * held}", _frame_ms(twin))
            twin.set_button("right", False)
    print_heading("A tile map under 100 moving sprites", "Drawn by", "Ms a frame", "A second")
    twin.start("flock")
    ms = _frame_ms(twin)
    picture, ticks = twin.device.picture, twin.game.ticks
    print_row("Monocade", ms, f"{_frames_a_second(twin.device):.1f}")
    if isinstance(bench.board.bus, I2C):
        (turns,) = displayio_frames(bench, f"flock(BOARD, {ticks})", [picture])
        ms = sum(turn.ms for turn in turns) / len(turns)
        print_row("displayio", format_ms(ms), f"{1000 / ms:.1f}")


def _frame_ms(twin):
    twin.wait(6)
    with twin.device.really_sleeping():
        return format_ms(sum(turn.ms for turn in twin.wait(3 * _FRAMES)) / _FRAMES)


def _frames_a_second(device):
    """Let the board run on its own clock, and time the game's own count of its frames."""
    device.lockstep = False
    marks = []
    while len(marks) < 3:
        device.chip.run(1)
        assert "Traceback" not in device.serial.text, device.serial.text
        if mark := device.serial.take(r"frame (\d+)\s"):
            marks.append((int(mark[1]), device.chip.ms))
    return 1000 * (marks[-1][0] - marks[0][0]) / (marks[-1][1] - marks[0][1])
