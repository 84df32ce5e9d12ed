"""An added game's setup screen, built from the options that it declares."""

from __future__ import annotations

from monocade.games import title_of
from monocade.menus.choosing import OptionList
from monocade.options import OptionError
from monocade.shell.menu import Row
from monocade.storage.choices import last_choices
from monocade.storage.unfinished import unfinished_games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.options import Option
    from monocade.shell.shell import Shell
    from monocade.storage.unfinished import Unfinished


class Setup(OptionList):
    """It offers every value, even one that Play will refuse.

    A game may allow two values only together. If each were hidden until the other was set, neither
    could be chosen.
    """

    def __init__(self, shell: Shell, name: str, kind: type[Game]) -> None:
        choices = last_choices(shell.saves, name, kind.options)
        super().__init__(shell, name, kind, choices, kind.title or title_of(name))
        self.rows += map(self._continue_row, unfinished_games(shell.saves, name, kind.options))
        self.rows += self._actions("New game" if self.rows else "Play")
        self._play_row = self.rows[-3]
        self.rows += map(self._option_row, kind.options)
        self._mark_play()

    def adjust(self, option: Option, step: int) -> None:
        self._choices[option.name] = option.beside(self._choices[option.name], step)
        self.rows[self.selected].value = str(self._choices[option.name])
        self._mark_play()

    def _mark_play(self) -> None:
        try:
            self._play_row.value = self._record(self._choices)
        except OptionError:  # Play will say why.
            self._play_row.value = ""

    def _continue_row(self, old: Unfinished) -> Row:
        return Row("Continue", lambda: self._go_on(old), old.label)
