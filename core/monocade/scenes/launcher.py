"""The first screen: the list of games, the wait while one loads, and the demo."""

from __future__ import annotations

from monocade.font import LARGE
from monocade.games import BUILT_IN, DEMO, title_of
from monocade.input import Input
from monocade.options import choose
from monocade.scenes import art
from monocade.scenes.menu import Menu, Row
from monocade.scenes.scene import Scene
from monocade.scenes.settings import Settings
from monocade.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.console import Console
    from monocade.screen import Screen

DEMO_TICKS = 2_000


class Launcher(Menu):
    top = 25
    left = 44
    pitch = 13
    visible = 3

    def __init__(self, console: Console) -> None:
        names = console.library.names
        rows = [self._game_row(name) for name in names]
        rows.append(Row("Settings", lambda: console.show(Settings(console, self))))
        super().__init__(console, "", rows)
        icons = {name: icon for name, _, icon in BUILT_IN}
        self._icons = [icons.get(name, art.CARTRIDGE) for name in names] + [art.SLIDERS]

    def tick(self, keys: Input) -> None:
        if self.console.idle >= DEMO_TICKS:
            self.console.show(Demo(self.console))
        elif keys.repeated:
            super().tick(keys)

    def draw_frame(self, screen: Screen) -> None:
        screen.sprite(art.MONO, 8, 0)
        screen.sprite(art.CADE, 8 + art.MONO.width, 0)
        screen.fill(8, 17, art.MONO.width + art.CADE.width, 1)
        for place, icon in enumerate(self._icons[self._first : self._first + self.visible]):
            screen.sprite(icon, self.left - 20, self.top - 1 + place * self.pitch)

    def _game_row(self, name: str) -> Row:
        return Row(title_of(name), lambda: self.console.show(Loading(self.console, name)))


class Loading(Scene):
    """Stays on the panel while the board compiles a game."""

    def __init__(self, console: Console, name: str) -> None:
        super().__init__(console)
        self._name = name

    def tick(self, keys: Input) -> None:
        if not self.changed:
            self.console.open(self._name)
            self.console.scene.tick(keys)

    def draw(self, screen: Screen) -> None:
        screen.centred(title_of(self._name), 24, LARGE)
        screen.centred("Loading", 40)


class Demo(Scene):
    """A game that plays itself in silence until any button is pressed."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        name, texts = DEMO
        kind = console.load(name)
        self.session = Session(name, kind, choose(kind.options, texts), console.random.word())

    def tick(self, keys: Input) -> None:
        if keys.pressed:
            self.wake()
        elif self.console.light:
            self.session.tick()
            game = self.session.game
            if self.session.ended and not game.outro:
                self.console.show(Demo(self.console))
            elif game.changed:
                game.changed = False
                self.changed = True

    def wake(self) -> None:
        self.console.keys.release_all()
        self.console.home()

    def draw(self, screen: Screen) -> None:
        self.session.game.draw(screen)
        screen.text("Press A", 50, 0)

    def draw_changes(self, screen: Screen) -> None:
        self.session.game.draw_changes(screen)
