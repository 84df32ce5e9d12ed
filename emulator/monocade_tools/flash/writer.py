"""Carries out a plan's steps, so that each one has either happened or not."""

import contextlib
import os
import sys
from pathlib import Path

from monocade_emulator.errors import CommandError
from monocade_tools.flash.drive import Drive
from monocade_tools.flash.plan import Keep, Remove, Step, Write

_SCRATCH = ".monocade-partial"


def take_step(drive: Drive, step: Step) -> None:
    path = drive.locate(step.name)
    match step:
        case Keep():
            path.rename(drive.locate(step.new_name))
        case Remove():
            path.unlink(missing_ok=True)
            with contextlib.suppress(OSError):  # It stops at the first folder that is not empty.
                os.removedirs(path.parent)
        case Write():
            _write(drive.root / _SCRATCH, path, step.data)


def flush(drive: Drive, steps: list[Step]) -> None:
    """Send the renames and removals to the drive. Each file's content went before its rename."""
    for name in _written(steps):
        with drive.locate(name).open("r+b") as file:  # Windows flushes only what it may write.
            os.fsync(file.fileno())
    if sys.platform != "win32":  # Windows cannot open a folder.
        touched = {folder for step in steps for folder in Path(step.name).parents}
        for folder in (drive.locate(folder.as_posix()) for folder in touched):
            if folder.is_dir():
                handle = os.open(folder, os.O_RDONLY)
                try:
                    os.fsync(handle)
                finally:
                    os.close(handle)


def read_back(drive: Drive, steps: list[Step]) -> bool:
    """Compare the files with what was written. Return whether the cache was bypassed."""
    for name, data in _written(steps).items():
        with drive.locate(name).open("rb") as file:
            if sys.platform == "linux":
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            if file.read() != data:
                raise CommandError(
                    f"{name} did not read back as written; flash again, and if that fails too, "
                    "repair the drive"
                )
    return sys.platform == "linux"


def _written(steps: list[Step]) -> dict[str, bytes]:
    return {step.name: step.data for step in steps if isinstance(step, Write)}


def _write(scratch: Path, path: Path, data: bytes) -> None:
    new_folders = [folder for folder in path.parents if not folder.exists()]
    try:
        scratch.unlink(missing_ok=True)
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch.replace(path)
    finally:
        with contextlib.suppress(OSError):
            scratch.unlink()
    # macOS gives everything new on a FAT drive a 4 KB twin, for attributes that we do not use.
    for made in (scratch, path, *new_folders):
        made.with_name(f"._{made.name}").unlink(missing_ok=True)
