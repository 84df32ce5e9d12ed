"""Games that were left and can be continued, a save record each."""

from __future__ import annotations

from monocade.storage.choices import fields, pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.options import Choices, Option
    from monocade.storage.log import Saves

UNFINISHED = "/unfinished"


def slot_of(options: Sequence[Option], choices: Choices) -> str:
    """Return the slot for these choices: the values of the options marked `slot`, or "".

    Each slot keeps one unfinished game. After the first such option, defaults are left out.
    """
    values: list[str] = []
    for option in options:
        if option.slot and not (values and choices[option.name] == option.default):
            values.append(str(choices[option.name]))
    return " ".join(values)


class Unfinished:
    """`label` says what it is. `score` and `note` are its entry in the scores if it is given up."""

    def __init__(self, saves: Saves, record: str, options: Sequence[Option] = ()) -> None:
        self._saves = saves
        self._record = record
        self._data = saves.read(record)
        head, _, self.state = self._data.partition(b"\0")
        facts = fields(head)
        self.choices = unpack(options, facts)
        self.slot = slot_of(options, self.choices)
        self.label = facts.get("/label", self.slot)
        self.unranked_because = facts.get("/unranked", "")
        score, _, self.note = facts.get("/entry", "").partition(" ")
        self.score = int(score) if score and not score.strip("0123456789") else 0

    def latest(self, options: Sequence[Option]) -> Unfinished:
        """Return what the record holds now, which another window may have moved on."""
        now = Unfinished(self._saves, self._record, options)
        return now if now._data else self

    def replace(self, data: bytes) -> str:
        """Overwrite it, or with b"" erase it, and return the record's name.

        If another window has changed the record since, it is left alone, and the name is "".
        """
        with self._saves:
            if self._saves.read(self._record) != self._data:
                return ""
            self._saves.write(self._record, data)
        return self._record


def unfinished_games(saves: Saves, game: str, options: Sequence[Option]) -> list[Unfinished]:
    """Return a game's, the one that was left last first."""
    return [Unfinished(saves, name, options) for name in reversed(saves.names(game + UNFINISHED))]


def in_the_way(
    saves: Saves, game: str, options: Sequence[Option], choices: Choices
) -> Unfinished | None:
    """Return the unfinished game that a new one with these choices would replace."""
    for name in reversed(saves.names(game + UNFINISHED)):  # One at a time, as they are large.
        unfinished = Unfinished(saves, name, options)
        if unfinished.slot == slot_of(options, choices):
            return unfinished
    return None


def keep(saves: Saves, game: str, earlier: Unfinished | None, data: bytes) -> Unfinished:
    """Store a game in place of its own earlier state, and never over another game."""
    with saves:
        name = earlier.replace(data) if earlier else ""
        if not name:
            name = game + UNFINISHED
            while saves.read(name):
                name += "+"
            saves.write(name, data)
        return Unfinished(saves, name)


def encode(
    options: Sequence[Option],
    choices: Choices,
    progress: str,
    entry: str,
    unranked_because: str,
    state: bytes,
) -> bytes:
    label = f"{slot_of(options, choices)} {progress}"
    head = pack(options, choices, True)
    for name, text in (("/label", label), ("/entry", entry), ("/unranked", unranked_because)):
        if text:
            head += f"\n{name}={' '.join(text.replace(chr(0), ' ').split())[:32]}".encode()
    return head + b"\0" + state
