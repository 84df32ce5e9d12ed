"""Works out the steps from what is on a drive to what should be. Nothing here writes.

A file is the installer's only if the manifest has its digest. Any other file that is in the way
gets a new name. The steps can stop anywhere, and a new plan then finishes the job.
"""

import itertools
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from monocade_emulator.machine.origin import Origin
from monocade_tools.flash import manifest
from monocade_tools.flash.drive import Drive
from monocade_tools.flash.manifest import Manifest, Setup, digest

CODE = "code.py"
# The board restarts whenever a copy pauses. This code.py keeps it from running a mix of releases.
NOTICE = b'print("Monocade is being updated. If this stays, run `monocade flash` again.")\n'


@dataclass
class Target:
    """What the drive should hold afterwards."""

    setup: Setup
    files: dict[str, bytes]
    description: list[str]
    # Games and a board file. Those not in `files` stay as they are.
    users_files: set[str] = field(default_factory=set)
    origins: dict[str, Origin] = field(default_factory=dict)
    # Sources that may have no other copy. One that is to be replaced or removed gets a new name.
    precious: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Write:
    name: str
    data: bytes
    bookkeeping: bool = False


@dataclass(frozen=True)
class Remove:
    name: str


@dataclass(frozen=True)
class Keep:
    """Moves something of the user's out of the way."""

    name: str
    new_name: str
    reason: str


Step = Write | Remove | Keep


def make_plan(drive: Drive, before: Manifest | None, target: Target) -> list[Step]:
    """Return the steps in order. There are none if the drive is up to date."""
    known = before.files if before else {}
    found = {name: drive.read(name) for name in (*known, *target.files)}
    ours = {
        name: digest(data)
        for name, data in found.items()
        if data is not None and _is_ours(data, known.get(name), target.files.get(name))
    }
    unwanted = [n for n in known if n not in target.files and n not in target.users_files]
    writes = [Write(name, data) for name, data in target.files.items() if found[name] != data]
    precious = target.precious.intersection(ours, [*unwanted, *(step.name for step in writes)])
    removals = [Remove(name) for name in unwanted if name in ours and name not in precious]

    reasons = dict(_obstacles(drive, target, {step.name for step in removals}))
    for name in (*unwanted, *(step.name for step in writes)):
        if found[name] is not None and name not in ours:
            reasons[name] = "it has been edited" if name in known else "Monocade did not write it"
    reasons |= dict.fromkeys(sorted(precious), "the new version may not be from the same folder")
    if before is None and drive.locate(manifest.NAME).exists():
        reasons[manifest.NAME] = "it is damaged, or not Monocade's"
    keeps = [
        Keep(name, _spare_name(drive, name), reason)
        for name, reason in reasons.items()
        if not any(str(folder) in reasons for folder in PurePosixPath(name).parents)
    ]

    final = {name: known[name] for name in sorted(target.users_files) if name in known}
    for name, data in target.files.items():
        # A user's game or driver that happens to match already is still the user's.
        borrowed = name in target.users_files or name.startswith("lib/adafruit_")
        if found[name] != data or name in ours or not borrowed:
            final[name] = [digest(data)]
    recorded = all(set(digests) <= set(map(str, known.get(n, ()))) for n, digests in final.items())
    same = before and (before.setup, before.origins) == (target.setup, target.origins)
    if same and recorded and not (keeps or removals or writes):
        return []

    # A game's source is safe in its new place before an old copy is removed.
    first = [step for step in writes if step.name in target.users_files]
    rest = [step for step in writes if step not in first and step.name != CODE]
    mixes_releases = len(removals) + sum(step.name in ours for step in rest) > 1
    notice = [Write(CODE, NOTICE, bookkeeping=True)] if mixes_releases else []
    code = Write(CODE, target.files[CODE])
    if CODE in ours:
        final[CODE] = sorted({*final[CODE], ours[CODE]})
    during = {name: [ours[name]] for name in ours}
    for name, digests in final.items():
        during[name] = list(dict.fromkeys(during.get(name, []) + digests))

    opening, closing = (
        Manifest(target.setup, files, target.origins).encode() for files in (during, final)
    )
    return [
        *keeps,
        Write(manifest.NAME, opening, bookkeeping=True),
        *first,
        *notice,
        *removals,
        *rest,
        *([Write(manifest.NAME, closing, bookkeeping=True)] if during != final else []),
        *([code] if notice or code in writes else []),
    ]


