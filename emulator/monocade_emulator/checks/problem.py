"""One finding about a game's source."""

from dataclasses import dataclass
from pathlib import Path

Finding = tuple[int, str]  # A line and a message.


@dataclass(frozen=True, order=True)
class Problem:
    file: Path
    line: int
    message: str
    fails_on_board: bool  # Otherwise the game runs, but not the same way everywhere.

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"
