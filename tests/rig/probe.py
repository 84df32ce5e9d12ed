"""Runs on the simulated board, where it answers `Device.ask`. Between questions it costs nothing.

To ask, the rig swaps the argument of one `time.sleep` for `visitor`.
"""

import gc
import sys

from monocade_firmware.loop import Loop

counted = 0  # The bytes allocated between `start_counting()` and the next question.
_count_next = False
_mark = None


def start_counting():
    global _count_next
    _count_next = True


def free_heap():
    gc.collect()
    return gc.mem_free()


def _set_mark():
    global _count_next, _mark
    _count_next = False
    gc.collect()
    gc.disable()
    _mark = gc.mem_alloc()


class Visitor:
    def __float__(self):
        global counted, _mark
        if _mark is not None:
            counted = gc.mem_alloc() - _mark
            _mark = None
            gc.enable()
        statements, expression = eval(sys.stdin.readline())
        exec(statements, globals())
        print("probe says", repr(eval(expression, globals())))
        if _count_next:
            _set_mark()
        return 0.002  # For USB to deliver the answer.


def _run(self, run=Loop.run):
    global loop, shell
    loop = self
    shell = self.shell
    run(self)


Loop.run = _run
visitor = Visitor()
print("probe at", id(visitor))
