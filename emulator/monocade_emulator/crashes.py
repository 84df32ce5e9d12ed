"""Finding the line of a game that is to blame for an exception."""

import sysconfig
import traceback
from dataclasses import dataclass
from pathlib import Path

import monocade

_CORE = Path(monocade.__file__).parent
_PYTHON = Path(sysconfig.get_path("stdlib"))
_HOSTS = {"monocade_emulator", "monocade_firmware"}


@dataclass(frozen=True)
class Crash:
    error: str
    file: str = ""  # Empty if no line of a game was running.
    line: int = 0
    source: str = ""
    advice: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}: " if self.file else ""
        return place + self.error + (f" ({self.advice})" if self.advice else "")


def blame(error: BaseException) -> Crash:
    """Prefer the game's own line to a deeper one in the console, which the game only misused."""
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename:
        source = (error.text or "").strip()
        return Crash(f"{kind}: {error.msg}", error.filename, error.lineno or 1, source)
    text = " ".join(f"{kind}: {error}".split()).removesuffix(":")
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if _is_game(Path(frame.filename)):
            return Crash(text, frame.filename, frame.lineno or 1, frame.line or "")
    return Crash(text)


def _is_game(file: Path) -> bool:
    if file.is_relative_to(_CORE):
        return file.is_relative_to(_CORE / "games")
    ours = file.is_relative_to(_PYTHON) or file.name.startswith("<")
    return not ours and _HOSTS.isdisjoint(file.parts)
