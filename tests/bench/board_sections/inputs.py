"""What each kind of input costs a tick and the heap, beside plain pins."""

import tempfile
from pathlib import Path
from statistics import mean

from tests.bench.board_sections.bench import format_ms, print_heading, print_row
from tests.rig.input_boards import boot

_KINDS = ("pico", "bitdoglab", "ladder", "matrix", "74HC165")


def costs(bench):
    print_heading(
        "Inputs",
        *("Board", "Idle tick ms", "Tick with a direction held ms", "Snake step ms"),
        *("Tick of a turn ms", "Free heap in Snake kB"),
    )
    for kind in _KINDS:
        with tempfile.TemporaryDirectory() as folder:
            twin = boot(bench.build, kind, Path(folder))
        twin.wait(50)
        idle = [turn.ms for turn in twin.wait(30)]
        twin.start("snake")
        twin.press("right", 3)
        twin.wait(9)
        steps = [turn.ms for turn in twin.wait(50) if turn.drew]
        twin.set_button("up", True)
        turning = max(turn.ms for turn in twin.wait(3) if not turn.drew)
        held = [turn.ms for turn in twin.wait(20) if not turn.drew]
        times = map(format_ms, (mean(idle), mean(held), mean(steps), turning))
        print_row(kind, *times, f"{twin.device.ask('free_heap()') / 1000:.1f}")
