"""The least that a host can be."""

from monocade.display.pixels import SIZE
from monocade.input import BUTTONS
from monocade.storage.log import Saves
from monocade_firmware.clock import CLOCK_MASK
from monocade_firmware.library import Library
from monocade_firmware.loop import Loop
from monocade_firmware.panels.panel import Panel


class BareHost:
    """It is its own key queue and event too."""

    desktop = overflowed = False
    seed = 0

    def __init__(self):
        self.storage = bytearray(b"\xff" * 4096)
        self.picture = bytearray(SIZE)
        self.events = []
        self.ms = self.tone = 0

    def open_panel(self, screen, tend_sound):
        def send(start, end):
            self.picture[start:end] = screen.back[start:end]

        return Panel(screen, send, tend_sound)

    def open_saves(self):
        return Saves(self.storage)

    def open_keys(self, shell):
        return self, self, list(BUTTONS.values())

    def get_into(self, event):
        if not self.events:
            return False
        event.key_number, event.pressed = self.events.pop(0)
        return True

    def clear(self):
        self.events.clear()

    def ticks_ms(self):
        return self.ms & CLOCK_MASK

    def sleep(self, seconds):
        self.ms += round(seconds * 1000)

    def set_tone(self, hertz):
        self.tone = hertz

    def log_crash(self, error):
        raise error

    def restart(self):
        raise SystemExit


def start(host):
    library = Library()
    library.free = lambda collect=True: 1 << 20  # CPython has no `gc.mem_free`.
    return Loop(host, library)
