"""What the launcher shows when it is left alone."""

from __future__ import annotations

from monocade.games import DEMO
from monocade.options import choose
from monocade.shell.scene import Scene
from monocade.shell.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.input import Input
    from monocade.screen import Screen
    from monocade.shell.console import Console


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
                self.console.home()  # The launcher is still idle, so it starts another.
            elif game.changed:
                game.changed = False
                self.changed = True

    def wake(self) -> None:
        self.console.keys.release_all()
        self.console.home()

    def draw(self, screen: Screen) -> None:
        self.session.game.draw(screen)
        screen.text("Press A", 54, 0)

    def draw_changes(self, screen: Screen) -> None:
        self.session.game.draw_changes(screen)
