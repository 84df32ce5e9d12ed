"""What the console remembers, as save records: settings, options and unfinished games."""

from __future__ import annotations

from monocade.options import Option, OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.options import Choices
    from monocade.saves import Saves

SETTINGS = (Option("sound", ("on", "off")), Option("brightness", (1, 2, 3, 4, 5), default=4))


def as_text(data: bytes) -> str:
    """Decode stored text, which reads as empty if it is not UTF-8."""
    try:
        return data.decode()
    except UnicodeError:
        return ""


def _pack(options: Sequence[Option], choices: Choices, whole: bool = False) -> bytes:
    lines = [
        f"{o.name}={choices[o.name]}" for o in options if whole or choices[o.name] != o.default
    ]
    return "\n".join(lines).encode()


def _unpack(options: Sequence[Option], data: bytes) -> Choices:
    """Read choices back. One that the game no longer offers gives way to the default."""
    choices = {option.name: option.default for option in options}
    for line in as_text(data).split("\n"):
        for option in options:
            if line.startswith(option.name + "="):
                try:
                    choices[option.name] = option.parse(line[len(option.name) + 1 :])
                except OptionError:
                    pass
    return choices


class Profile:
    def __init__(self, saves: Saves) -> None:
        self.saves = saves

    def choices(self, owner: str, options: Sequence[Option]) -> Choices:
        """Return the options last used by a game, or with "console" the settings."""
        return _unpack(options, self.saves.read(owner + "/options"))

    def keep_choices(self, owner: str, options: Sequence[Option], choices: Choices) -> None:
        self.saves.write(owner + "/options", _pack(options, choices))

    def unfinished(self, game: str, options: Sequence[Option]) -> tuple[Choices, bytes] | None:
        """Return the choices and the saved state of a game that was left."""
        parts = self.saves.read(game + "/unfinished").split(b"\0", 1)
        return (_unpack(options, parts[0]), parts[1]) if len(parts) == 2 else None

    def keep_unfinished(
        self, game: str, options: Sequence[Option], choices: Choices, state: bytes
    ) -> None:
        self.saves.write(game + "/unfinished", _pack(options, choices, True) + b"\0" + state)

    def drop_unfinished(self, game: str) -> None:
        self.saves.write(game + "/unfinished", b"")
