"""The screen after a game: how it went, and what to do next."""

from __future__ import annotations

from monocade.font import LARGE, SMALL
from monocade.options import OptionError
from monocade.shell.menu import Menu, Row
from monocade.shell.pause import action_row
from monocade.shell.scene import Guard
from monocade.sprite import sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.shell.play import Play
    from monocade.shell.shell import Shell

(_SMALL_CUP,) = sheet("""
    #########
    #.#####.#
    #.#####.#
    .#######.
    ...###...
    ....#....
    ..#####..""")


class GameOver(Menu):
    """The menu appears, and answers, only once the buttons have been left alone."""

    top = 35
    pointer = 16
    left = 22
    visible = 3

    def __init__(self, shell: Shell, play: Play) -> None:
        place = play.place
        game = play.session.game
        console = game.console
        rows = [Row("Play again", play.restart)]
        rows += [action_row(play, action) for action in console.actions]
        rows.append(Row("Options", self._options))
        rows.append(Row("Quit", shell.home))
        super().__init__(shell, "", rows, self._options)
        self._name = play.session.name
        self.lines = game.summary()[:4]
        if play.has_result() and not (play.table and game.ranked):
            why = console.unranked_because or _unranking_options(play)
            self.lines = self.lines[:3] + ("No record: " + (why or "not a ranked game"),)
        elif len(self.lines) < 3 and (place or console.best is not None):
            best = "Best " + game.format_score(console.best or 0)
            self.lines += ("A new record!" if place == 1 else best,)
        self._record = place == 1
        self._guard = Guard(play.ticks_to_guard())

    def tick(self, keys: Input) -> None:
        if self._guard.open:
            super().tick(keys)
        else:
            self._guard.tick(keys)
            if self._guard.open:
                self.shell.show(self)

    def _options(self) -> None:
        self.shell.open(self._name)

    def draw(self, screen: Screen) -> None:
        if self._guard.open:
            super().draw(screen)
        else:
            self.draw_frame(screen)

    def draw_frame(self, screen: Screen) -> None:
        heading = self.lines[0]
        margin = (128 - LARGE.width(heading)) // 2 - 5
        screen.centred(heading, 0, LARGE)
        if self._record and margin >= len(_SMALL_CUP):
            screen.stamp(_SMALL_CUP, margin - len(_SMALL_CUP), 0)
            screen.stamp(_SMALL_CUP, 128 - margin, 0)
            margin -= len(_SMALL_CUP) + 3
        screen.fill(0, 2, margin, 3)
        screen.fill(128 - margin, 2, margin, 3)
        rows = (12, 24) if len(self.lines) < 4 else (10, 20, 27)
        for y, line in zip(rows, self.lines[1:]):
            screen.centred(line, y, LARGE if y == rows[0] and LARGE.width(line) <= 128 else SMALL)


def _unranking_options(play: Play) -> str:
    """Name the first option that alone would leave a game without a score table."""
    game = play.session.game
    defaults = {option.name: option.default for option in game.options}
    for option in game.options:
        value = game.choices[option.name]
        alone = defaults | {option.name: value}
        try:
            if alone != defaults and not play.scores.table(play.session.name, play.kind, alone):
                return f"{option.name} {value}"
        except OptionError:
            pass
    return ""
