"""The games that the emulator can start: the built-in ones, and a user's own file or class."""

import sys
from pathlib import Path
from types import ModuleType

from monocade.game import Game
from monocade.games import BUILT_IN
from monocade_emulator.errors import UsageError
from monocade_emulator.files import read_source
from monocade_firmware.library import Library, find_game

OwnGame = Path | type[Game]


class DesktopLibrary(Library):
    """Keeps games imported: the desktop has the memory, and their classes stay the same."""

    def __init__(self) -> None:
        super().__init__()
        self._own: dict[str, OwnGame] = {}

    def add(self, game: str | OwnGame) -> str:
        """Take a built-in game, a file or a class, and return its name. `load` reads the file."""
        game = as_game(game) if isinstance(game, str) else game
        if isinstance(game, str):
            return self._listed(game)
        name = game.stem if isinstance(game, Path) else game.__name__.lower()
        if (
            name in dict(BUILT_IN) or name == "console"
        ):  # Scores and replays go by name, so the two must not mix.
            name = "my_" + name
        if name not in self.names:
            self.names.append(name)
        self._own[name] = game
        return name

    def load(self, name: str) -> type[Game]:
        if name not in self._own:
            return super().load(name)
        game = self._own[name]
        if isinstance(game, Path):
            game = self._own[name] = _import_game(name, game)
        return game

    def release(self, extras_only: bool = False) -> None:
        pass

    def trim(self) -> None:
        pass

    def _listed(self, name: str) -> str:
        if name.lower() not in self.names:
            listed = ", ".join(self.names)
            raise UsageError(f"there is no game {name!r}; give {listed} or a file ending in .py")
        return name.lower()


def as_game(text: str) -> str | Path:
    """Tell a user's file from a built-in game's name."""
    return Path(text) if text.lower().endswith(".py") else text


def _import_game(name: str, path: Path) -> type[Game]:
    """Run the source itself: cached bytecode can miss a quick edit, and litters the folder."""
    module = ModuleType("monocade_games." + name)
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(read_source(path), path, "exec", dont_inherit=True), vars(module))
    return find_game(module)
