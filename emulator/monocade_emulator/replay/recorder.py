"""Keeps a tape of every game that a console starts."""

from monocade.game import Game
from monocade_emulator.replay import file
from monocade_emulator.replay.session import Choices, RecordingSession
from monocade_emulator.replay.tape import CRASH, MENU, STOP, Tape

_SPARE_BYTES = 1 << 16  # For the lines that finish a tape which has run out of room.


class Recorder:
    """Without `keep`, only the game in progress has a tape: rewinding and crashes need it."""

    def __init__(self, keep: bool) -> None:
        self.session: RecordingSession | None = None
        self.tapes: list[Tape] = []
        self.cut_short = False  # Some play did not fit in one file.
        self._keep = keep
        self._tape: Tape | None = None
        self._room = file.MAX_BYTES - _SPARE_BYTES
        self._time = file.MAX_TICKS

    def seal(self, covered: bool = False) -> None:
        """Make the tape in progress fit to be saved. The game may go on, or be under a menu."""
        if self.session is not None:
            self.session.check()
            self.session.tape.eventful |= self.session.game.unattended or self.session.ended
            self.cut_short |= self._keep and self.session.full
            self.session.tape.ending = MENU if covered else STOP

    def end_game(self, covered: bool = False) -> None:
        self.seal(covered)
        self._put_away()

    def end_in_crash(self) -> Tape | None:
        """Return the tape that leads to the exception, if it came from a game on tape."""
        tape = None if self.session and self.session.full else self._tape
        if tape:
            tape.ending = CRASH
        self._put_away()
        return tape

    def _put_away(self) -> None:
        if self._tape and self._keep:
            self._room -= len(file.dump_game(self._tape))
            self._time -= self._tape.ticks
        self.session = self._tape = None

    def new_session(
        self,
        name: str,
        kind: type[Game],
        choices: Choices,
        seed: int,
        saved: bytes | None,
        data: bytes,
        desktop: bool,
    ) -> RecordingSession:
        self.end_game()
        if self._keep and (self._room <= 0 or self._time <= 0):
            self.cut_short = True
            self._keep = False
            self._room, self._time = file.MAX_BYTES - _SPARE_BYTES, file.MAX_TICKS
        tape = self._tape = Tape(name, seed, {k: str(v) for k, v in choices.items()}, saved, data)
        if self._keep:
            self.tapes.append(tape)
        try:
            self.session = RecordingSession(tape, kind, choices, self._room, self._time)
        except BaseException:
            if saved is not None:  # `restore` refused the saved game, so there is no tape.
                self._tape = None
                self.tapes = [kept for kept in self.tapes if kept is not tape]
            raise
        return self.session
