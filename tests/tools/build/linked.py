"""Runs code on CPython with the linked modules in place of the console's source."""

import ast
import subprocess
import sys
from pathlib import Path

from monocade_tools.build.linker.kernels import MACHINE
from monocade_tools.flash.contents import linked_console

PRELUDE = """\
import gc, sys, unittest.mock
gc.mem_free = lambda: 1 << 20
for name in "board busio digitalio displayio keypad microcontroller supervisor".split():
    sys.modules[name] = unittest.mock.Mock()
"""


def unpacked(folder):
    """Write the linked sources into a folder, as on a drive."""
    for path, source in linked_console().sources.items():
        if MACHINE not in path:  # CPython runs the bytecode's source, as an older board would.
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(source)
    for package in [path for path in (folder / "lib").rglob("*") if path.is_dir()]:
        (package / "__init__.py").touch()
    return folder


def run_in(folder, code, renamed=True):
    """Return what some code prints. It is `renamed` if it is to reach the console's insides."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if renamed and isinstance(node, ast.Attribute):
            node.attr = linked_console().attributes.get(node.attr, node.attr)
    paths = f"sys.path[:0] = ['lib', {str(Path(__file__).parents[3])!r}, *{sys.path!r}]\n"
    check = "\nassert 'monocade_firmware.linked' in sys.modules"
    command = [sys.executable, "-c", PRELUDE + paths + ast.unparse(tree) + check]
    return subprocess.check_output(command, cwd=folder, text=True)
