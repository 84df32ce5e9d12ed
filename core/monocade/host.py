"""What the console needs from whoever runs it. A board never imports these types."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from monocade.game import Game
else:
    Protocol = object


class Storage(Protocol):
    """The part of `microcontroller.nvm` that saves use."""

    def __len__(self) -> int: ...
    def __getitem__(self, span: slice) -> bytes | bytearray: ...
    def __setitem__(self, span: slice, data: bytes) -> None: ...


class GameSource(Protocol):
    """Imports games for the core, which may not."""

    names: list[str]

    def load(self, name: str) -> type[Game]: ...

    def release(self, extras_only: bool = False) -> None:
        """Let go of the game that was loaded, or just of what it has imported since."""

    def trim(self) -> None:
        """Let go of the `pages`, and of the `*_art` and `*_setup` modules, whose work is done."""
