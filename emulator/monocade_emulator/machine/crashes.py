"""What the desktop says about an exception in a game."""

import linecache
from dataclasses import dataclass, field

from monocade_emulator.machine.misuse import missing_member, wrong_argument
from monocade_firmware.crash import blame, summary
from monocade_firmware.library import Library


@dataclass(frozen=True)
class Crash:
    error: str
    file: str = ""  # Empty if no game is to blame.
    line: int = 0  # 0 if no line of it was running.
    source: str = ""
    advice: str = ""
    cause: BaseException | None = field(default=None, compare=False)

    def __str__(self) -> str:
        place = "".join(f"{part}:" for part in (self.file, self.line) if part)
        return f"{place} {self.error}".lstrip() + (f" ({self.advice})" if self.advice else "")


def crash_of(error: BaseException, library: Library) -> Crash:
    file, line = blame(error, library.is_game_file)
    text = summary(error)
    if isinstance(error, SyntaxError):
        text = f"{type(error).__name__}: {error.msg}"
    elif cause := wrong_argument(error):
        text = f"TypeError: {cause}"
    elif advice := missing_member(error):
        text += "; " + advice
    text = " ".join(text.split()).removesuffix(":")
    return Crash(text, file, line, linecache.getline(file, line).strip(), cause=error)
