"""Runs a script on the simulated chip, in place of the console's endless loop."""

import ast
import re

from monocade_boards.pico import BOARD
from tests.rig.build import current_build
from tests.rig.device import Device, as_linked

_START = """
import gc, sys
from time import monotonic_ns
from monocade_firmware.loop import Loop

def say(*values):
    print("says", repr(values))

def free():
    gc.collect()
    return gc.mem_free()

def start(loop, name, choices):
    loop.shell.leave()
    loop.shell.start(name, choices, 0)
    loop.turn()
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


def build():
    """Prices leave out cache misses, which depend on what else runs and so do not add up."""
    return current_build(cache_misses=False)


def answers(script, settings, games):
    """Return what `script(loop)` passes to `say`, on a Pico that has these games."""
    script += "".join(f"{name} = {value!r}\n" for name, value in settings.items())
    files = build().flashed(*[word for game in games for word in ("--game", game)])
    files["script.py"] = as_linked(_START + script + _END, _OURS).encode()
    files["code.py"] = _FIRST + files["code.py"].replace(b"\nrun(", _BEFORE_RUN + b"\nrun(")
    text = serial_text(files)
    assert "theend" in text, text
    return [ast.literal_eval(said) for said in re.findall(r"says (.*)", text)]


def serial_text(files):
    serial = Device(build(), BOARD, files).serial
    serial.wait_for("Code done running", _LONGEST_MS)
    return serial.text
