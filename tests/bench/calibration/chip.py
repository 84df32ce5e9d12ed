"""Runs a script on the simulated chip, in place of the console's endless loop."""

import ast
import re
from typing import NamedTuple

from monocade_tools.boards.files import load_board
from tests.rig.build import current_build
from tests.rig.device import Device, as_linked, with_heap

_START = """
import gc, sys
from monocade_firmware.loop import Loop

mark = oct  # The rig takes this function over, and notes each call.
print("stopwatch at", id(mark), "is set")

def say(*values):
    print("says", repr(values))

def free():
    gc.collect()
    return gc.mem_free()
"""
_END = """
def finish(loop):
    script(loop)
    print("the" + "end")
Loop.run = finish
"""
_FIRST = b"import gc; gc.collect(); room = gc.mem_free()\n"
_BEFORE_RUN = b"""
gc.collect(); before = gc.mem_free()
import script
script.room_at_start, script.script_size = room, before - script.free()"""
_OURS = ("loop", "shell", "screen", "host", "keys", "library", "play", "session", "panel")
_LONGEST_MS = 120_000
FLUSH = 99  # This mark also empties the flash cache.


class Mark(NamedTuple):
    """A call of `mark(number)`, which costs the script no more than any built-in function's."""

    number: int
    ns: float
    misses: int  # Of the flash cache, so far.


def run(script, settings, games, board="pico", free=None):
    """Return what `script(loop)` passes to `say`, and its marks, on a Pico that has these games."""
    build = current_build()
    script += "".join(f"{name} = {value!r}\n" for name, value in settings.items())
    files = build.flashed("--board", board, "--force", *[w for g in games for w in ("--game", g)])
    files["script.py"] = as_linked(_START + script + _END, _OURS).encode()
    files["code.py"] = _FIRST + files["code.py"].replace(b"\nrun(", _BEFORE_RUN + b"\nrun(")
    device = Device(build, load_board(board), with_heap(files, free) if free else files)
    marks = _stopwatch(device)
    device.serial.wait_for("Code done running", _LONGEST_MS)
    text = device.serial.text
    assert "theend" in text, text
    return [ast.literal_eval(said) for said in re.findall(r"says (.*)", text)], marks


def _stopwatch(device):
    chip, marks = device.chip, []

    def mark():
        marks.append(Mark(chip.core.registers[0] >> 1, chip.clock.nanos, chip.rp2040.misses))
        if marks[-1].number == FLUSH:
            chip.rp2040.flush_cache()
        chip.jump(chip.core.lr)

    device.serial.wait_for("is set")
    function = int(device.serial.take(r"stopwatch at (\d+)")[1])
    chip.rp2040.write_uint32(function + 4, chip.trap(mark) | 1)
    return marks
