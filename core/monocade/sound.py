"""Tones and jingles for a buzzer. A jingle is (hertz, ticks, hertz, ticks, ...); 0 Hz is a rest."""

from __future__ import annotations

MOVE = (1568, 1)
CONFIRM = (1047, 3, 1568, 4)
BACK = (784, 3, 523, 4)
REFUSE = (196, 6, 0, 2, 196, 6)
POWER_ON = (523, 6, 784, 6, 1047, 6, 1568, 14)
SCORE = (1319, 2, 1760, 3)
LOSE = (392, 8, 311, 8, 233, 10, 147, 24)
WIN = (523, 8, 659, 8, 784, 8, 1047, 14, 784, 7, 1047, 24)
RECORD = (784, 6, 988, 6, 1175, 6, 1568, 12, 0, 3, 1319, 6, 1568, 6, 2093, 24)

LOWEST = 30
HIGHEST = 12_000


class Speaker:
    """Plays one jingle at a time. `frequency` is what should sound now, or 0."""

    def __init__(self) -> None:
        self.enabled = True
        self.frequency = 0
        self.ticks_left = 0  # Of the current note; `tick` is needed only while it is not 0.
        self._jingle: tuple[int, ...] = ()
        self._at = 0

    def play(self, jingle: tuple[int, ...]) -> None:
        """Start a jingle in place of the current one."""
        if len(jingle) & 1:
            raise ValueError("a sound is pairs of hertz and ticks")
        self._jingle = jingle if self.enabled else ()
        self._at = 0
        self._next_note()

    def tick(self) -> None:
        self.ticks_left -= 1
        if not self.ticks_left:
            self._next_note()

    def _next_note(self) -> None:
        self.frequency = self.ticks_left = 0
        if self._at < len(self._jingle):
            hertz = int(self._jingle[self._at])  # Note tables are often written in floats.
            self.frequency = min(max(hertz, LOWEST), HIGHEST) if hertz > 0 else 0
            self.ticks_left = max(1, int(self._jingle[self._at + 1]))
            self._at += 2
