"""The games that the emulator can start: built-in ones, and a user's file, folder or class."""

import os
import sys
import sysconfig
from pathlib import Path
from types import ModuleType

import monocade.games
import monocade_emulator.sprite_files
import monocade_firmware
import monocade_tools
from monocade.game import Game
from monocade.games import BUILT_IN, title_of
from monocade_emulator.errors import UsageError
from monocade_firmware.labels import BUILT_IN_LABELS
from monocade_firmware.library import Library, find_game
from monocade_tools.check.findings import Problem
from monocade_tools.check.importing import PACKAGE, import_game
from monocade_tools.check.interface import watched
from monocade_tools.source.bundle import Bundle, name_of, whole_game
from monocade_tools.source.label import Label, fitted

OwnGame = Path | type[Game]

_GAMES = Path(monocade.games.__file__).parent
_NOT_GAMES = [
    Path(sysconfig.get_path("stdlib")),
    *(
        Path(package.__path__[0])
        for package in (monocade, monocade_firmware, monocade_emulator, monocade_tools)
    ),
]


class DesktopLibrary(Library):
    """Follows the firmware's rule for memory, and runs users' files from where they are."""

    def __init__(self) -> None:
        super().__init__(labels=dict(BUILT_IN_LABELS))
        self._own: dict[str, OwnGame] = {}
        self._modules: dict[str, ModuleType] = {}
        self.room = sys.maxsize  # What the console takes to be free.
        self.found: list[Problem] = []  # The probes add their findings, and the run empties it.

    def add(self, game: str | OwnGame) -> str:
        """Take a built-in game, a path or a class, and return its name. `load` runs the files."""
        game = as_game(game) if isinstance(game, str) else game
        if isinstance(game, str):
            return self._listed(game)
        game = whole_game(game) if isinstance(game, Path) else game
        name = name_of(game) if isinstance(game, Path) else game.__name__.lower()
        name = name.encode(errors="replace").decode()  # A file's name may not be valid UTF-8.
        # Saves and replays go by name, so a user's game must not mix with ours.
        if name in BUILT_IN or name == "console":
            name = "my_" + name
        if name not in self.names:
            self.names.append(name)
        self._own[name] = game
        if isinstance(game, Path):  # As `monocade flash` does it.
            self.labels[name] = Label(Bundle(game)).for_launcher(name)
        else:
            self.labels[name] = fitted(str(game.title) or title_of(name)), None
        self._modules.pop(name, None)
        return name

    def load(self, name: str) -> type[Game]:
        if name not in self._own:
            return super().load(name)
        game = self._own[name]
        if not isinstance(game, Path):
            return watched(game)
        loaded = sys.modules.get(PACKAGE + name)
        if loaded is None or loaded is not self._modules.get(name):
            self._modules[name] = import_game(name, game, self.found.append)
        return watched(find_game(self._modules[name]))

    def free(self) -> int:
        return self.room

    def is_game_file(self, path: str) -> bool:
        file = Path(path)
        if file.is_relative_to(_GAMES) or file in self._own.values():
            return True
        return not (path.startswith("<") or any(map(file.is_relative_to, _NOT_GAMES)))

    def _listed(self, name: str) -> str:
        name = next((key for key in BUILT_IN if self.label(key)[0].lower() == name.lower()), name)
        if name.lower() not in self.names:
            listed = ", ".join(self.names)
            raise UsageError(f"there is no game {name!r}; give {listed}, a .py file or a folder")
        return name.lower()


def as_game(text: str) -> str | Path:
    """Tell a user's file or folder from a built-in game's name."""
    if text.lower().endswith(".py") or (os.path.isdir(text) and text.lower() not in BUILT_IN):
        return Path(text)
    return text
