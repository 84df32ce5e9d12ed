"""The games that the emulator can start: the built-in ones, and a user's own file or class."""

import sys
import sysconfig
from pathlib import Path
from types import ModuleType

import monocade.games
import monocade_emulator
import monocade_firmware
from monocade.game import Game
from monocade.games import BUILT_IN
from monocade_emulator.checks.interface import watched
from monocade_emulator.errors import UsageError
from monocade_emulator.files import read_source
from monocade_firmware.library import Library, find_game

OwnGame = Path | type[Game]

_GAMES = Path(monocade.games.__file__).parent
_NOT_GAMES = [
    Path(sysconfig.get_path("stdlib")),
    *(Path(package.__path__[0]) for package in (monocade, monocade_firmware, monocade_emulator)),
]


class DesktopLibrary(Library):
    """Follows the firmware's rule for memory, and runs users' files from where they are."""

    def __init__(self) -> None:
        super().__init__()
        self._own: dict[str, OwnGame] = {}
        self._modules: dict[str, ModuleType] = {}

    def add(self, game: str | OwnGame) -> str:
        """Take a built-in game, a file or a class, and return its name. `load` reads the file."""
        game = as_game(game) if isinstance(game, str) else game
        if isinstance(game, str):
            return self._listed(game)
        name = game.stem if isinstance(game, Path) else game.__name__.lower()
        name = name.encode(errors="replace").decode()  # A file's name need not be text.
        # Saves and replays go by name, so a user's game must not mix with ours.
        if name in dict(BUILT_IN) or name == "console":
            name = "my_" + name
        if name not in self.names:
            self.names.append(name)
        self._own[name] = game
        self._modules.pop(name, None)
        return name

    def load(self, name: str) -> type[Game]:
        if name not in self._own:
            return super().load(name)
        game = self._own[name]
        if not isinstance(game, Path):
            return watched(game)
        loaded = sys.modules.get("monocade_games." + name)
        if loaded is None or loaded is not self._modules.get(name):
            self._modules[name] = _import_game(name, game)
        return watched(find_game(self._modules[name]))

    def free(self) -> int:
        return sys.maxsize

    def is_game_file(self, path: str) -> bool:
        file = Path(path)
        if file.is_relative_to(_GAMES) or file in self._own.values():
            return True
        return not (path.startswith("<") or any(map(file.is_relative_to, _NOT_GAMES)))

    def _listed(self, name: str) -> str:
        if name.lower() not in self.names:
            listed = ", ".join(self.names)
            raise UsageError(f"there is no game {name!r}; give {listed} or a file ending in .py")
        return name.lower()


def as_game(text: str) -> str | Path:
    """Tell a user's file from a built-in game's name."""
    return Path(text) if text.lower().endswith(".py") else text


def _import_game(name: str, path: Path) -> ModuleType:
    """Run the source itself: cached bytecode can miss a quick edit, and litters the folder."""
    module = ModuleType("monocade_games." + name)
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(read_source(path), path, "exec", dont_inherit=True), vars(module))
    return module
