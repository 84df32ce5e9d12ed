"""The games that the emulator can start: the built-in ones, and those that it is handed."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import monocade.games
from monocade.game import Game
from monocade.games import BUILT_IN
from monocade_emulator.errors import UsageError
from monocade_firmware.labels import BUILT_IN_LABELS
from monocade_firmware.library import Library

if TYPE_CHECKING:
    from monocade.host import Label

# Saves and replays go by name, and the console keeps its own records under the last of these.
TAKEN_NAMES = (*BUILT_IN, "console")

_GAMES = Path(monocade.games.__file__).parent


class OwnGame(Protocol):
    """A user's game. Whoever hands it over decides how it is read, loaded and checked."""

    path: Path | None  # Its file or folder, as the user gave it.

    @property
    def name(self) -> str: ...

    def label(self, name: str) -> Label:
        """Return its title and icon for the launcher."""

    def load(self, name: str) -> type[Game]:
        """Return its class, importing it as a board would import a game of that name."""

    def has_file(self, path: str) -> bool:
        """Tell whether a file in a traceback is the game's, and so can be blamed."""

    def saved(self) -> bool:
        """Tell whether its files have changed since this last said so."""

    def read_afresh(self) -> None:
        """Forget what was loaded, as play begins. Raise CommandError if it cannot be read."""

    def news(self) -> list[str]:
        """Return what the player should be told of it since the last call."""


class DesktopLibrary(Library):
    """Follows the firmware's rule for memory, and runs users' games from where they are."""

    def __init__(self) -> None:
        super().__init__(labels=dict(BUILT_IN_LABELS))
        self._own: dict[str, OwnGame] = {}
        self.room = sys.maxsize  # What the console takes to be free.

    def add(self, game: OwnGame) -> str:
        """List a user's game, and return the name that it goes by."""
        name = game.name.encode(errors="replace").decode()  # A file's name may not be valid UTF-8.
        if name in TAKEN_NAMES:
            name = "my_" + name
        if name not in self.names:
            self.names.append(name)
        self._own[name] = game
        self.labels[name] = game.label(name)
        return name

    def named(self, text: str) -> str:
        """Return the name of the listed game that a user means by its name or its title."""
        titles = {self.label(name)[0].lower(): name for name in BUILT_IN}
        name = titles.get(text.lower(), text.lower())
        if name not in self.names:
            listed = ", ".join(self.names)
            raise UsageError(f"there is no game {text!r}; give {listed}, a .py file or a folder")
        return name

    def load(self, name: str) -> type[Game]:
        return self._own[name].load(name) if name in self._own else super().load(name)

    def free(self, collect: bool = True) -> int:
        return self.room

    def is_game_file(self, path: str) -> bool:
        own = self._own.values()
        return Path(path).is_relative_to(_GAMES) or any(game.has_file(path) for game in own)


def is_path(text: str) -> bool:
    """Tell a user's file or folder from a built-in game's name."""
    is_folder = os.path.isdir(text) and text.lower() not in BUILT_IN
    return is_folder or text.lower().endswith(".py")
