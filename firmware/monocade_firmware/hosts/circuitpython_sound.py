"""CircuitPython's tones on a DAC or an I2S amplifier, which play samples."""

from __future__ import annotations

import board as pins

from monocade_boards.speakers import DAC
from monocade_firmware.hosts.circuitpython import output_pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade_boards.speakers import I2S

_FASTEST_RATE = 48_000


class SampledTones:
    """Loops a square wave, and sets the pitch by its sample rate.

    The waves are all of one length, as the output would otherwise allocate for its copy of each.
    """

    def __init__(self, speaker: DAC | I2S) -> None:
        import audiocore

        self._output: Any
        if isinstance(speaker, DAC):
            import audioio

            self._output = audioio.AudioOut(getattr(pins, speaker.pin))
            self._enable = output_pin(speaker.enable, True)
            periods: tuple[int, ...] = (32,)
        else:
            import audiobusio

            names = (speaker.bit_clock, speaker.word_select, speaker.data)
            self._output = audiobusio.I2SOut(*[getattr(pins, name) for name in names])
            periods = (256, 128, 64, 32, 16, 8, 4)  # These keep the rate from 24 to 48 kHz.
        self._waves = []
        for period in periods:  # A quarter of the full swing is loud already through an amplifier.
            cycle = b"\x60" * (period // 2) + b"\xa0" * (period // 2)
            wave = audiocore.RawSample(bytearray(cycle * (periods[0] // period)))
            self._waves.append((period, wave))
        self._silence = audiocore.RawSample(bytearray(b"\x80" * periods[0]), sample_rate=32_000)
        self.play(0)

    def play(self, hertz: int) -> None:
        """Play a tone or, for 0, a silent wave.

        If the output stopped instead, the amplifier would sleep and miss the next short sound.
        """
        wave = self._silence
        for period, wave in self._waves if hertz else ():
            wave.sample_rate = hertz * period
            if hertz * period <= _FASTEST_RATE:
                break
        self._output.play(wave, loop=True)
