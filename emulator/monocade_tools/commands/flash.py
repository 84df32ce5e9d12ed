"""Put Monocade on a CircuitPython board."""

import argparse
import errno
from pathlib import Path

from monocade_boards.board import PANELS
from monocade_emulator.errors import CommandError
from monocade_tools.flash import manifest, writer
from monocade_tools.flash.drive import READ_ONLY, Drive, open_drive
from monocade_tools.flash.plan import Keep, Remove, Step, Write, make_plan, space_needed
from monocade_tools.flash.request import Request, resolve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("drive", nargs="?", type=Path, metavar="DRIVE", help="by default, the mounted CIRCUITPY")
    add("--board", metavar="NAME|FILE.py", help="a profile from `monocade boards`, or your own")
    add("--panel", type=str.lower, choices=PANELS, help="the panel's controller chip")
    add("--flip", action=argparse.BooleanOptionalAction, help="turn the picture upside down")
    add("--game", action="append", type=Path, metavar="FILE.py|FOLDER", help="add or update a game")
    add("--remove-game", action="append", metavar="NAME", help="take an added game off")
    add("--force", action="store_true", help="add games without playing them first")
    add("--dry-run", action="store_true", help="show the plan and write nothing")


def run(args: argparse.Namespace) -> None:
    request = Request(
        args.board, args.panel, args.flip, args.game or (), args.remove_game or (), args.force
    )
    try:
        drive = open_drive(args.drive)
        steps = _prepare(drive, request)
    except OSError as error:
        raise CommandError(f"cannot read {error.filename}: {error.strerror}") from error
    if not steps:
        print("Already up to date.")
    elif args.dry_run:
        _show(steps)
    else:
        _install(drive, steps)


def _prepare(drive: Drive, request: Request) -> list[Step]:
    """Describe the job and return its steps, or refuse it before anything is written."""
    before = manifest.decode(drive.read(manifest.NAME))
    target = resolve(request, drive, before)
    steps = make_plan(drive, before, target)
    if steps:
        drive.check_writable()
        free, cluster = drive.space()
        needed = space_needed(drive, steps, cluster)
        if needed > free:
            raise CommandError(
                f"{drive.root} is too full: this needs {_kilobytes(needed)} free, and it has "
                f"{free // 1024} KB. Delete some files, then empty the trash"
            )
    print(
        f"Drive: {drive.root} (CircuitPython {drive.version or 'of unknown version'}"
        f"{f' on {drive.board_id}' if drive.board_id else ''})"
    )
    print(*target.description, sep="\n")
    if before is None and (drive.read("main.py") or drive.read("main.txt")):
        print("Your main program stays on the drive, but code.py runs in its place.")
    return steps


def _show(steps: list[Step]) -> None:
    for step in steps:
        match step:
            case Keep():
                print(f"  keep   {step.name} as {step.new_name}: {step.reason}")
            case Remove():
                print(f"  remove {step.name}")
            case Write(bookkeeping=False):
                print(f"  write  {step.name}")
    print(f"Dry run, nothing written: {_totals(steps, 'to write', 'to remove')}.")


def _install(drive: Drive, steps: list[Step]) -> None:
    from tqdm import tqdm  # Slow to import, and only this path needs it.

    sizes = [len(step.data) if isinstance(step, Write) else 0 for step in steps]
    try:
        with tqdm(total=sum(sizes), unit="B", unit_scale=True, leave=False, disable=None) as bar:
            for step, size in zip(steps, sizes, strict=True):
                writer.take_step(drive, step)
                bar.update(size)
                if isinstance(step, Keep):
                    bar.write(f"Kept {step.name} as {step.new_name}: {step.reason}.")
        writer.flush(drive, steps)
        written = "written and read back" if writer.read_back(drive, steps) else "written"
    except OSError as error:
        if error.errno == errno.EROFS:
            raise CommandError(READ_ONLY.format(drive.root)) from error
        raise CommandError(
            f"writing to {drive.root} failed: {error.strerror}. Flash again to finish"
        ) from error
    except KeyboardInterrupt:
        raise CommandError("interrupted. Flash again to finish") from None
    print(f"Done: {_totals(steps, written, 'removed')}. Eject the drive before unplugging it.")


def _totals(steps: list[Step], written: str, removed: str) -> str:
    sizes = [len(s.data) for s in steps if isinstance(s, Write) and not s.bookkeeping]
    removals = sum(isinstance(step, Remove) for step in steps)
    files = "1 file" if len(sizes) == 1 else f"{len(sizes)} files"
    text = f"{files} ({_kilobytes(sum(sizes))}) {written}"
    return f"{text}, {removals} {removed}" if removals else text


def _kilobytes(size: int) -> str:
    return f"{-(-size // 1024)} KB"
