"""What `buzzer` can be besides a pin that does PWM."""

from __future__ import annotations


class DAC:
    """An amplifier on an analog output.

    `enable` stays high between tones, because some amplifiers are slow to start.
    """

    def __init__(self, *, pin: str, enable: str | None = None) -> None:
        self.pin = pin
        self.enable = enable


class I2S:
    """An I2S amplifier that needs no setting up, such as a MAX98357A."""

    def __init__(self, *, bit_clock: str, word_select: str, data: str) -> None:
        self.bit_clock = bit_clock
        self.word_select = word_select
        self.data = data
