"""What every screen of the console has in common."""

from __future__ import annotations

from monocade import sound
from monocade.display.pixels import BLACK
from monocade.font import LARGE, SMALL
from monocade.input import MENU, MOUSE_LEFT, MOUSE_RIGHT, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.shell.shell import Shell

CONFIRM_BUTTONS = A | MOUSE_LEFT
BACK_BUTTONS = B | MENU | MOUSE_RIGHT
_QUIET_TICKS = 30


class Scene:
    """Like a game, a scene sets `changed` when it wants to be drawn."""

    interruptible = True  # Whether news of a failed save may cover it.
    is_added = False  # Whether it is a game of the player's own.
    typing = False  # Whether a keyboard's letters should go to `type`.

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.changed = True

    def show(self) -> None:
        self.shell.show(self)

    def tick(self, keys: Input) -> None:
        pass

    def draw(self, screen: Screen) -> None:
        pass

    def draw_changes(self, screen: Screen) -> None:
        screen.clear()
        self.draw(screen)

    def type(self, character: str) -> None:
        """Take a letter or digit from a keyboard, or "\\b" for Backspace."""

    def keep(self) -> None:
        """Write what must not be lost if the console stops now."""

    def expects_to_write(self) -> bool:
        """Tell whether more will soon be written, so that a costly flush should wait for it."""
        return False

    def doze(self) -> None:
        """Note that the panel has gone to sleep."""

    def wake(self) -> None:
        """Note that a press has woken the panel."""


class Guard:
    """Ignores the buttons until none is pressed for 0.3 s, or `most` ticks have passed.

    It stops presses that were meant for a game from choosing something on the next screen.
    """

    def __init__(self, most: int) -> None:
        self.open = most <= 0
        self._most = most
        self._quiet = 0

    def tick(self, keys: Input) -> None:
        self._most -= 1
        self._quiet = 0 if keys.pressed else self._quiet + 1
        self.open = self._most <= 0 or self._quiet >= _QUIET_TICKS


class Page(Scene):
    """A scene that is only read. A or B calls `then`."""

    def __init__(self, shell: Shell, then: Callable[[], None]) -> None:
        super().__init__(shell)
        self._then = then

    def tick(self, keys: Input) -> None:
        if keys.pressed & (CONFIRM_BUTTONS | BACK_BUTTONS):
            self.shell.speaker.play(sound.BACK)
            self._then()


def draw_heading(screen: Screen, text: str, aside: str = "") -> None:
    room = 126 - LARGE.width(aside)
    small = len(text) > 12 and LARGE.width(text) >= room
    screen.text(text.encode(), 1, 2 if small else 0, SMALL if small else LARGE)
    if aside:
        screen.text(aside, room, 0, LARGE)
    screen.fill(0, 9, 128, 1)


def draw_saving_mark(screen: Screen) -> None:
    screen.fill(99, 0, 29, 8, BLACK)
    screen.fill(100, 0, 28, 7)
    screen.text(b"SAVING", 102, 1, SMALL, BLACK)
