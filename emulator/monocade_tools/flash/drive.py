"""Finds a CIRCUITPY drive, and says what is on it and whether it can be written."""

import math
import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import psutil

from monocade_emulator.errors import CommandError
from monocade_tools.flash.versions import DOWNLOADS

OLDEST_CIRCUITPYTHON = (9, 1)  # The first whose `keypad` can debounce.
READ_ONLY = (
    "{} is read-only. If boot.py remounts it, remove that line from the serial console; "
    "otherwise unplug the board, plug it in again and repair the drive"
)
# These have 128 KB of RAM or less, and the games need a heap of 140 kB.
_SMALL_CHIP = re.compile(
    r" with ((?:STM32F4(?:0[157]|11|46)|STM32L433|nRF52833|SAMD21|IMXRT101)\w*)", re.IGNORECASE
)


@dataclass(frozen=True)
class Drive:
    root: Path
    version: str | None = None
    board_id: str | None = None

    def locate(self, name: str) -> Path:
        """Return the path of `name`, matching what exists in any letter case, as FAT does."""
        path = self.root
        for part in name.split("/"):
            if not (path / part).exists() and path.is_dir():
                part = next((p for p in os.listdir(path) if p.lower() == part.lower()), part)
            path /= part
        return path

    def read(self, name: str) -> bytes | None:
        path = self.locate(name)
        return path.read_bytes() if path.is_file() else None

    def check_writable(self) -> None:
        flagged = any(
            Path(part.mountpoint) == self.root and {"ro", "readonly"} & set(part.opts.split(","))
            for part in psutil.disk_partitions()  # On Windows, os.access knows nothing of volumes.
        )
        if flagged or not os.access(self.root, os.W_OK):
            raise CommandError(READ_ONLY.format(self.root))

    def space(self) -> tuple[int, int]:
        """Return the free bytes, and the size of the clusters in which they are given out."""
        usage = shutil.disk_usage(self.root)
        if sys.platform == "win32":
            # Both sizes are whole clusters, and CircuitPython's are at most 2 KB below 32 MB.
            return usage.free, math.gcd(usage.total, usage.free, 2048)
        return usage.free, os.statvfs(self.root).f_frsize


def open_drive(folder: Path | None) -> Drive:
    """Return the drive at `folder`, or the one that is mounted."""
    root = (folder or _find_mounted()).absolute()
    if not root.is_dir():
        raise CommandError(f"{root} is not a folder; give the CIRCUITPY drive's path")
    banner = Drive(root).read("boot_out.txt")
    if banner is None:
        if _is_bootloader(root):
            raise CommandError(
                f"the board at {root} is in its bootloader: copy CircuitPython's .uf2 file "
                f"from {DOWNLOADS} onto it, wait for CIRCUITPY to appear, and flash again"
            )
        raise CommandError(
            f"{root} has no boot_out.txt, so it is not a CircuitPython drive "
            "(if it is one, reset the board to get the file back)"
        )
    text = banner.decode(errors="replace")
    version = re.search(r"CircuitPython ((\d{1,9})\.(\d{1,9})[\w.+-]*)", text)
    if version and (int(version[2]), int(version[3])) < OLDEST_CIRCUITPYTHON:
        raise CommandError(
            f"{root} has CircuitPython {version[1]}, and Monocade needs "
            f"{'.'.join(map(str, OLDEST_CIRCUITPYTHON))} or later: update it from {DOWNLOADS}"
        )
    if chip := _SMALL_CHIP.search(text):
        raise CommandError(f"this board's {chip[1]} has too little RAM: Monocade needs 192 KB")
    board_id = re.search(r"Board ID: *([\w.-]+)", text)
    return Drive(root, version[1] if version else None, board_id[1] if board_id else None)


def _find_mounted() -> Path:
    # Drives can be renamed, so the file counts for more than the label. Only likely ones are
    # looked into, since a dead network share would hang.
    mounts = sorted(
        {
            Path(part.mountpoint)
            for part in psutil.disk_partitions(all=True)
            if re.search("fat|msdos", part.fstype, re.IGNORECASE)
            or "CIRCUITPY" in part.mountpoint.upper()
        }
    )
    drives = [mount for mount in mounts if os.path.isfile(mount / "boot_out.txt")]
    if len(drives) > 1:
        raise CommandError(
            f"there are several CircuitPython drives ({', '.join(map(str, drives))}); "
            "name one: monocade flash DRIVE"
        )
    # `open_drive` explains what is wrong with these.
    drives += [m for m in mounts if _is_bootloader(m) or m.name.upper().startswith("CIRCUITPY")]
    if not drives:
        raise CommandError(
            "no CIRCUITPY drive found: plug the board in with a data cable (some only charge) "
            "and mount it, or name it: monocade flash DRIVE. A boot.py can hide the drive, "
            "and a board without native USB, such as an ESP32 or ESP32-C3, has none"
        )
    return drives[0]


def _is_bootloader(root: Path) -> bool:
    return os.path.isfile(root / "INFO_UF2.TXT")
