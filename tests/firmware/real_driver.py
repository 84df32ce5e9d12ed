"""Prints the I2C writes of an Adafruit driver as it starts, under Blinka.

Blinka prints and starts a thread, so this runs in a process of its own.
"""

import importlib
import sys

from i2cdisplaybus import I2CDisplayBus


class Wire:
    locked = False

    def try_lock(self):
        was_locked, self.locked = self.locked, True
        return not was_locked

    def unlock(self):
        self.locked = False

    def writeto(self, address, buffer, *, start=0, end=None):
        print("write", bytes(buffer[start:end]).hex())


panel = sys.argv[1]
driver = getattr(importlib.import_module(f"adafruit_displayio_{panel}"), panel.upper())
driver(I2CDisplayBus(Wire(), device_address=0x3C), width=128, height=64, auto_refresh=False)
