"""Playing tapes through the console, one after another."""

from monocade.game import Game, check_choices
from monocade.options import OptionError
from monocade.storage.choices import choose
from monocade_boards.board import Board
from monocade_boards.pico import BOARD as PICO
from monocade_emulator.machine.crashes import Crash
from monocade_emulator.machine.library import DesktopLibrary
from monocade_emulator.machine.machine import Machine
from monocade_emulator.replay.session import Choices, TapedSession
from monocade_emulator.replay.tape import CRASH, STOP, Tape
from monocade_emulator.runs.run import Outputs, Run

_MENU_TICKS = 60  # Enough for the game-over menu to appear.


class Playback(Run):
    interactive = False

    def __init__(
        self,
        tapes: list[Tape],
        title: str,
        outputs: Outputs,
        board: Board = PICO,
        library: DesktopLibrary | None = None,
    ) -> None:
        super().__init__(
            Machine(board, library, new_session=self._new_session, desktop=True), outputs, title
        )
        self._tapes = tapes
        self._number = 0  # Of the game on show, from 1.
        self._closed = False  # Whether that game has been played to the end of its recording.
        self._menu_ticks = 0
        self._next_game()

    @property
    def ended(self) -> bool:
        last = self._number == len(self._tapes)
        return self.error is not None or (last and self._closed and not self._menu_ticks)

    def progress(self) -> str:
        if self.session is None or self.ended:
            return "End of replay"
        return f"Replay {100 * self.session.ticks // (self.session.tape.ticks or 1)}%"

    def tick(self) -> None:
        if self.ended:
            return
        if self._menu_ticks:
            self._menu_ticks -= 1
        elif self._closed:
            self._next_game()
            return
        self.machine.shell.wake()
        super().tick()
        self._review()

    def after_rewind(self) -> None:
        self._closed = False
        self._menu_ticks = 0
        self.error = None
        assert self.session is not None
        self.session.scripted = True

    def _next_game(self) -> None:
        if not self._tapes:
            self._closed = True
            return
        tape = self._tapes[self._number]
        self._number += 1
        self._closed = False
        self.session = None
        shell = self.machine.shell
        with self.machine.guarded():
            kind = shell.library.load(tape.name)
            try:
                choices = _recorded_choices(kind, tape.options)
            except OptionError as error:
                self._fail(f"cannot be started: {error}")
                return
            shell.start(tape.name, choices, tape.seed, tape.saved)
        self._review()

    def _new_session(
        self,
        name: str,
        kind: type[Game],
        choices: Choices,
        seed: int,
        saved: bytes | None,
        data: bytes,
        desktop: bool,
    ) -> TapedSession:
        tape = self._tapes[self._number - 1]
        # A crash may lie in a search, which recorded answers would skip.
        self.session = TapedSession(tape, kind, choices, searching=tape.ending == CRASH)
        self.session.scripted = True
        return self.session

    def _review(self) -> None:
        session = self.session
        machine = self.machine
        over = session is not None and session.ticks == session.tape.ticks
        if session and over and not (self._closed or machine.crash):
            self._close(session)
        if machine.crash:
            self.error = self.take_crash()
            self.session = None
        elif session and session.mismatch:
            self._fail(f"differs from the recording {session.mismatch}")

    def _close(self, session: TapedSession) -> None:
        self._closed = True
        machine = self.machine
        with machine.guarded():
            session.take_events()
            if session.tape.ending == CRASH:
                machine.loop.redraw()
            if session.tape.ending != STOP and not machine.crash:
                session.scripted = False
                machine.shell.pause()
                self._menu_ticks = _MENU_TICKS

    def _fail(self, problem: str) -> None:
        game = f"game {self._number} of " if len(self._tapes) > 1 else ""
        self.error = Crash(f"{game}{self.title} {problem}")


def _recorded_choices(kind: type[Game], options: dict[str, str]) -> Choices:
    """An option that is newer than the recording takes its default."""
    defaults = {option.name: str(option.default) for option in kind.options}
    choices = choose(kind.options, {k: v for k, v in options.items() if v != defaults.get(k)})
    check_choices(kind, choices)
    return choices
