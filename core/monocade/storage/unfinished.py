"""Games that were left and can be continued, a save record each."""

from __future__ import annotations

from monocade.storage.choices import first_defaults
from monocade.storage.records import as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.storage.log import Saves

UNFINISHED = "/unfinished"
IN_SLOT = "*"
# The places of a record's lines. Those of its options follow.
PROGRESS = 0
ENTRY = 1
UNRANKED = 2
OPTIONS = 3


class Kept:
    """A record as this console last saw it. Without a `record`, it has yet to be stored."""

    def __init__(self, saves: Saves, game: str, record: str = "") -> None:
        self._saves = saves
        self.game = game
        self.record = record
        self.data = saves.read(record) if record else b""

    def state(self) -> bytes:
        return self.data.partition(b"\0")[2]

    def lines(self) -> list[str]:
        return (as_text(self.data.partition(b"\0")[0]) + "\n" * OPTIONS).split("\n")

    def store(self, data: bytes) -> None:
        """Put the game in place of its own earlier state, and never over another."""
        saves = self._saves
        with saves:
            if not self.is_current():
                taken = saves.names(self.game + UNFINISHED)
                number = 0
                while f"{self.game}{UNFINISHED}{number}" in taken:
                    number += 1
                self.record = f"{self.game}{UNFINISHED}{number}"
            saves.write(self.record, data)
        self.data = data

    def drop(self) -> None:
        """Erase it, unless another window has moved it on."""
        with self._saves:
            if self.is_current():
                self._saves.write(self.record, b"")
        self.data = b""

    def encode(self, game: Game, state: bytes, competes: bool) -> bytes:
        """Return the data to store. If it `competes`, its score counts even if it is given up."""
        console = game.console
        texts = (
            console.progress or game.format_score(game.score),
            f"{game.score} {console.note}" if competes else "",
            "" if game.ranked else console.unranked_because,
        )
        lines = [" ".join(text.replace("\0", " ").split())[:32] for text in texts]
        # The label names the first option that is marked `slot`, and others that are changed.
        slots = [option.name for option in game.options if option.slot]
        for place, (name, default) in enumerate(
            first_defaults(self._saves, self.game, game.options)
        ):
            text = str(game.choices.get(name, default))
            if text != default or name in slots[:1]:
                lines.append(f"{IN_SLOT * (name in slots)}{place}={text}")
        return "\n".join(lines).encode() + b"\0" + state

    def is_current(self) -> bool:
        return len(self.data) > 0 and self._saves.read(self.record) == self.data


def label_of(kept: Kept) -> str:
    lines = kept.lines()
    words = [line.partition("=")[2] for line in lines[OPTIONS:] if line.startswith(IN_SLOT)]
    return " ".join(words + [lines[PROGRESS]]).strip()
