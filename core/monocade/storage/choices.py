"""The console's settings and each game's last options, as save records."""

from __future__ import annotations

from monocade.options import Option, OptionError
from monocade.storage.log import as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.options import Choices
    from monocade.storage.log import Saves

SETTINGS = (Option("sound", ("on", "off")), Option("brightness", (1, 2, 3, 4, 5), default=4))


def pack(options: Sequence[Option], choices: Choices, whole: bool = False) -> bytes:
    lines = [
        f"{o.name}={choices[o.name]}" for o in options if whole or choices[o.name] != o.default
    ]
    return "\n".join(lines).encode()


def unpack(options: Sequence[Option], texts: dict[str, str]) -> Choices:
    """Read choices back. One that the game no longer offers gives way to the default."""
    choices = {option.name: option.default for option in options}
    for option in options:
        if option.name in texts and texts[option.name] != option.default:
            try:
                choices[option.name] = option.parse(texts[option.name])
            except OptionError:
                pass
    return choices


def fields(data: bytes) -> dict[str, str]:
    """Read lines of `name=value`."""
    return dict([line.split("=", 1) for line in as_text(data).split("\n") if "=" in line])


def last_choices(saves: Saves, owner: str, options: Sequence[Option]) -> Choices:
    """Return the options last used by a game, or with "console" the settings."""
    return unpack(options, fields(saves.read(owner + "/options")))


def keep_choices(saves: Saves, owner: str, options: Sequence[Option], choices: Choices) -> None:
    saves.write(owner + "/options", pack(options, choices))
