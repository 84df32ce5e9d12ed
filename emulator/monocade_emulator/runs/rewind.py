"""Going back in a game: the nearest earlier copy of it, and the tape from there on."""

import copy
from collections import deque
from typing import Any

from monocade_emulator.replay.session import TapedSession

SPACING = 100  # Ticks between two copies, which bounds the work of one step back.
COPIES = 300


class History:
    """Holds the last five minutes of one session."""

    def __init__(self, session: TapedSession) -> None:
        self.session = session
        self._copies: deque[dict[str, Any]] = deque(maxlen=COPIES)

    def observe(self) -> None:
        """Call it after each tick."""
        if not self._copies or self.session.ticks >= self._copies[-1]["ticks"] + SPACING:
            self._copies.append(copy.deepcopy(vars(self.session)))

    def go_back(self, ticks: int) -> None:
        """Turn the session into what it was `ticks` ago, or as long ago as is remembered."""
        session = self.session
        target = max(session.ticks - ticks, self._copies[0]["ticks"])
        while self._copies[-1]["ticks"] > target:
            self._copies.pop()
        # In place, because the console and the recorder both hold the session.
        vars(session).update(copy.deepcopy(self._copies[-1]))
        while session.ticks < target:
            session.follow_tape()
            session.game.sound = None
            session.game.pause_wanted = False
