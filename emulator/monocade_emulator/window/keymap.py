"""Which key or gamepad button does what, and the TOML file that changes it."""

import os
import tomllib
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import pygame

from monocade_emulator.errors import CommandError
from monocade_emulator.files import read_source

# Keys are named for their place on a US keyboard, whatever the layout. No action has only an
# F-key, which a Mac keeps for itself. Those that void a record lie far from the keys that play.
DEFAULT_KEYS = {
    "up": ["up"],
    "down": ["down"],
    "left": ["left"],
    "right": ["right"],
    "a": ["z", "space", "return", "kp_enter"],
    "b": ["x"],
    "menu": ["escape", "p"],
    "up2": ["w"],
    "down2": ["s"],
    "left2": ["a"],
    "right2": ["d"],
    "help": ["f1", "h"],
    "inspector": ["f2", "i"],
    "colour": ["f3", "c"],
    "mute": ["f4", "m"],
    "freeze": ["f5", "k"],
    "step": ["f6", "period"],
    "slow": ["f7", "l"],
    "fast": ["f8", "tab"],
    "rewind": ["backspace"],
    "gif": ["f9", "g"],
    "fullscreen": ["f11", "f"],
    "screenshot": ["f12", "t"],
}
DEFAULT_GAMEPAD = {
    "up": ["dpad_up"],
    "down": ["dpad_down"],
    "left": ["dpad_left"],
    "right": ["dpad_right"],
    "a": ["a", "y"],
    "b": ["b", "x"],
    "menu": ["start"],
    "rewind": ["leftshoulder"],
    "fast": ["rightshoulder"],
}
_ALIASES = {"enter": "return", "esc": "escape"}
_LEGENDS = {"return": "Enter", "escape": "Esc", "period": ".", "comma": ",", "kp_enter": "Enter"}


def _constants(prefix: str) -> dict[str, int]:
    names = [name for name in dir(pygame) if name.startswith(prefix)]
    codes = {name.removeprefix(prefix).lower(): getattr(pygame, name) for name in names}
    return {name: code for name, code in codes.items() if name not in ("unknown", "invalid", "max")}


SCANCODES = _constants("KSCAN_")
GAMEPAD_BUTTONS = _constants("CONTROLLER_BUTTON_")


@dataclass(frozen=True)
class Keymap:
    keys: dict[int, str]  # Scancode to action, in the order of preference.
    gamepad: dict[int, str]

    def legends(self, action: str) -> list[str]:
        """Return what is printed on an action's keys, in the keyboard layout that is in use."""
        scancodes = [scancode for scancode, bound in self.keys.items() if bound == action]
        return list(dict.fromkeys(map(_legend, scancodes)))


def default_path() -> Path:
    return platformdirs.user_config_path("monocade", appauthor=False) / "keys.toml"


def defaults() -> Keymap:
    return _from_tables({})


def load(given: Path | None = None) -> Keymap:
    """Return the defaults, as changed by the file that is given or else by the user's own."""
    path = given or default_path()
    if not (given or os.path.exists(path)):
        return defaults()
    try:
        return _from_tables(tomllib.loads(read_source(path)))
    except (ValueError, RecursionError) as error:
        raise CommandError(f"{path}: {error}") from error


def _from_tables(tables: dict[str, object]) -> Keymap:
    tables = {name.lower(): table for name, table in tables.items()}
    if strange := sorted(tables.keys() - {"keys", "gamepad"}):
        raise ValueError(f"{strange[0]!r} belongs under [keys] or [gamepad]")
    return Keymap(
        _bind(DEFAULT_KEYS, tables.get("keys", {}), SCANCODES, "key"),
        _bind(DEFAULT_GAMEPAD, tables.get("gamepad", {}), GAMEPAD_BUTTONS, "gamepad button"),
    )


def _bind(
    defaults: dict[str, list[str]], changes: object, codes: dict[str, int], noun: str
) -> dict[int, str]:
    """An action in the file loses its default keys, and a key in it loses its default action."""
    if not isinstance(changes, dict):
        raise ValueError("write [keys] or [gamepad] on a line of its own")
    bound: dict[int, str] = {}
    changed = {action.lower(): names for action, names in changes.items()}
    for action, names in changed.items():
        if action not in DEFAULT_KEYS:
            raise ValueError(f"there is no action {action!r}; give {', '.join(DEFAULT_KEYS)}")
        for name in names if isinstance(names, list) else [names]:
            spelling = str(name).strip().lower()
            code = codes.get(_ALIASES.get(spelling, spelling))
            if code is None:
                raise ValueError(f"there is no {noun} {name!r} (given for {action})")
            if bound.setdefault(code, action) != action:
                raise ValueError(f"{name!r} is given for both {bound[code]} and {action}")
    for action, names in defaults.items():
        for name in () if action in changed else names:
            bound.setdefault(codes[name], action)
    return bound


def _legend(scancode: int) -> str:
    # Indexing this type by a character looks its key up in the current layout.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    for character in "abcdefghijklmnopqrstuvwxyz0123456789.,;:/-='[]":
        if place_of[ord(character)] == scancode:
            return character.upper()
    name = next(name for name, code in SCANCODES.items() if code == scancode)
    return _LEGENDS.get(name, name.capitalize())
