"""The rule for memory: what is imported when it is wanted, and when it is let go again.

- A menu is imported when it is asked for. All of `menus` goes when a game is opened, shown or left,
  and so do `modes` and the folder in which a game has its setup screen and its Controls page.
- A game is imported when it is opened, and goes on return to the launcher. So does every other
  module of the core that has been imported since power-on.
- A game imports its `parts` when it needs them. They also go on return to its setup screen.
- The code that brings an OLED up goes once it has done so.
"""

from __future__ import annotations

import gc
import sys

from monocade.game import Game, cartridge_of
from monocade.games import BUILT_IN, title_of
from monocade.shell.modules import forget_folder, forget_within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.host import Label, Labels

# The heap that a game must leave free for the pause menu, a save and the screens after it. Up to
# half may be in pieces too small to use: with 6,000 bytes a save has failed.
RESERVE = 10_000
_MENUS = "monocade.menus"
_BUILT_IN_GAMES = "monocade.games"
_ADDED_GAMES = "monocade_games"


class Library:
    """The built-in games, then the player's own from the `monocade_games` folder."""

    def __init__(self, own_games: tuple[str, ...] = (), labels: Labels | None = None) -> None:
        self.names = list(BUILT_IN + own_games)
        self.labels = labels or {}
        self._kept = [_MENUS, _BUILT_IN_GAMES]
        self._kept += [name for name in sys.modules if name.startswith("monocade.")]
        self._game_menus: list[str] = []  # The folders that `declared` has loaded.

    def label(self, name: str) -> Label:
        return self.labels.get(name) or (title_of(name), None, cartridge_of(Game).data_name)

    def menu(self, name: str) -> Any:
        """Import a menu's module and return its class: GameOver for "game_over"."""
        words = [word[:1].upper() + word[1:] for word in name.split("_")]
        return getattr(_module(f"{_MENUS}.{name}"), "".join(words))

    def load(self, name: str) -> type[Game]:
        return find_game(_module(f"{_BUILT_IN_GAMES if name in BUILT_IN else _ADDED_GAMES}.{name}"))

    def declared(self, kind: type[Game], thing: Any) -> Any:
        """Return something of a game's cartridge. A name, such as "menus.SETUP", is imported."""
        if not isinstance(thing, str):
            return thing
        self._game_menus.append(_beside(kind, thing.partition(".")[0]))
        module, _, name = thing.rpartition(".")
        return getattr(_module(_beside(kind, module)), name)

    def release_menus(self) -> None:
        forget_within(_MENUS)
        forget_folder("monocade.modes")
        while self._game_menus:
            forget_folder(self._game_menus.pop())

    def release_bring_up(self) -> None:
        forget_folder("monocade_firmware.panels.bring_up")

    def release_parts(self, kind: type[Game]) -> None:
        for part in cartridge_of(kind).parts:
            forget_folder(_beside(kind, part))

    def release_game(self) -> None:
        """It allocates nothing, as the heap may be full."""
        self._game_menus.clear()
        forget_within(_MENUS)
        forget_within(_BUILT_IN_GAMES)
        forget_within(_ADDED_GAMES)
        forget_within("monocade.display", self._kept)
        forget_within("monocade", self._kept)

    def check_room(self) -> None:
        """Collect now rather than in play, and raise MemoryError if too little is free."""
        if self.free() < RESERVE:
            raise MemoryError

    def free(self, collect: bool = True) -> int:
        if collect:
            gc.collect()
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def is_game_file(self, path: str) -> bool:
        return "monocade_games/" in path or "monocade/games/" in path


def _module(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def _beside(kind: type[Game], name: str) -> str:
    """Return the full name of a module in a game's folder."""
    outer = kind.__module__.split(".")
    return ".".join((outer[:2] if outer[0] == _ADDED_GAMES else outer[:-1]) + [name])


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
