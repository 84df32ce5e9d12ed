"""CircuitPython's analog pins and key scanners, for a board that has `inputs`."""

from __future__ import annotations

import board as pins
import keypad

from monocade_boards.inputs import Matrix
from monocade_firmware.hosts.circuitpython import SCAN_INTERVAL, SCANS_TO_AGREE
from monocade_firmware.inputs.mixer import Mixer, key_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.host import AnalogPin
    from monocade.shell.shell import Shell
    from monocade_boards.inputs import ShiftRegister
    from monocade_firmware.inputs.ports import InputHost, KeyQueue, Keys


def mix_inputs(host: InputHost, keys: Keys, shell: Shell) -> Keys:
    return Mixer(host, BoardPorts(), keys, shell).keys()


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
                interval=SCAN_INTERVAL,
                debounce_threshold=SCANS_TO_AGREE,
            ).events
        return keypad.ShiftRegisterKeys(
            clock=getattr(pins, part.clock),
            data=getattr(pins, part.data),
            latch=getattr(pins, part.latch),
            value_to_latch=part.value_to_latch,
            key_count=len(key_names(part)),
            value_when_pressed=part.pressed_high,
            interval=SCAN_INTERVAL,
            debounce_threshold=SCANS_TO_AGREE,
        ).events
