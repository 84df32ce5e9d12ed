"""Stopping a game that is stuck in a loop, and noticing a request to end the run.

A thread looks at the main thread's stack a few times a second, so a tick pays nothing for it.
"""

import _thread
import signal
import sys
import threading
from types import FrameType
from typing import Self

SECONDS = 3.0
_LOOKS = 12  # Checks in a row. By the clock, a suspended process would seem stuck.
_GAMES = ("monocade_games.", "monocade.games.")
_DEBUGGERS = ("bdb", "pydevd", "_pydevd")


class EndlessLoop(SystemExit):
    """The console takes SystemExit for a crash, and a game's `except Exception` lets it pass."""

    def __init__(self, after: str = "") -> None:
        after = after or f"{SECONDS:g} seconds"
        super().__init__(f"the game was stopped here after {after} in one call")


class Watchdog:
    """Guards the main thread within a `with`. SIGTERM then only sets `terminated`."""

    def __init__(self, seconds: float | None = None) -> None:
        self._seconds = seconds or SECONDS
        self.terminated = False
        self.stopped_at = ""  # The file and line at which it first stopped a game.
        self._stuck: FrameType | None = None  # The call that the next signal is to stop.
        self._stopped: FrameType | None = None
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._former_handler = signal.signal(signal.SIGTERM, self._on_signal)
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._over.set()
        self._thread.join()
        signal.signal(signal.SIGTERM, self._former_handler)

    def _watch(self) -> None:
        main = threading.main_thread().ident or 0
        watched, looks = None, 0
        while not self._over.wait(self._seconds / _LOOKS):
            calls = game_calls(sys._current_frames()[main])
            looks = looks + 1 if watched in calls else 0
            watched = calls[-1] if calls else None
            if looks >= _LOOKS and not self._stuck:
                self._stuck = watched
                if sys.platform == "win32":
                    _thread.interrupt_main(signal.SIGTERM)
                else:  # A real signal also breaks into a sleep.
                    signal.pthread_kill(main, signal.SIGTERM)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        stuck, self._stuck = self._stuck, None
        calls = game_calls(frame)
        if stuck is None:
            self.terminated = True
        elif stuck in calls:
            if stuck is self._stopped:  # A bare `except:` caught the last one: raise on every line.
                sys.settrace(lambda *event: None)
                for call in calls:
                    call.f_trace = self._raise_at_next_line
            self._stopped = stuck
            self.stopped_at = (
                self.stopped_at or f"{calls[0].f_code.co_filename}:{calls[0].f_lineno}"
            )
            raise EndlessLoop(f"{self._seconds:g} seconds")

    def _raise_at_next_line(self, frame: FrameType, event: str, value: object) -> None:
        if event == "line":
            raise EndlessLoop(f"{self._seconds:g} seconds")


def game_calls(frame: FrameType | None) -> list[FrameType]:
    """Return the frames of a game's code, the outermost last, or none while a debugger has it."""
    calls: list[FrameType] = []
    while frame:
        module = str(frame.f_globals.get("__name__"))
        if module.startswith(_DEBUGGERS):
            break
        if module.startswith(_GAMES):
            calls.append(frame)
        frame = frame.f_back
    return calls
