"""What a drive remembers: how it was set up, and which of its files the installer wrote."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from monocade_boards.board import PANELS
from monocade_emulator import png
from monocade_emulator.errors import CommandError
from monocade_emulator.machine.origin import Origin
from monocade_firmware.crash import PLACES

NAME = "monocade.json"
FORMAT = 2  # Format 1 is the same, but lists only .py files.
GAME_NAME = re.compile(r"[A-Za-z]\w{0,31}", re.ASCII)
PLACES_FILE = PLACES.removeprefix("/")
GAMES = "lib/monocade_games"
SOURCES = f"{GAMES}/_source"  # No game can have this name.
# The installer deletes files that a manifest lists, so one may list nothing but these.
_OUR_PATH = re.compile(
    rf"code\.py|lib/(monocade\w*(/\w+)+|adafruit_displayio_\w+)\.m?py|{SOURCES}/{png.NAME.pattern}"
    rf"|{re.escape(PLACES_FILE)}",
    re.ASCII,
)


@dataclass(frozen=True)
class Setup:
    board: str  # A module in monocade_boards.
    panel: str | None = None  # These two overrule the board's file, unless they are None.
    flip: bool | None = None
    games: tuple[str, ...] = ()


@dataclass(frozen=True)
class Manifest:
    setup: Setup
    # While a file is being replaced it has two digests: either content is the installer's.
    files: dict[str, list[str]] = field(default_factory=dict)
    # Of every game that has been added. One that is removed leaves its saves on the board.
    origins: dict[str, Origin] = field(default_factory=dict)

    def encode(self) -> bytes:
        record = {"format": FORMAT, **asdict(self.setup), "files": self.files}
        if self.origins:
            record["origins"] = {name: o.encode().hex() for name, o in self.origins.items()}
        return json.dumps(record, indent=1).encode() + b"\n"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def decode(data: bytes | None) -> Manifest | None:
    """Return the manifest in `data`, or None if it is missing, damaged or someone else's."""
    try:
        record = json.loads(data or b"")
    except (ValueError, RecursionError):
        return None
    match record:
        case {"format": int(number), "files": _} if number > FORMAT:
            raise CommandError("a newer Monocade set this drive up; upgrade this one to flash it")
        case {
            "format": 1 | 2,
            "board": str(board),
            "panel": panel,
            "flip": None | bool() as flip,
            "games": list(games),
            "files": dict(files),
        } if (
            board.isidentifier()
            and panel in (None, *PANELS)
            and all(isinstance(game, str) and GAME_NAME.fullmatch(game) for game in games)
            and all(_OUR_PATH.fullmatch(k) and isinstance(v, list) for k, v in files.items())
        ):
            return Manifest(Setup(board, panel, flip, tuple(games)), files, _origins(record))
    return None


def _origins(record: dict[str, object]) -> dict[str, Origin]:
    """Leave out any that is damaged, as the game's source on the drive tells most of it."""
    origins = {}
    texts = record.get("origins")
    for name, text in texts.items() if isinstance(texts, dict) else ():
        with suppress(TypeError, ValueError):
            if GAME_NAME.fullmatch(name) and (origin := Origin.decode(bytes.fromhex(text))):
                origins[name] = origin
    return origins
