"""Replay files: a version line, then each game that was played, then `end`."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from monocade.game import Console
from monocade.rng import MAX_SEED
from monocade_emulator import files
from monocade_emulator.errors import CommandError
from monocade_emulator.replay.tape import ENDINGS, Event, Tape, decode, encode, from_json, to_json

VERSION = Console.version
# By game: the rules that version 1 played by, which have since become options.
_RULES_OF_VERSION_1 = {
    "snake": {"sprint": "hold", "pads": "one"},
    "mines": {"click": "single"},
}
MAX_BYTES = 32 << 20
MAX_TICKS = 24 * 60 * 60 * 100

# With a byte order mark, or with the zeros beside the first letter of "monocade".
_WIDE_TEXT = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE, b"m\0", b"\0m")
_HEADER = re.compile(rb"\s*monocade replay (\d{1,9})[ \t]*(?:[\r\n]|\Z)")


def dump(tapes: Iterable[Tape]) -> bytes:
    return b"".join([b"monocade replay %d\n" % VERSION, *map(dump_game, tapes), b"end\n"])


def dump_game(tape: Tape) -> bytes:
    start = {"name": tape.name, "seed": tape.seed, "options": tape.options}
    if tape.saved is not None:
        start["saved"] = tape.saved.hex()
    if tape.data:
        start["data"] = tape.data.hex()
    return f"game {to_json(start)}\n".encode() + tape.text + encode(Event(tape.ticks, tape.ending))


def check_replaceable(path: Path) -> None:
    """Refuse to record over anything but an earlier replay."""
    files.check_writable(path)
    head = _read(path, 256) if path.exists() else b""
    if head and not _HEADER.match(head):
        raise CommandError(f"{path} exists and is not a replay; record under another name")


def holds_a_game(path: Path) -> bool:
    return path.exists() and path.stat().st_size > len(dump([]))


def load(path: Path) -> list[Tape]:
    """Read and check a whole file, so that a damaged one is refused before any of it plays."""
    data = _read(path, MAX_BYTES + 1)
    header = _HEADER.match(data)
    if not header and data.startswith(_WIDE_TEXT):
        raise CommandError(f"{path} is UTF-16 or UTF-32 text; save it as UTF-8")
    if not header:
        raise CommandError(f"{path} is not a Monocade replay")
    version = int(header[1])
    if not 1 <= version <= VERSION:
        raise CommandError(
            f"{path} is a version {version} replay; this Monocade reads versions 1 to {VERSION}"
        )
    if len(data) > MAX_BYTES:
        raise CommandError(f"{path} is too large: a replay holds at most {MAX_BYTES >> 20} MB")
    if not re.search(rb"[\r\n][ \t]*end\Z", data.rstrip()[-256:]):
        raise CommandError(f"{path} is truncated: its last line is not 'end'")
    lines = _Lines(data)
    try:
        tapes = _read_games(iter(lines))
    except ValueError as error:
        raise CommandError(f"{path} is damaged at line {lines.number}: {error}") from error
    for tape in tapes:
        tape.version = version
        if version == 1:
            tape.options = _RULES_OF_VERSION_1.get(tape.name, {}) | tape.options
    return tapes


def _read(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size + len(codecs.BOM_UTF8)).removeprefix(codecs.BOM_UTF8)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error


class _Lines:
    """The lines that say something, with the number of the latest."""

    def __init__(self, data: bytes) -> None:
        self._text = io.TextIOWrapper(io.BytesIO(data), "utf-8", "replace")
        self.number = 0

    def __iter__(self) -> Iterator[str]:
        for self.number, line in enumerate(self._text, 1):  # noqa: B020
            if (line := line.strip()) and not line.startswith("#"):
                yield line


def _read_games(lines: Iterator[str]) -> list[Tape]:
    next(lines)
    tapes: list[Tape] = []
    ticks_left = MAX_TICKS
    for line in lines:
        if line == "end":
            if next(lines, None) is not None:
                raise ValueError("there is more after 'end'")
            break
        tape = _read_start(line)
        _read_events(tape, lines, ticks_left)
        ticks_left -= tape.ticks
        tapes.append(tape)
    return tapes


def _read_start(line: str) -> Tape:
    if not line.startswith("game "):
        raise ValueError("expected 'game' or 'end'")
    match from_json(line.removeprefix("game "), dict):
        case {"name": str(name), "seed": int(seed), "options": dict(options), **rest} if (
            0 <= seed <= MAX_SEED
            and all(isinstance(value, str) for value in options.values())
            and isinstance(rest.get("saved", ""), str)
            and isinstance(rest.get("data", ""), str)
        ):
            saved = bytes.fromhex(str(rest["saved"])) if "saved" in rest else None
            return Tape(name, int(seed), options, saved, bytes.fromhex(str(rest.get("data", ""))))
    raise ValueError(f"a game needs a name, a seed up to {MAX_SEED} and options as text")


def _read_events(tape: Tape, lines: Iterator[str], ticks_left: int) -> None:
    for line in lines:
        event = decode(line)
        if event.tick < tape.ticks:
            raise ValueError("the ticks run backwards")
        if event.tick > ticks_left:
            raise ValueError(f"a replay lasts at most {MAX_TICKS} ticks, which is 24 hours")
        tape.ticks = event.tick
        if event.kind in ENDINGS:
            tape.ending = event.kind
            return
        tape.text += " ".join(line.split(None, 1)).encode() + b"\n"
