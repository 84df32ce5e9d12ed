"""What every screen of the console has in common."""

from __future__ import annotations

from monocade.font import LARGE, SMALL
from monocade.input import MENU, MOUSE_LEFT, MOUSE_RIGHT, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.input import Input
    from monocade.screen import Screen
    from monocade.shell.console import Console

CONFIRM = A | MOUSE_LEFT
BACK = B | MENU | MOUSE_RIGHT


class Scene:
    """Like a game, a scene sets `changed` when it wants to be drawn."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.changed = True

    def tick(self, keys: Input) -> None:
        pass

    def draw(self, screen: Screen) -> None:
        pass

    def draw_changes(self, screen: Screen) -> None:
        screen.clear()
        self.draw(screen)

    def doze(self) -> None:
        """Note that the panel has gone to sleep."""

    def wake(self) -> None:
        """Note that a press has woken the panel."""


def draw_heading(screen: Screen, text: str, aside: str = "") -> None:
    """Draw this first, on a cleared screen."""
    room = 126 - LARGE.width(aside)
    small = len(text) > 12 and LARGE.width(text) >= room
    screen.text(text.encode(), 1, 2 if small else 0, SMALL if small else LARGE)
    if aside:
        screen.text(aside, room, 0, LARGE)
    screen.paste(b"\2" * 128, 0, 1)  # A rule, and far quicker than `fill`.
