"""The handhelds' own screens and the SH1107, beside displayio's time for a whole picture."""

from statistics import mean

from monocade_boards.board import I2C, SH1107
from monocade_tools.boards.files import load_board
from tests.bench.board_sections.bench import format_ms, print_heading, print_row
from tests.bench.board_sections.course import BASELINES
from tests.rig import moves
from tests.rig.handhelds import HANDHELDS, build_for, handheld_drive
from tests.rig.twin import Twin

_CIRCLE = ("left", "", "down", "", "right", "", "up", "")
_WAYS = (
    *((profile, False) for profile in HANDHELDS),
    *(("sprig", True), ("picopad", True)),
)


def table(bench):
    """With the Pico's build it stands in for every board. Another build times only its own."""
    print_heading(
        "Other screens, in ms",
        *("Screen", "Snake step, mean tick", "Worst tick", "Opening the pause menu"),
        *("Every byte changed", "displayio's own", "Free heap in Snake, kB"),
    )
    for profile, through_displayio in _WAYS:
        if build := build_for(bench.build, HANDHELDS[profile]):
            name = f"`{profile}`" + ", as `BuiltIn()`" * through_displayio
            _row(name, build, *handheld_drive(build, through_displayio))
    if "pico" in bench.build.profiles:
        board = load_board("pico", panel=SH1107)
        _row("SH1107 on I2C", bench.build, board, bench.build.flashed("--panel", SH1107))


def _row(name, build, board, files):
    timer = (BASELINES / "whole_screen.py").read_bytes()
    twin = Twin(build, board, files | {"whole_screen.py": timer})
    ask = twin.device.ask
    twin.start("snake")
    moves.snake_step(twin, "up")
    steps = [moves.snake_step(twin, button)[-1].ms for button in _CIRCLE * 2]
    free = ask("free_heap()")
    pause = max(turn.ms for turn in twin.press("b"))
    ours = ask("import whole_screen\nwhole_screen.by_monocade(loop.screen, loop.panel, shell)")
    display = "loop.panel._display"
    if isinstance(board.bus, I2C):  # An OLED keeps only its driver's bus.
        display = "loop.host.open_i2c() and loop.host.open_display(loop.panel.driver, 0, 0x3C)"
    theirs = ask(f"loop.panel.close()\nwhole_screen.by_displayio({display})")
    times = map(format_ms, (mean(steps), max(steps), pause, ours, theirs))
    print_row(name, *times, f"{free / 1000:.0f}")
