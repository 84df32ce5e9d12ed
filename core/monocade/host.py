"""What the console needs from whoever runs it. A board never imports these types."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from monocade.display.art import Packed
    from monocade.game import Game
    from monocade.options import Choices
    from monocade.shell.session import Session

    Label = tuple[str, Packed | None, str]  # A game's title, icon and name for its data.
    Labels = dict[str, Label]
    # It takes what `Session` takes.
    NewSession = Callable[[str, type[Game], Choices, int, bytes | None, bytes, bool], Session]
else:
    Protocol = object


class Storage(Protocol):
    """The part of `microcontroller.nvm` that saves use."""

    def __len__(self) -> int: ...
    def __getitem__(self, span: slice) -> bytes | bytearray: ...
    def __setitem__(self, span: slice, data: bytearray) -> None: ...


class AnalogPin(Protocol):
    @property
    def value(self) -> int: ...


class BoardInputs(Protocol):
    """What the menus show of a board that has more than buttons on pins."""

    gauges: list[tuple[str, AnalogPin]]  # Each with its label.
    pause_help: tuple[str, str]  # The Controls page's row for a game that takes B.


class GameSource(Protocol):
    """Imports and releases code for the core. The firmware's `library.py` has the rule."""

    names: list[str]

    def label(self, name: str) -> Label: ...
    def menu(self, name: str) -> Any: ...
    def load(self, name: str) -> type[Game]: ...
    def declared(self, kind: type[Game], thing: Any) -> Any: ...
    def release_menus(self) -> None: ...
    def release_parts(self, kind: type[Game]) -> None: ...
    def release_game(self) -> None: ...
    def check_room(self) -> None: ...
    def free(self, collect: bool = True) -> int: ...
