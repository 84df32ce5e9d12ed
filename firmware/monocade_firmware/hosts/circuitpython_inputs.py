"""The lowest layer's analog pins and key scanners, for a board that has `inputs`."""

from __future__ import annotations

import board as pins
import keypad

from monocade_boards.inputs import Matrix
from monocade_firmware.inputs.mixer import Mixer, key_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.host import AnalogPin
    from monocade_boards.inputs import ShiftRegister
    from monocade_firmware.hardware import Hardware, KeyQueue


def mix_inputs(hardware: Hardware) -> Mixer:
    return Mixer(hardware, BoardPorts())


class BoardPorts:
    def open_analog(self, pin: str) -> AnalogPin:
        import analogio

        return analogio.AnalogIn(getattr(pins, pin))

    def open_scanner(self, part: Matrix | ShiftRegister) -> KeyQueue:
        """Return a scanner's queue. CircuitPython keeps the scanner itself from being collected."""
        if isinstance(part, Matrix):
            return keypad.KeyMatrix(
                [getattr(pins, name) for name in part.rows],
                [getattr(pins, name) for name in part.columns],
                columns_to_anodes=part.columns_to_anodes,
                interval=0.003,
                debounce_threshold=2,
            ).events
        return keypad.ShiftRegisterKeys(
            clock=getattr(pins, part.clock),
            data=getattr(pins, part.data),
            latch=getattr(pins, part.latch),
            value_to_latch=part.value_to_latch,
            key_count=len(key_names(part)),
            value_when_pressed=part.pressed_high,
            interval=0.003,
            debounce_threshold=2,
        ).events
