"""Going back in a game: the nearest earlier copy of it, and the tape from there on."""

from collections import deque

from monocade.game import LOST, PLAYING, cartridge_of
from monocade_emulator.replay.session import Snapshot, TapedSession

SPACING = 100  # Ticks between two copies, which bounds the work of one step back.
COPIES = 300


class History:
    """Holds the last five minutes of one session. In a live game, it starts afresh at each gain.

    A gain is a checkpoint or a change of the lasting data, which going back would undo. If the game
    can merge its data, a loss is no gain until it has moved on, so that a death can be taken back.
    """

    def __init__(self, session: TapedSession) -> None:
        self.session = session
        self.saved = False  # Whether it has started afresh.
        self._copies: deque[Snapshot] = deque(maxlen=COPIES)
        self._data_changes = session.data_changes

    @property
    def is_empty(self) -> bool:
        return not self._copies

    @property
    def at_start(self) -> bool:
        return self.is_empty or self.session.ticks <= self._copies[0].ticks

    def observe(self) -> None:
        """Call it after each tick."""
        session = self.session
        is_live = session.is_live
        may_undo = session.game.state == LOST and cartridge_of(type(session.game)).merge
        if is_live and session.data_changes != self._data_changes and not may_undo:
            self._data_changes = session.data_changes
            self._copies.clear()
            self.saved = True
        if not self._copies:
            # Going back to before play began would forfeit a record, or a level, for nothing.
            if session.game.state == PLAYING or not is_live:
                self._copies.append(session.snapshot())
        elif session.ticks >= self._copies[-1].ticks + SPACING:
            self._copies.append(session.snapshot())

    def go_back(self, ticks: int) -> None:
        """Turn the session into what it was `ticks` ago, or as long ago as is remembered."""
        if self.is_empty:
            return
        session = self.session
        target = max(session.ticks - ticks, self._copies[0].ticks)
        while self._copies[-1].ticks > target:
            self._copies.pop()
        session.go_to(self._copies[-1])
        while session.ticks < target:
            session.follow_tape()
            session.game.sound = None
            session.game.pause_wanted = session.game.console.checkpoint_wanted = False
        self._data_changes = session.data_changes
