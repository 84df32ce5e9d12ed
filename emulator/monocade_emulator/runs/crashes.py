"""What the desktop says about an exception in a game."""

import linecache
from dataclasses import dataclass

from monocade.game import Game
from monocade_firmware.crash import blame, summary
from monocade_firmware.library import Library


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


def crash_of(error: BaseException, library: Library) -> Crash:
    file, line = blame(error, library.is_game_file)
    text = f"SyntaxError: {error.msg}" if isinstance(error, SyntaxError) else summary(error)
    text = " ".join(text.split()).removesuffix(":")
    return Crash(text, file, line, linecache.getline(file, line).strip())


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
