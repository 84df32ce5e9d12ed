"""Importing a game when it is chosen, and giving its memory back afterwards."""

from __future__ import annotations

import gc
import sys

from monocade.games import BUILT_IN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game


class Library:
    """The built-in games, then the player's own from the `monocade_games` folder."""

    def __init__(self, own_games: tuple[str, ...] = ()) -> None:
        self._own_games = own_games
        self.names = [name for name, _ in BUILT_IN] + list(own_games)
        self._loaded = ""
        self._essentials: list[str] = []

    def load(self, name: str) -> type[Game]:
        if name in self._own_games:
            self._loaded = module = "monocade_games." + name
        else:
            self._loaded = "monocade.games." + name
            module = self._loaded + ".game"
        if module not in sys.modules:
            __import__(module)
            self._essentials = self._game_modules()
        return find_game(sys.modules[module])

    def release(self, extras_only: bool = False) -> None:
        kept = self._essentials if extras_only else ()
        _forget([name for name in self._game_modules() if name not in kept])

    def _game_modules(self) -> list[str]:
        return [name for name in sys.modules if (name + ".").startswith(self._loaded + ".")]

    def trim(self) -> None:
        _forget([name for name in sys.modules if _is_transient(name)])


def _is_transient(name: str) -> bool:
    return name.startswith("monocade.") and (
        name.endswith("_art") or name.endswith("_setup") or ".menus." in name
    )


def _forget(modules: list[str]) -> None:
    """Drop modules, then collect now rather than in the middle of play."""
    for name in modules:
        del sys.modules[name]
        package, child = name.rsplit(".", 1)
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)
    gc.collect()


def find_game(module: object) -> type[Game]:
    """Return the one Game subclass in a module from which no other there derives."""
    from monocade.game import Game

    values = [getattr(module, name) for name in dir(module)]
    kinds = {v for v in values if isinstance(v, type) and issubclass(v, Game) and v is not Game}
    leaves = [k for k in kinds if not any(o is not k and issubclass(o, k) for o in kinds)]
    if len(leaves) != 1:
        raise ValueError(f"a game's file needs one subclass of Game, and this has {len(leaves)}")
    return leaves[0]
