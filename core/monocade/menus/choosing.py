"""What all setup screens do with a game's choices, and the list of its options."""

from __future__ import annotations

from monocade.game import check_choices, score_table
from monocade.options import OptionError
from monocade.shell.menu import Menu, Row
from monocade.storage.choices import keep_choices
from monocade.storage.scores import ScoreBook
from monocade.storage.unfinished import in_the_way

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.game import Game
    from monocade.options import Choices, Option
    from monocade.shell.shell import Shell
    from monocade.storage.unfinished import Unfinished


class Choosing(Menu):
    """A menu from which a game starts. Subclasses fill in `rows`."""

    def __init__(
        self,
        shell: Shell,
        name: str,
        kind: type[Game],
        choices: Choices,
        heading: str,
        back: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(shell, heading, [], back or self._leave)
        self._name = name
        self._kind = kind
        self._choices = choices

    def keep(self) -> None:
        keep_choices(self.shell.saves, self._name, self._kind.options, self._choices)

    def table_for(self, choices: Choices) -> tuple[str, int] | None:
        return score_table(self._kind, choices)

    def _record(self, choices: Choices) -> str:
        """Return the score to beat with these choices, or say that they set no record."""
        table = self.table_for(choices)
        if table is None:
            return "no record"
        best = ScoreBook(self.shell.saves).best(self._name, table[0])
        return "" if best is None else "best " + self._kind.format_score(best)

    def _start(self, choices: Choices) -> None:
        shell = self.shell
        self.keep()
        try:
            check_choices(self._kind, choices)
        except OptionError as error:
            shell.refuse("Cannot play that", str(error), self.show)
            return
        old = in_the_way(shell.saves, self._name, self._kind.options, choices)
        if old:
            self._visit("replace", self._name, old, choices, None)
        else:
            shell.afresh(shell.try_start, self._name, choices)

    def _visit(self, menu: str, *arguments: object) -> None:
        """Show a page that leads back here. Other menus are unloaded first, to make room."""
        self.keep()
        self.shell.library.release_menus()
        self.shell.go(menu, *(arguments + (self.show,)))

    def _go_on(self, old: Unfinished) -> None:
        self.keep()
        now = old.latest(self._kind.options)
        self.shell.afresh(self.shell.try_start, self._name, now.choices, None, now.state)

    def _leave(self) -> None:
        self.keep()
        self.shell.later(self.shell.home)


class OptionList(Choosing):
    """Makes the rows for Play, Controls, Scores and the options."""

    def _actions(self, play: str) -> list[Row]:
        start = Row(play, lambda: self._start(self._choices))
        return [start, Row("Controls", self._help), Row("Scores", self._scores)]

    def _option_row(self, option: Option) -> Row:
        label = option.name[:1].upper() + option.name[1:].replace("_", " ")
        row = Row(label, None, str(self._choices[option.name]))
        row.option = option
        return row

    def _help(self) -> None:
        self._visit(self._name + "/help", self._kind, self._choices, None)

    def _scores(self) -> None:
        try:
            table = self.table_for(self._choices)
        except OptionError:
            table = None
        self._visit("scores", self._name, self._kind, table and table[0])
