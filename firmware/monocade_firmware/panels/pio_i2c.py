"""I2C writes that an RP2040's or RP2350's PIO makes from a queue, while Python goes on.

The queue holds transactions: the number of bytes after the address, the address, and those bytes.
A zero in place of a number is passed over, so the rest of the queue is kept at zero.
"""

from __future__ import annotations

from struct import pack_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from monocade_boards.board import I2C

ROOM = 1096  # For transactions: a whole frame's.
# Zeros always follow them, more than the PIO's FIFO holds. So when DMA ends, the bus is idle.
_ZEROS = 8
_ALL_ZEROS = "1104s"
_SHORT = 80  # DMA takes a whole buffer, and each zero takes a microsecond to pass over.


class PIOI2C:
    """Fill `queue` up to `used`, and `start`. It must not be touched again while `sending`."""

    def __init__(self, machine: Any, wiring: I2C, while_waiting: Callable[[], None]) -> None:
        self.queue = bytearray(ROOM + _ZEROS)
        self.used = 0
        self.sending = False
        self._machine = machine
        self._short = memoryview(self.queue)[: _SHORT + _ZEROS]
        self._reply = bytearray(1)
        self._while_waiting = while_waiting
        # A full queue takes so many looks of 5 us, at nine bits for a byte.
        self._patience = ROOM * 9 * 1000 // (wiring.frequency // 201)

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
