"""The entry point that a board's code.py calls."""

from __future__ import annotations

from monocade_firmware import heap  # noqa: F401 (first, so that the rest loads into it)
from monocade_firmware.hosts.circuitpython import CircuitPython
from monocade_firmware.library import Library
from monocade_firmware.loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.host import Labels
    from monocade_boards.board import Board


def run(board: Board, games: tuple[str, ...] = (), labels: Labels | None = None) -> None:
    """Run the console for good. `games` names modules and folders in lib/monocade_games."""
    try:
        _start(board, games, labels).run()
    except Exception as error:
        from monocade_firmware.crash import trace

        print(trace(error), end="")
        error.__traceback__ = None  # Or CircuitPython would print it again, with linked lines.
        raise


def _start(board: Board, games: tuple[str, ...], labels: Labels | None) -> Loop:
    loop = Loop(CircuitPython(board), Library(games, labels))
    shell = loop.shell
    # Bytecode takes heap on a board. These classes are instantiated only once, so drop their
    # `__init__` methods.
    parts: tuple[Any, ...] = (loop.hardware, shell.library, shell.saves, shell.speaker)
    for made in parts + (loop, shell, board, board.bus):
        type(made).__init__ = None  # After `del`, the collector could still reach it.
    saves: Any = type(shell.saves)  # Only the desktop reads its storage a second time.
    saves._load = saves._records_that_count = None
    return loop
