"""The entry point that a board's code.py calls."""

from __future__ import annotations

from monocade_firmware import heap  # noqa: F401 (first, so that the rest loads into it)
from monocade_firmware.hosts.circuitpython import CircuitPython
from monocade_firmware.labels import BUILT_IN_LABELS
from monocade_firmware.library import Library
from monocade_firmware.loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.host import Labels
    from monocade_boards.board import Board


def run(board: Board, games: tuple[str, ...] = (), labels: Labels | None = None) -> None:
    """Run the console for good. `games` names modules and folders in lib/monocade_games."""
    try:
        Loop(CircuitPython(board), Library(games, BUILT_IN_LABELS | (labels or {}))).run()
    except (Exception, KeyboardInterrupt) as error:
        from monocade_firmware.crash import trace

        print(trace(error), end="")
        error.__traceback__ = None  # Or CircuitPython would print it again, with linked lines.
        raise
