"""A device's side of I2C, worked out from the levels of its two lines."""

from collections import defaultdict
from math import inf

# The least times, in ns, by the I2C specification. The SSD1306's datasheet asks for the data hold.
FAST_MODE = {
    "period": 2500,
    "low": 1300,
    "high": 600,
    "start_hold": 600,
    "stop_setup": 600,
    "bus_free": 1300,
    "data_setup": 100,
    "data_hold": 300,
}


class I2CPins:
    """`take(byte, is_address)` says whether to acknowledge, `give()` returns a byte that is read,
    and `stop()` ends a transaction. `shortest` has the least time seen, in ns, for each limit.
    """

    def __init__(self, take, give, stop):
        self.shortest = defaultdict(lambda: inf)
        self._take, self._give, self._stop = take, give, stop
        self._clock = self._data = True
        self._at = defaultdict(lambda: -inf)  # When each kind of edge was last seen.
        self._bits = None  # The clocks of this byte so far, or None while it is not addressed.
        self._byte = self._count = 0
        self._reading = False
        self._sda = True

    def follow(self, clock, data, nanos):
        """Take the levels that the master leaves the lines at, and return SDA's."""
        if clock != self._clock:
            self._clock = clock
            (self._rise if clock else self._fall)(nanos)
        if data != self._data:
            self._data = data
            if not clock:
                self._edge("data", nanos, data_hold="fall")
            elif data:
                self._edge("stop", nanos, stop_setup="rise")
                self._bits = None
                self._stop()
            else:
                self._edge("start", nanos, bus_free="stop")
                self._bits = self._byte = self._count = 0
                self._reading = False
        return data and (self._sda or self._bits is None)

    def _rise(self, nanos):
        self._edge("rise", nanos, period="rise", low="fall", data_setup="data")
        if self._bits is not None:
            self._bits += 1
            self._byte = self._byte << 1 | self._data

    def _fall(self, nanos):
        self._edge("fall", nanos, high="rise", start_hold="start")
        self._sda = True
        if self._bits == 9:
            self._bits = self._byte = 0
            self._count += 1
        if self._bits is None:
            return
        if self._reading:
            self._sda = self._count > 1 or self._bits == 8 or bool(self._give() << self._bits & 128)
        elif self._bits == 8:
            if self._take(self._byte, self._count == 0):
                self._sda = False
                self._reading = self._count == 0 and self._byte & 1
            else:
                self._bits = None

    def _edge(self, kind, nanos, **limits):
        for limit, since in limits.items():
            self.shortest[limit] = min(self.shortest[limit], nanos - self._at[since])
        self._at[kind] = nanos
