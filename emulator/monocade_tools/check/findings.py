"""What a check says about one line of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path


class Harm(IntEnum):
    """`check` fails for any of these. `flash` refuses only what fails on the drive's version."""

    DIFFERS = 0
    CRASHES_IN_PLAY = 1  # After some presses, and on the desktop too.
    FAILS_ON_9 = 2
    FAILS = 3


@dataclass(frozen=True, order=True)
class Problem:
    file: Path
    line: int
    message: str
    harm: Harm

    @property
    def place(self) -> tuple[Path, int]:
        return self.file, self.line

    @property
    def fails_on_board(self) -> bool:
        return self.harm is Harm.FAILS

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


Report = Callable[[Problem], None]
Difference = tuple[Harm, str]  # A Problem without its file and line.


def fails(message: str) -> Difference:
    return Harm.FAILS, message


def fails_on_9(message: str) -> Difference:
    return Harm.FAILS_ON_9, message


def differs(message: str) -> Difference:
    return Harm.DIFFERS, message
