"""The rule for memory: what is imported when it is wanted, and when it is let go again.

- A menu is imported when it is asked for. All of `menus` goes when a game is opened, shown or left,
  and so do a built-in game's own: its modules whose names begin with `setup` or `help`.
- A game is imported when it is opened, and goes on return to the launcher with the kit it used.
  On a small board, a game with a `Cover` has only that in memory while its setup screen is up.
- A game imports its own sub-folder when it needs it. That also goes on return to its setup screen.
- The rest stays.
"""

from __future__ import annotations

import gc
import sys

from monocade.game import Game
from monocade.games import BUILT_IN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.host import Labels

# The heap that a game must leave free for the pause menu, a save and the screens after it. Up to
# half may be in pieces too small to use: with 6,000 bytes a save has failed.
RESERVE = 10_000
# Room for the code that plays Snake, and for its menus with an unfinished game in every arena.
_ROOMY = 52_000
# What only some games import, or cause to be imported. It goes when they do.
_KIT: tuple[str, ...] = (
    "monocade.display.art",
    "monocade.display.shape_kernels",
    "monocade.display.shape_kernels_armv6m",
    "monocade.display.tile_blocks",
    "monocade.display.tile_kernels",
    "monocade.display.tile_kernels_armv6m",
    "monocade.display.tiles",
    "monocade.geometry",
    "monocade.music",
    "monocade.screen",
    "monocade.shapes",
    "monocade.tilemap",
)
# On a linked drive, these modules only re-export names for added games, so they go too.
if "monocade_firmware.linked" in sys.modules:
    _STAND_INS = ("font", "game", "input", "options", "rng", "sound", "sprite")
    _KIT += tuple(["monocade." + name for name in _STAND_INS])


class Library:
    """The built-in games, then the player's own from the `monocade_games` folder."""

    def __init__(self, own_games: tuple[str, ...] = (), labels: Labels | None = None) -> None:
        self._own_games = own_games
        self.labels = labels or {}
        self.spare = 0  # What was free with only a Cover loaded, when one was last opened.
        self.names = [name for name, _ in BUILT_IN] + list(own_games)

    def menu(self, name: str) -> Any:
        """Import a menu's module and return its class: GameOver for "game_over".

        For a name such as "snake/help", a built-in game has its own module. Added games get the one
        in `menus`.
        """
        game, _, name = name.rpartition("/")
        words = [word[0].upper() + word[1:] for word in name.split("_")]
        package = "monocade.games." + game if game in dict(BUILT_IN) else "monocade.menus"
        return getattr(_module(package + "." + name), "".join(words))

    def load(self, name: str) -> type[Game]:
        if name in self._own_games:
            return find_game(_module("monocade_games." + name))
        package = _module("monocade.games." + name)
        cover: type[Game] | None = getattr(package, "Cover", None)
        return cover or find_game(package)

    def open(self, name: str) -> type[Game]:
        """Load a game for its setup screen. If it has a Cover, load the rest only given room."""
        package = "monocade.games." + name
        self.release_extras()
        if hasattr(sys.modules.get(package), "Cover") and self.spare < _ROOMY:
            self.release_game()
        kind = self.load(name)
        if kind.__module__ == package and package + ".game" not in sys.modules:
            self.spare = self.free()
            if self.spare >= _ROOMY:
                _module(package + ".game")
        return kind

    def release_menus(self) -> None:
        _empty("monocade.menus")
        for name in list(filter(is_games_menu, sys.modules)):
            _forget(name[: name.rfind(".")], name)

    def release_extras(self) -> None:
        self.release_menus()
        for name in [name for name in sys.modules if name.startswith("monocade.games.")]:
            if name.count(".") == 3 and hasattr(sys.modules.get(name), "__path__"):
                _empty(name)
                _forget(name[: name.rfind(".")], name)

    def release_game(self) -> None:
        _empty("monocade.menus")  # Unlike `release_menus`, it allocates nothing.
        _empty("monocade.games")
        _empty("monocade_games")
        for name in _KIT:
            if name in sys.modules:
                _forget("monocade.display" if "display" in name else "monocade", name)

    def check_room(self) -> None:
        """Collect now rather than in play, and raise MemoryError if too little is free."""
        if self.free() < RESERVE:
            raise MemoryError

    def free(self) -> int:
        gc.collect()
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def is_game_file(self, path: str) -> bool:
        return "monocade_games/" in path or "monocade/games/" in path


def _module(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def is_games_menu(name: str) -> bool:
    return name.startswith("monocade.games.") and (".setup" in name or ".help" in name)


def _empty(package: str) -> None:
    """Forget every module within a package. It allocates nothing, as the heap may be full."""
    while True:
        for name in sys.modules:
            if name.startswith(package) and name.startswith(".", len(package)):
                break
        else:
            return
        _forget(package, name)


def _forget(package: str, name: str) -> None:
    module = sys.modules.pop(name)
    members = sys.modules.get(package, module).__dict__
    for member in members:
        if members[member] is module:
            del members[member]
            return


def find_game(module: Any) -> type[Game]:
    """Return the one Game subclass in a module from which no other there derives.

    A folder has it in its `game` module.
    """
    if hasattr(module, "__path__"):
        module = _module(module.__name__ + ".game")
    values = module.__dict__.values()  # `dir` is far slower on a board.
    kinds = {v for v in values if isinstance(v, type) and issubclass(v, Game) and v is not Game}
    leaves = [k for k in kinds if not any(o is not k and issubclass(o, k) for o in kinds)]
    if len(leaves) != 1:
        raise ValueError(f"a game's file needs one subclass of Game, and this has {len(leaves)}")
    return leaves[0]
