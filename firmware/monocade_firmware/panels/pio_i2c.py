"""I2C writes that an RP2040's or RP2350's PIO makes from a queue, while Python goes on.

The queue holds transactions: the number of bytes after the address, the address, and those bytes.
A zero in place of a number is passed over, so the rest of the queue is kept at zero.
"""

from __future__ import annotations

from array import array
from struct import pack_into

from monocade_boards.board import I2C

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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
_CYCLES = 9

ROOM = 1096  # For transactions: a whole frame's.
# Zeros always follow them, more than the PIO's FIFO holds. So when DMA ends, the bus is idle.
_ZEROS = 8
_ALL_ZEROS = "1104s"
_SHORT = 80  # DMA takes a whole buffer, and each zero takes a microsecond to pass over.


class PIOI2C:
    """Fill `queue` up to `used`, and `start`. It must not be touched again while `sending`."""

    def __init__(self, ports: PanelPorts, while_waiting: Callable[[], None]) -> None:
        wiring = ports.board.bus
        assert isinstance(wiring, I2C)
        hertz = wiring.frequency * 199 // 200  # A little slow, as the clock's divider jitters.
        self.queue = bytearray(ROOM + _ZEROS)
        self.used = 0
        self.sending = False
        self._short = memoryview(self.queue)[: _SHORT + _ZEROS]
        self._reply = bytearray(1)
        self._while_waiting = while_waiting
        self._patience = ROOM * _CYCLES * 1000 // (hertz // 200)  # Looks of 5 us, for a full queue.
        sda, scl = ports.take_i2c_pins()
        self._machine = ports.rp2pio.StateMachine(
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

    def start(self) -> None:
        if self.used and not self.sending:
            self._machine.background_write(self._short if self.used <= _SHORT else self.queue)
            self.sending = True

    def is_busy(self) -> bool:
        """Tell whether `sending` goes on. Raise OSError if a byte was not acknowledged."""
        if self._machine.writing:
            return True
        if self._empty():
            raise OSError("no acknowledgement")
        return False

    def wait(self) -> bool:
        """Return False if the queue takes far too long, as it would if PIO or DMA did not run."""
        for _ in range(self._patience):
            if not (self.sending and self._machine.writing):
                return True
            self._while_waiting()
        return False

    def flush(self) -> None:
        """Send all that is queued, and wait. Raise OSError if a byte was not acknowledged."""
        self.start()
        if self.sending and (not self.wait() or self._empty()):
            raise OSError("no acknowledgement")

    def write(self, address: int, data: bytes) -> None:
        self._queue_alone(address << 1, data)
        self.flush()

    def read(self, address: int) -> int:
        """Return one byte, or -1 if the address is not acknowledged for reading.

        Sending ones leaves SDA to the device. A last byte is not acknowledged, so it is reported.
        """
        self._queue_alone(address << 1 | 1, b"\xff")
        self.start()
        faults = self.wait() and self._empty()
        if not faults:
            raise OSError("the bus is stuck")
        return self._reply[0] if faults == 1 else -1

    def release(self) -> None:
        """Give up the pins, once the bus is idle."""
        self.wait()
        self._machine.deinit()

    def _queue_alone(self, first: int, data: bytes) -> None:
        if self.used:
            self.flush()
        queue = self.queue
        queue[0] = len(data)
        queue[1] = first
        for at in range(len(data)):
            queue[2 + at] = data[at]
        self.used = 2 + len(data)

    def _empty(self) -> int:
        """Clear a queue that has been sent, and count the faults that were reported."""
        self.sending = False
        self.used = 0
        pack_into(_ALL_ZEROS, self.queue, 0, b"")
        faults: int = self._machine.in_waiting
        for _ in range(faults):
            self._machine.readinto(self._reply)
        return faults
