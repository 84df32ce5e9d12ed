"""A terminal on the simulated chip's USB serial console."""

import re
from collections import deque

from rp2040py.usb.cdc import USBCDC

_ESCAPES = re.compile(r"\x1b\][^\x1b]*\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r")


class SerialConsole:
    def __init__(self, chip):
        self._chip = chip
        self._received = bytearray()
        self._to_send = deque()
        self._awaited = None
        self._reads = {}  # The size of the packet that each OUT endpoint is waiting for.
        usb = chip.rp2040.usb_ctrl
        self._host = USBCDC(usb)
        self._host.on_serial_data = self._receive
        self._answer = usb.on_endpoint_read
        usb.on_endpoint_read = self._request

    @property
    def text(self):
        """Everything printed since `clear`, without terminal escapes."""
        return _ESCAPES.sub("", self._received.decode(errors="replace"))

    def clear(self):
        self._received.clear()

    def take(self, pattern):
        """Return the first match of a pattern, and remove it from `text`."""
        text = self.text
        found = re.search(pattern, text)
        if found:
            self._received[:] = (text[: found.start()] + text[found.end() :]).encode()
        return found

    def type(self, text):
        self._to_send.extend(text.encode())
        reads, self._reads = self._reads, {}
        for endpoint, size in reads.items():
            self._request(endpoint, size)

    def wait_for(self, text, ms=10_000):
        """Run the chip until it has printed `text`."""
        if text not in self.text:
            self._awaited = text
            self._chip.run(ms)
            self._awaited = None
        assert text in self.text, f"{text!r} was not printed in {ms} ms:\n{self.text}"

    def _receive(self, data):
        self._received += data
        if self._awaited and self._awaited in self.text:
            self._chip.stop()

    def _request(self, endpoint, size):
        # The library's host would answer with empty packets for ever, halving the guest's speed.
        if endpoint:
            while self._to_send and not self._host.tx_fifo.full:
                self._host.send_serial_byte(self._to_send.popleft())
            if self._host.tx_fifo.empty:
                self._reads[endpoint] = size
                return
        self._answer(endpoint, size)
