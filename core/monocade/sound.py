"""Tones and jingles for a buzzer. A jingle is (hertz, ticks, hertz, ticks, ...); 0 Hz is a rest."""

from __future__ import annotations

from monocade import TICK_MS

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
_EARLY_MS = 2  # A note may end this early, as the host's 10 ms calls are not exact.
_LONGEST_GAP_MS = 200  # The most by which the music catches up after a stall.


class Speaker:
    """One jingle at a time, over a tune that loops. `frequency` is what should sound, or 0.

    Sound follows the host's clock and not the ticks, which come in bursts when frames are slow.
    While `busy`, the host calls `advance` as often as it can.
    """

    def __init__(self) -> None:
        self.enabled = True
        self.frequency = 0
        self.busy = False
        self.music: tuple[int, ...] | None = None
        self.wait = 0  # Milliseconds for which `advance` will change nothing.
        self._held = self._running = False
        self._tune: tuple[int, ...] = ()
        self._jingle: tuple[int, ...] = ()
        # For each of the two voices: where its next note is, and how long the present one has left.
        self._at = self._left = self._music_at = self._music_left = 0

    def play(self, jingle: tuple[int, ...]) -> None:
        """Start a jingle in place of the current one."""
        jingle = _checked(jingle)
        self._jingle = jingle if self.enabled else ()
        self._at = self._left = self.wait = 0
        self.busy = True

    def loop(self, music: tuple[int, ...] | None) -> None:
        """Start a tune from its beginning, or with None stop it."""
        self._tune = _checked(music or ())
        self.music = music
        self._running = False
        self._music_at = self._music_left = self.wait = 0
        self.busy = True

    def hold_music(self, held: bool) -> None:
        self._held = held
        self.wait = 0
        self.busy = True

    def advance(self, ms: int) -> None:
        """Let time pass. A jingle moves on by one note at most, so that each is heard."""
        hertz = wait = 0
        music = self._tune
        if self._running:
            self._music_left = max(self._music_left - ms, -_LONGEST_GAP_MS)
        self._running = bool(music) and self.enabled and not self._held
        if self._running:
            while self._music_left <= _EARLY_MS:
                self._music_at = self._music_at % len(music) + 2
                self._music_left += _ms(music[self._music_at - 1])
            hertz = music[self._music_at - 2]
            wait = self._music_left
        jingle = self._jingle
        self._left -= ms
        if self._left <= _EARLY_MS:
            if self._at < len(jingle):
                self._at += 2
                self._left = max(self._left, 0) + _ms(jingle[self._at - 1])
            else:
                self._left = 0
        if self._left:
            hertz = jingle[self._at - 2]
            wait = min(wait or self._left, self._left)
        self.frequency = min(max(int(hertz), LOWEST), HIGHEST) if hertz >= 1 else 0
        self.busy = wait > 0
        self.wait = wait - _EARLY_MS


def _checked(notes: tuple[int, ...]) -> tuple[int, ...]:
    """Check a sound now, so that a bad one raises in the game that set it, not in `advance`."""
    if len(notes) & 1:
        raise ValueError("a sound is pairs of hertz and ticks")
    int(sum(notes))
    return tuple(notes)


def _ms(ticks: int) -> int:
    return max(1, int(ticks)) * TICK_MS  # Note tables are often written in floats.
