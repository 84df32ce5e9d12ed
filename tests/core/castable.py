"""Gives desktop MicroPython the `memoryview.cast` that CircuitPython and CPython have."""

import builtins

if not hasattr(memoryview(b""), "cast"):

    class View(memoryview):
        def cast(self, _):
            return Words(self)

    class Words:
        def __init__(self, view):
            self.view = view

        def __len__(self):
            return len(self.view) // 2

        def __getitem__(self, at):
            if isinstance(at, slice):
                return Words(self.view[: 2 * at.stop])
            return self.view[2 * at] | self.view[2 * at + 1] << 8

        def __setitem__(self, at, word):
            self.view[2 * at] = word & 0xFF
            self.view[2 * at + 1] = word >> 8

    builtins.memoryview = View