def space_needed(drive: Drive, steps: list[Step], cluster: int) -> int:
    """Return the most free space that the steps need at any moment."""

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    sizes: dict[str, int] = {}
    folders: set[Path] = set()
    used = peak = 0
    for step in steps:
        path = drive.locate(step.name)
        old = sizes.get(step.name, path.stat().st_size if path.is_file() else 0)
        sizes[step.name] = 0
        if isinstance(step, Write):
            sizes[step.name] = len(step.data)
            folders.update(folder for folder in path.parents if not folder.is_dir())
            used += rounded(len(step.data)) + (0 if old else 96)  # A long name's folder entries.
            peak = max(peak, used + len(folders) * cluster)  # Old and new content exist at once.
        if not isinstance(step, Keep):
            used -= rounded(old)
    return rounded(peak)


def _is_ours(data: bytes, digests: list[str] | None, wanted: bytes | None) -> bool:
    if digests is None:
        return False
    # Unplugging before the drive has caught up leaves a file that stops in mid-line.
    cut_short = wanted is not None and wanted[:-1].startswith(data) and not data.endswith(b"\n")
    return digest(data) in digests or data == NOTICE or cut_short


def _obstacles(drive: Drive, target: Target, removed: set[str]) -> Iterator[tuple[str, str]]:
    """Yield whatever CircuitPython would find before our files, and why it must move."""
    if drive.locate("code.txt").exists():
        yield "code.txt", "it would run instead of code.py"
    leaving = {drive.locate(name) for name in removed}
    paths = [PurePosixPath(name) for name in (*target.files, *target.users_files)]
    for folder in sorted({folder for path in paths for folder in path.parents[:-1]}):
        found = drive.locate(str(folder))
        if os.path.lexists(found) and not found.is_dir():
            yield str(folder), "a folder needs its name"
    for path in paths:
        if drive.locate(str(path)).is_dir():
            yield str(path), "a file needs its name"
        if path.parts[0] != "lib" or path.is_relative_to(manifest.SOURCES):
            continue
        # A folder wins over a module, source over bytecode, and the top of the drive over lib.
        twin = drive.locate(str(path.with_suffix("")))
        inside = {item for item in twin.rglob("*") if item.is_file()}
        if twin.is_dir() and not (inside and inside <= leaving):
            yield str(path.with_suffix("")), f"it would hide {path}"
        source = str(path.with_suffix(".py"))
        settled = source in target.users_files or drive.locate(source) in leaving
        if path.suffix == ".mpy" and drive.locate(source).is_file() and not settled:
            yield source, f"it would hide {path}"
    for module in sorted({PurePosixPath(path.parts[1]).stem for path in paths if path.parent.name}):
        for name in (module, f"{module}.py", f"{module}.mpy"):
            if drive.locate(name).is_dir() or ("." in name and drive.locate(name).exists()):
                yield name, f"it would hide {module} in lib"


def _spare_name(drive: Drive, name: str) -> str:
    """Return an unused name that CircuitPython neither runs nor imports."""
    path = PurePosixPath(name)
    tags = itertools.chain(["backup"], (f"backup{n}" for n in itertools.count(2)))
    names = (str(path.with_name(f"{path.stem}-{tag}{path.suffix}")) for tag in tags)
    return next(spare for spare in names if not os.path.lexists(drive.locate(spare)))
