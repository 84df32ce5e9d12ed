"""Finding the line of a game that is to blame for an exception."""

import sysconfig
import traceback
from dataclasses import dataclass
from pathlib import Path

import monocade
from monocade.game import Game

_CORE = Path(monocade.__file__).parent
_PYTHON = Path(sysconfig.get_path("stdlib"))
_HOSTS = {"monocade_emulator", "monocade_firmware"}


@dataclass(frozen=True)
class Crash:
    error: str
    file: str = ""  # Empty if no game is to blame.
    line: int = 0  # 0 if no line of it was running.
    source: str = ""
    advice: str = ""

    def __str__(self) -> str:
        place = "".join(f"{part}:" for part in (self.file, self.line) if part)
        return f"{place} {self.error}".lstrip() + (f" ({self.advice})" if self.advice else "")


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


def misuse(kind: type[Game] | None, game: Game | None) -> str | None:
    """Name a common slip that fails only later, inside the console, where no line shows it."""
    if kind and not isinstance(kind.options, tuple | list):
        return "options must be a tuple; a single Option needs a comma after it"
    if kind and game is None and kind.__init__ is not Game.__init__:
        return "set a game up in start(self), not in __init__"
    if game and not isinstance(game.sound, tuple | list | None):
        return f"self.sound must be (hertz, ticks, ...), not {game.sound!r:.40}"
    if game and not (isinstance(game.score, int) and -(2**31) <= game.score < 2**31):
        return f"self.score must be a whole number of 32 bits, not {game.score!r:.40}"
    return None


def _is_game(file: Path) -> bool:
    if file.is_relative_to(_CORE):
        return file.is_relative_to(_CORE / "games")
    ours = file.is_relative_to(_PYTHON) or file.name.startswith("<")
    return not ours and _HOSTS.isdisjoint(file.parts)
