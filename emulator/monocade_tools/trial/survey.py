"""Plays a game under the meter, with the options that it is given, and sums up what it costs."""

import copy
import dataclasses
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from monocade.rng import Random
from monocade_boards.board import Board
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_emulator.virtual.board_facts import buttons_of
from monocade_tools.estimate import heap
from monocade_tools.estimate.meter import Load, Meter
from monocade_tools.estimate.pace import Pace, pace_of
from monocade_tools.estimate.tally import Line
from monocade_tools.trial.monkey import Monkey

TICKS = 1_500
# By default a heavy game is played for fewer. Work is counted, not timed, so that figures repeat.
_BOARD_MS = 8_000
_FIRST_WEIGHING = 25  # The data is weighed at this tick, at each double of it, and at the end.


@dataclass(frozen=True)
class Estimate:
    """Means in ms: for each tick, and for each frame."""

    ticks: int
    tick_ms: float
    draw_ms: float
    bus_ms: float
    pace: Pace
    lines: list[tuple[Path, int, float]]  # Each with its share of all the work, the largest first.
    heap: heap.Heap | None  # Only for a user's game.


def summed_up(loads: Sequence[Load], held: heap.Heap | None = None) -> Estimate:
    frames = [load for load in loads if load.draw_ms]
    lines: Counter[Line] = Counter()
    for load in loads:
        lines.update(load.lines)
    work_ns = 1e6 * sum(load.ms for load in loads)
    return Estimate(
        len(loads),
        sum(load.tick_ms for load in loads) / max(1, len(loads)),
        sum(load.draw_ms for load in frames) / max(1, len(frames)),
        sum(load.bus_ms for load in frames) / max(1, len(frames)),
        pace_of(loads),
        [(Path(line[0]), line[1], ns / work_ns) for line, ns in lines.most_common() if line and ns],
        held,
    )


def survey(
    plan: Plan, board: Board, ticks: int | None, must_stop: Callable[[], bool]
) -> Estimate | None:
    """Return None if the game never gets going."""
    script = copy.deepcopy(plan.script)  # It keeps its place, and the plan will be played again.
    quiet = dataclasses.replace(plan, script=script, keeps_crashes=False, prints_findings=False)
    run = Live(quiet, Outputs(), board)
    machine, shell = run.machine, run.machine.shell
    if shell.play is None:
        return None
    name, choices = shell.play.session.name, dict(shell.play.session.game.choices)
    random = Random(plan.seed)
    monkey, meter = Monkey(machine, random), Meter(machine)
    scales = heap.Scales(plan.game, machine, meter.tally)
    scales.weigh()
    loads: list[Load] = []
    first: list[Load] = []  # The first tick, used if it alone takes all the time allowed.
    work, weighing = 0.0, _FIRST_WEIGHING
    try:
        while (play := shell.play) and machine.ticks < (TICKS if ticks is None else ticks):
            if machine.ticks == weighing:
                weighing *= 2
                scales.weigh()
            if not plan.script and (machine.covered or play.session.ended):
                scales.weigh()
                with machine.guarded():
                    if play.session.ended:
                        shell.start(name, choices, random.word())
                    else:
                        play.resume()
            elif not plan.script:
                monkey.act("up2" in buttons_of(board) and play.session.game.two_pads)
            meter.before_tick()
            run.tick()
            load = meter.after_tick()
            first = first or [load]
            if load.is_steady and shell.scene is play:
                loads.append(load)
                work += load.ms
            if must_stop() or (ticks is None and work > _BOARD_MS):
                break
    finally:
        meter.stop()
    scales.weigh()
    if not loads and sum(load.tick_ms for load in first) > _BOARD_MS:
        loads = first
    return summed_up(loads, scales.heap) if loads else None
