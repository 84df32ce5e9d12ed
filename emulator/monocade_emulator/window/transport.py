"""The time controls: freeze, single step, slow motion, fast-forward and rewind."""

from collections.abc import Callable

from monocade.game import READY
from monocade_emulator.replay.rewind import History
from monocade_emulator.runs.run import Run

SLOW = 4  # Times slower, times faster, and times faster backwards.
FAST = 4
BACKWARDS = 2
_REWIND_FRAME = 3  # Wall-clock ticks for each picture while rewinding.
_SAVED = "Rewind stops where the game saved its progress"


class Transport:
    """Turns ticks of the wall clock into calls of `tick`, which runs one of the console's."""

    def __init__(self, run: Run, tick: Callable[[], None]) -> None:
        self.frozen = False
        self.slow = False
        self.fast = False
        self.rewinding = False
        self._run = run
        self._tick = tick
        self._history: History | None = None
        self._obstacle = ""  # Why the session in `_history` cannot be rewound.
        self._owed = 0

    @property
    def mode(self) -> str:
        if self.rewinding:
            return "Rewind"
        if self.frozen:
            return "Frozen"
        return f"{FAST}x" if self.fast else f"1/{SLOW}x" if self.slow else ""

    def advance(self, wall_ticks: int) -> None:
        if self.rewinding:
            self._owed += wall_ticks
            if self._owed >= _REWIND_FRAME:
                self._go_back(self._owed * BACKWARDS)
        elif self.frozen:
            self._assist("frozen")
        elif self.fast:
            self._forward(wall_ticks * FAST)
        elif self.slow:
            self._assist("slowed")
            ticks, self._owed = divmod(self._owed + wall_ticks, SLOW)
            self._forward(ticks)
        else:
            self._forward(wall_ticks)

    def step(self) -> None:
        """Freeze, or if frozen run to the end of the game's next tick."""
        if self.frozen and not self.rewinding:
            self._assist("frozen")
            pacer = self._run.machine.pacer
            self._forward(pacer.period - pacer.phase if pacer else 1)
        self.frozen = True

    def start_rewind(self) -> None:
        history = self._history
        if not (history and history.session is self._run.session and self._run.can_rewind()):
            self._run.notices.append("There is no game to rewind")
        elif self._obstacle:
            self._run.notices.append(self._obstacle)
        elif history.is_empty:
            self._run.notices.append(_SAVED if history.saved else "There is nothing to rewind yet")
        else:
            self.rewinding = True
            self._go_back(_REWIND_FRAME * BACKWARDS)

    def stop_rewind(self) -> None:
        if self.rewinding:
            self.rewinding = False
            self._run.play_on()

    def _assist(self, how: str) -> None:
        """Freezing or slowing forgoes the record only in play: not before, or under a menu."""
        play = self._run.machine.shell.play
        if play and play.shell.scene is play and play.session.game.state != READY:
            self._run.assist(how)

    def _forward(self, ticks: int) -> None:
        run = self._run
        for _ in range(ticks):
            if run.done:
                return
            self._tick()
            if run.session is None:
                self._history = None
                continue
            if self._history is None or self._history.session is not run.session:
                self._history = History(run.session)
                self._obstacle = ""
            if not self._obstacle:
                try:
                    self._history.observe()
                except Exception as error:  # A user's game may hold a generator or an open file.
                    self._obstacle = f"Cannot rewind, as the game cannot be copied: {error}"

    def _go_back(self, ticks: int) -> None:
        self._owed = 0
        machine = self._run.machine
        play = machine.shell.play
        if not (play and self._history and self._history.session is play.session):
            self.rewinding = False  # The game was reloaded, or has crashed.
            return
        with machine.guarded():
            was_at_start = self._history.at_start
            self._history.go_back(ticks)
            if self._history.saved and self._history.at_start and not was_at_start:
                self._run.notices.append(_SAVED)
            play.keeping.lasting.take_up(play.session.game.console)
            self._run.after_rewind()
            machine.shell.show(play)
        machine.shell.wake()
        machine.loop.redraw()
