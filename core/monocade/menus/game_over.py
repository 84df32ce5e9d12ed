"""The screen after a game: how it went, and what to do next."""

from __future__ import annotations

from monocade.font import LARGE, SMALL
from monocade.shell.menu import Menu, Row
from monocade.shell.pause import action_row
from monocade.shell.scene import Guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.input import Input
    from monocade.screen import Screen
    from monocade.shell.console import Console
    from monocade.shell.play import Play


class GameOver(Menu):
    """The menu appears, and answers, only once the buttons have been left alone."""

    top = 34
    pointer = 35
    left = 41
    visible = 3

    def __init__(self, console: Console, play: Play) -> None:
        place = play.place
        game = play.session.game
        rows = [Row("Play again", play.restart)]
        rows += [action_row(play, action) for action in game.actions()]
        rows.append(Row("Options", self._options))
        rows.append(Row("Quit", lambda: console.later(console.home)))
        super().__init__(console, "", rows, self._options)
        self._name = play.session.name
        self._summary = game.summary()
        if len(self._summary) < 3 and (place or game.best is not None):
            best = "Best " + game.format_score(game.best or 0)
            self._summary += ("A new record!" if place == 1 else best,)
        self._guard = Guard()

    def tick(self, keys: Input) -> None:
        if self._guard.open:
            super().tick(keys)
        else:
            self._guard.tick(keys)
            if self._guard.open:
                self.console.show(self)

    def _options(self) -> None:
        self.console.later(self.console.open, self._name)

    def draw(self, screen: Screen) -> None:
        if self._guard.open:
            super().draw(screen)
        else:
            self.draw_frame(screen)

    def draw_frame(self, screen: Screen) -> None:
        heading = self._summary[0]
        margin = (128 - LARGE.width(heading)) // 2 - 5
        screen.centred(heading, 0, LARGE)
        screen.fill(0, 2, margin, 3)
        screen.fill(128 - margin, 2, margin, 3)
        for row, line in enumerate(self._summary[1:3]):
            screen.centred(line, 12 + 12 * row, SMALL if row or LARGE.width(line) > 128 else LARGE)
