"""The buzzer's square wave, on the computer's speakers."""

from array import array
from functools import lru_cache

import pygame

from monocade_emulator.window.quiet import quietly

RATE = 44_100
_LEVEL = 2_400


class Buzzer:
    """Stays silent if there is no audio device."""

    def __init__(self) -> None:
        self._hertz = 0
        self._channel = None
        try:
            with quietly():
                pygame.mixer.init(RATE, -16, 1, buffer=256, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except pygame.error:
            pass

    def sound(self, hertz: int) -> None:
        if hertz == self._hertz or self._channel is None:
            return
        self._hertz = hertz
        if hertz:
            self._channel.play(pygame.mixer.Sound(buffer=square_wave(hertz)), loops=-1)
        else:
            self._channel.stop()


@lru_cache(maxsize=256)
def square_wave(hertz: int) -> bytes:
    """Return about 20 ms of whole periods, which loop without a click."""
    periods = max(1, hertz // 50)
    samples = round(periods * RATE / hertz)
    halves = (2 * periods * sample // samples for sample in range(samples))
    return array("h", (-_LEVEL if half & 1 else _LEVEL for half in halves)).tobytes()
