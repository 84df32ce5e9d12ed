"""The PIO program that sends the queue of `pio_i2c.py`, and a state machine that runs it."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade_boards.board import I2C
    from monocade_firmware.panels.ports import PanelPorts

# Both pins are set to drive low, so only their directions change and the bus stays open-drain.
# `side 1` pulls SCL low. A bit is five cycles low and four high, and SDA changes after the second.
# Each push reports a fault, with the last byte that was seen on SDA. A test assembles the comments.
PROGRAM = (
    0x80A0,  # idle:  pull           side 0
    0x6048,  #        out y, 8       side 0
    0x0060,  #        jmp !y idle    side 0
    0x00C5,  #        jmp pin start  side 0
    0x8000,  #        push noblock   side 0      ; Something holds SDA low.
    0xE381,  # start: set pindirs, 1 side 0 [3]
    0x90A0,  # byte:  pull           side 1
    0xB0EF,  #        mov osr, ~osr  side 1
    0x7281,  # bit:   out pindirs, 1 side 1 [2]
    0xA142,  #        nop            side 0 [1]
    0x4101,  #        in pins, 1     side 0 [1]
    0x11E8,  #        jmp !osre bit  side 1 [1]
    0xF280,  #        set pindirs, 0 side 1 [2]
    0xA142,  #        nop            side 0 [1]
    0x00D5,  #        jmp pin fault  side 0
    0x0086,  # next:  jmp y-- byte   side 0
    0xB142,  #        nop            side 1 [1]
    0xF281,  #        set pindirs, 1 side 1 [2]
    0xA342,  #        nop            side 0 [3]
    0xE080,  #        set pindirs, 0 side 0      ; The stop.
    0x0000,  #        jmp idle       side 0
    0x8000,  # fault: push noblock   side 0      ; No acknowledgement.
    0x000F,  #        jmp next       side 0
)
_CYCLES = 9  # For each bit.


def state_machine(ports: PanelPorts, wiring: I2C) -> Any:
    """Take the pins from the driver. Return None if no state machine is free, or none will do."""
    hertz = wiring.frequency * 199 // 200  # A little slow, as the clock's divider jitters.
    sda, scl = ports.take_i2c_pins()
    try:
        return ports.rp2pio.StateMachine(
            array("H", PROGRAM),
            _CYCLES * hertz,
            first_out_pin=sda,
            initial_out_pin_direction=0,
            first_set_pin=sda,
            initial_set_pin_direction=0,
            first_in_pin=sda,
            pull_in_pin_up=1,  # So that a loose wire does not float low, and seem to acknowledge.
            jmp_pin=sda,
            first_sideset_pin=scl,
            sideset_pindirs=True,
            initial_sideset_pin_direction=0,
            pull_threshold=8,
            out_shift_right=False,
            in_shift_right=False,
            user_interruptible=False,
        )
    except (RuntimeError, ValueError, TypeError):
        return None
