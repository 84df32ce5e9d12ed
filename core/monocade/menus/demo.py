"""What the launcher shows when it is left alone."""

from __future__ import annotations

from monocade.game import cartridge_of
from monocade.games import DEMO_GAME, DEMO_OPTIONS
from monocade.input import named
from monocade.shell.scene import Scene
from monocade.shell.session import Session
from monocade.storage.choices import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.shell.shell import Shell


class Demo(Scene):
    """A game that plays itself in silence until any button is pressed."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.session: Session | None = None

    def _begin(self) -> Session:
        """Load the game. This runs a tick after the launcher closes, so that its memory is free."""
        shell = self.shell
        shell.library.release_game()
        kind = shell.library.load(DEMO_GAME)
        # Check the free heap rather than try and fail: a failed attempt can leave too little for
        # the lighter options.
        room = shell.library.free()
        needs = cartridge_of(kind).needs
        for texts in DEMO_OPTIONS:
            choices = choose(kind.options, texts)
            if not needs or needs(choices) <= room:
                break
        return Session(DEMO_GAME, kind, choices, shell.random.word())

    def tick(self, keys: Input) -> None:
        if keys.pressed:
            self.wake()
        elif self.session is None:
            self.session = self._begin()
            self.shell.redraw()
        elif self.shell.light:
            self.session.tick()
            game = self.session.game
            if self.session.ended and not game.outro:
                self.shell.home()  # Still idle, it starts another.
            elif game.changed:
                game.changed = False
                self.changed = True

    def wake(self) -> None:
        self.shell.keys.release_all()
        self.shell.home()

    def draw(self, screen: Screen) -> None:
        if self.session:
            self.session.game.draw(screen)
        screen.text(named("Press A"), 54, 0)

    def draw_changes(self, screen: Screen) -> None:
        if self.session:
            self.session.game.draw_changes(screen)
