"""Going back in a game: the nearest earlier copy of it, and the tape from there on."""

from collections import deque

from monocade.game import READY, WON
from monocade_emulator.replay.session import Snapshot, TapedSession

SPACING = 100  # Ticks between two copies, which bounds the work of one step back.
COPIES = 300


class History:
    """Holds the last five minutes of one session."""

    def __init__(self, session: TapedSession) -> None:
        self.session = session
        self._copies: deque[Snapshot] = deque(maxlen=COPIES)
        self._state = session.game.state

    def observe(self) -> None:
        """Call it after each tick."""
        game = self.session.game
        moved_on = self._state == WON and game.state == READY
        self._state = game.state
        # Going back past a win would erase what it earned, such as a level's medals.
        if moved_on and game.console.data and not self.session.scripted:
            self._copies.clear()
        if not self._copies or self.session.ticks >= self._copies[-1].ticks + SPACING:
            self._copies.append(self.session.snapshot())

    def go_back(self, ticks: int) -> None:
        """Turn the session into what it was `ticks` ago, or as long ago as is remembered."""
        session = self.session
        target = max(session.ticks - ticks, self._copies[0].ticks)
        while self._copies[-1].ticks > target:
            self._copies.pop()
        session.go_to(self._copies[-1])
        while session.ticks < target:
            session.follow_tape()
            session.game.sound = None
            session.game.pause_wanted = False
