"""Choices as text, and as save records: the settings, a game's last options, its first defaults."""

from __future__ import annotations

from monocade.options import Option, OptionError
from monocade.storage.records import as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.options import Choices
    from monocade.storage.log import Saves

DEFAULTS = "/defaults"
SETTINGS = (Option("sound", ("on", "off")), Option("brightness", (1, 2, 3, 4, 5), default=4))


def choose(options: Sequence[Option], texts: dict[str, str]) -> Choices:
    """Return a value for every option: the one that `texts` names, or else the default."""
    known = {option.name.lower(): option for option in options}
    choices = {option.name: option.default for option in options}
    for name, text in texts.items():
        option = known.get(name.strip().lower())
        if option is None:
            listed = ", ".join([option.name for option in options]) or "none"
            raise OptionError(f"there is no option {name!r}: the options are {listed}")
        choices[option.name] = option.parse(text)
    return choices


def pack(options: Sequence[Option], choices: Choices) -> bytes:
    lines = [f"{o.name}={choices[o.name]}" for o in options if choices[o.name] != o.default]
    return "\n".join(lines).encode()


def pairs(data: bytes) -> list[list[str]]:
    """Read lines of `name=value`."""
    return [line.split("=", 1) for line in as_text(data).split("\n") if "=" in line]


def last_choices(saves: Saves, owner: str, options: Sequence[Option]) -> Choices:
    """Return the options last used by a game, or with "console" the settings.

    A value that the game no longer offers gives way to the default.
    """
    return unpack(options, dict(pairs(saves.read(owner + "/options"))))


def unpack(options: Sequence[Option], texts: dict[str, str]) -> Choices:
    choices = {option.name: option.default for option in options}
    for option in options:
        if option.name in texts and texts[option.name] != str(option.default):
            try:
                choices[option.name] = option.parse(texts[option.name])
            except OptionError:
                pass
    return choices


def keep_choices(
    saves: Saves, owner: str, options: Sequence[Option], choices: Choices, old: bytes
) -> bytes:
    """Store what has changed since the choices packed to `old`, and return their new bytes."""
    new = pack(options, choices)
    if new != old:
        saves.update(owner + "/options", old, new, merge=_merged)
    return new


def keep_changes(saves: Saves, record: str, usual: Choices, choices: Choices, old: bytes) -> None:
    """Store how a mode's choices differ from its usual ones, in a record that held `old`."""
    lines = [f"{name}={choices[name]}" for name in sorted(usual) if choices[name] != usual[name]]
    new = "\n".join(lines).encode()
    if new != old:
        saves.update(record, old, new, merge=_merged)


def _merged(old: bytes, mine: bytes, theirs: bytes) -> bytes:
    before, now = dict(pairs(old)), dict(pairs(mine))
    kept = [pair for pair in pairs(theirs) if before.get(pair[0]) == now.get(pair[0])]
    kept += [pair for pair in pairs(mine) if before.get(pair[0]) != pair[1]]
    return "\n".join(map("=".join, kept)).encode()


def first_defaults(saves: Saves, game: str, options: Sequence[Option]) -> list[list[str]]:
    """Return the name of each option that a game has had, with the default that it first had.

    Score tables and unfinished games say only how they differ from these, so these are stored, and
    a later version of the game only adds to them.
    """
    with saves:
        defaults = pairs(saves.read(game + DEFAULTS))
        names = [name for name, _ in defaults]
        new = [[option.name, str(option.default)] for option in options if option.name not in names]
        if new:
            saves.write(game + DEFAULTS, "\n".join(map("=".join, defaults + new)).encode())
    return defaults + new
