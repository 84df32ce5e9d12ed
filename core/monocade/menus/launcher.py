"""The first screen: the list of games, and the wait while one loads."""

from __future__ import annotations

from monocade import sound
from monocade.font import LARGE, SMALL
from monocade.menus.art import CADE, CARTRIDGE, MONO, SLIDERS
from monocade.shell.menu import Menu, Row
from monocade.shell.scene import Scene
from monocade.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.shell.shell import Shell

DEMO_TICKS = 2_000
TITLE_WIDTH = 78  # From `left` to the scroll bar.
ICON_WIDTH = 16
ICON_HEIGHT = 12


class Launcher(Menu):
    top = 24
    pointer = 19
    left = 46
    pitch = 13
    visible = 3

    def __init__(self, shell: Shell) -> None:
        rows = []
        self._icons = []
        for name in shell.library.names:
            title, icon, _ = shell.library.label(name)
            rows.append(self._game_row(name, title))
            self._icons.append(Sprite(icon) if icon else CARTRIDGE)
        self._icons.append(SLIDERS)
        rows.append(Row("Settings", lambda: shell.go("settings", self.show)))
        super().__init__(shell, "", rows, None)
        self.scroll_to(shell.launcher_row)

    def tick(self, keys: Input) -> None:
        if self.shell.idle >= DEMO_TICKS:
            self.shell.go("demo")
        else:
            super().tick(keys)
            self.shell.launcher_row = self.selected

    def draw_frame(self, screen: Screen) -> None:
        screen.sprite(MONO, 8, 0)
        screen.sprite(CADE, 8 + MONO.width, 0)
        for place, icon in enumerate(self._icons[self._first : self._first + self.visible]):
            y = self.top + place * self.pitch + (7 - icon.height) // 2
            screen.sprite(icon, self.left - 13 - (icon.width + 1) // 2, y)

    def _game_row(self, name: str, title: str) -> Row:
        row = Row(title, lambda: self.shell.show(Loading(self.shell, name, title)))
        return row if row.width <= TITLE_WIDTH else Row(title, row.action, small=True)


class Loading(Scene):
    """Stays on the panel while the board loads a game."""

    def __init__(self, shell: Shell, name: str, title: str) -> None:
        super().__init__(shell)
        self._name = name
        self._title = title
        shell.speaker.play(())  # A note would drone on for as long as the board is busy.

    def tick(self, keys: Input) -> None:
        if not self.changed:
            self.shell.speaker.play(sound.CONFIRM)
            self.shell.deaf = True  # A press made while loading would skip the setup screen.
            self.shell.open(self._name)

    def draw(self, screen: Screen) -> None:
        screen.centred(self._title, 24, LARGE if LARGE.width(self._title) <= 128 else SMALL)
        screen.centred("Loading", 40)
