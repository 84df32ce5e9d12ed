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
from monocade_emulator.machine.origin import Origin, name_for
from monocade_firmware.labels import BUILT_IN_LABELS
from monocade_firmware.library import Library

if TYPE_CHECKING:
    from monocade.host import Label
    from monocade.storage.log import Saves

# Saves and replays go by name, and the console keeps its own records under the last of these.
TAKEN_NAMES = (*BUILT_IN, "console")

_ORIGINS = "console/origins/"
_LONGEST_NAME = 235
_GAMES = Path(monocade.games.__file__).parent


class OwnGame(Protocol):
    """A user's game. Whoever hands it over decides how it is read, loaded and checked."""

    path: Path | None  # Its file or folder, as the user gave it.

    @property
    def name(self) -> str: ...

    def label(self, name: str) -> Label:
        """Return what the launcher and the list of storage show of it."""

    def origin(self) -> Origin | None:
        """Return what tells it from other games of its name, if anything does."""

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
        self._claimed: dict[OwnGame, str] = {}
        self.room = sys.maxsize  # What the console takes to be free.

    def add(self, game: OwnGame, saves: Saves | None = None) -> str:
        """List a user's game, and return the name that it goes by.

        That is its own, unless another game has that name in the `saves`.
        """
        # A file's name may not be valid UTF-8, or may be too long for a save's.
        name = game.name.encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore")
        if name in TAKEN_NAMES:
            name = "my_" + name
        if saves and (origin := game.origin()):
            with saves:
                known = origins_in(saves)
                name = self._claimed.get(game) or name_for(name, origin, known)
                saves.write(_ORIGINS + name, origin.after(known.get(name)).encode())
            self._claimed[game] = name  # However it is edited from here on.
        name = self._claimed.get(game, name)
        self._own = {other: own for other, own in self._own.items() if own is not game}
        self._own[name] = game
        self.names[len(BUILT_IN) :] = self._own
        self.labels[name] = game.label(name)
        return name

    def learn_titles(self, saves: Saves) -> None:
        """Label the games that have saves, though they are not listed."""
        for name, origin in origins_in(saves).items():
            if origin and origin.title and name not in self.labels:
                self.labels[name] = (origin.title, *self.label(name)[1:])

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


def origins_in(saves: Saves) -> dict[str, Origin | None]:
    """Return the games that have saves. Those of an earlier release have no origin."""
    with saves:
        known: dict[str, Origin | None] = {name.partition("/")[0]: None for name in saves.names()}
        for record in saves.names(_ORIGINS):
            known[record.removeprefix(_ORIGINS)] = Origin.decode(saves.read(record))
    return known


def is_path(text: str) -> bool:
    """Tell a user's file or folder from a built-in game's name."""
    is_folder = os.path.isdir(text) and text.lower() not in BUILT_IN
    return is_folder or text.lower().endswith(".py")
