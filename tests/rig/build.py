"""The CircuitPython build that MONOCADE_UF2 names, and the drives that it boots from."""

import argparse
import contextlib
import io
import os
import re
import tempfile
from functools import cache
from pathlib import Path

from fatfs import RamDisk, create_extended_partition

from monocade_tools.boards.builds import build_of
from monocade_tools.boards.files import profiles_for
from monocade_tools.commands import flash
from tests.rig.chip import Chip
from tests.rig.serial_console import SerialConsole

UF2 = os.environ.get("MONOCADE_UF2")
NO_UF2 = "set MONOCADE_UF2 to a CircuitPython .uf2 file for the Pico, MacroPad, Picopad or Sprig"
_INTERCEPTED = ("time.sleep", "supervisor.ticks_ms")


class Build:
    """Found by booting a blank chip, which formats its drive and then answers at the REPL."""

    def __init__(self, uf2, cache_misses):
        self.uf2 = uf2
        self.cache_misses = cache_misses  # Whether the devices that run it count them.
        chip = Chip(uf2)
        serial = SerialConsole(chip)
        serial.wait_for("Press any key")
        serial.type("\r")
        serial.wait_for(">>>")
        ids = ", ".join(f"id({name})" for name in _INTERCEPTED)
        serial.type(f"import supervisor, time; print('at', {ids}, 'the' + 'end')\r")
        serial.wait_for("theend")
        found = re.search(r"at ([\d ]+) theend", serial.text)[1].split()
        self.addresses = dict(zip(_INTERCEPTED, map(int, found), strict=True))
        serial.type("import sys; print('machine', sys.implementation._mpy >> 10, 'no' + 'more')\r")
        serial.wait_for("nomore")
        self.loads_machine_code = "machine 0 " not in serial.text
        self._blank = chip.rp2040.flash[chip.drive].tobytes()
        with _mounted(bytearray(self._blank)) as drive:
            self.boot_out = bytes(drive.read_file("/boot_out.txt"))
        facts = re.search(rb"CircuitPython (\S+).*Board ID:(\S+)", self.boot_out, re.DOTALL)
        self.version = facts[1].decode()
        self.board_id = facts[2].decode()
        self.pins = build_of(self.board_id).pins
        # The board profiles that suit it, the default first.
        self.profiles = profiles_for(self.board_id)

    def flashed(self, *arguments):
        """Return the files, by path, that `monocade flash` puts on this board's drive."""
        parser = argparse.ArgumentParser()
        flash.add_arguments(parser)
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
            Path(folder, "boot_out.txt").write_bytes(self.boot_out)
            flash.run(parser.parse_args([folder, *map(str, arguments)]))
            paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
            return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

    def image(self, files):
        """Return the freshly formatted drive with these files added."""
        image = bytearray(self._blank)
        with _mounted(image) as drive:
            for name, data in files.items():
                if "/" in name:
                    drive.makedirs("/" + name.rpartition("/")[0], exist_ok=True)
                drive.write_file("/" + name, data)
        return image


@cache
def current_build(cache_misses=True):
    return Build(UF2, cache_misses)


@contextlib.contextmanager
def _mounted(image):
    partition = create_extended_partition(RamDisk(image))
    partition.mount()
    try:
        yield partition
    finally:
        partition.unmount()
