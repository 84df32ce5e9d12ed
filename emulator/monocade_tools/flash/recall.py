"""Works out how a drive was set up from its other files, when the manifest is lost."""

import re

from monocade_boards.board import PANELS
from monocade_tools.boards.files import board_names, load_board
from monocade_tools.flash import games
from monocade_tools.flash.contents import OWN_BOARD, profiles_under
from monocade_tools.flash.drive import Drive
from monocade_tools.flash.manifest import Setup
from monocade_tools.flash.plan import CODE


def recall(drive: Drive) -> Setup | None:
    """Return the setup, or None if Monocade was never here. Nothing on the drive is run."""
    code = (drive.read(CODE) or b"").decode(errors="replace")

    def said(pattern: str) -> str | None:
        return next(reversed(re.findall(f"(?m)^{pattern}", code)), None)

    known = "|".join([OWN_BOARD, *board_names()])
    board = said(rf"from monocade_boards\.({known}) import") or _board_lying_on(drive)
    if board is None:
        return None
    panel = said(rf"BOARD\.panel *= *.({'|'.join(PANELS)})")
    if board != OWN_BOARD and "monocade_boards" not in code:
        panel = _other_driver(drive, board)
    flip = said(r"BOARD\.flip *= *(True|False)")
    listed = re.findall(r"\w+", said(r"run\(BOARD, games=([^)]*)") or "")
    present = games.lying_on(drive)
    ordered = dict.fromkeys([name for name in listed if name in present] + present)
    return Setup(board, panel, None if flip is None else flip == "True", tuple(ordered))


def _board_lying_on(drive: Drive) -> str | None:
    """Return the board whose file is there, and which no other one there builds on."""
    there = [name for name in (OWN_BOARD, *board_names()) if _has(drive, f"monocade_boards/{name}")]
    bases = {base for name in there if name != OWN_BOARD for base in profiles_under(name)}
    return next((name for name in there if name not in bases), None)


def _other_driver(drive: Drive, profile: str) -> str | None:
    """Return the panel whose driver is the only one there, unless it is the profile's own."""
    there = [panel for panel in PANELS if _has(drive, f"adafruit_displayio_{panel}")]
    return there[0] if len(there) == 1 and there[0] != load_board(profile).panel else None


def _has(drive: Drive, module: str) -> bool:
    return any(drive.locate(f"lib/{module}{suffix}").is_file() for suffix in (".py", ".mpy"))
