"""A game's setup screen, built from the options that it declares."""

from __future__ import annotations

from monocade.game import check_choices, score_table
from monocade.games import title_of
from monocade.options import OptionError
from monocade.shell.menu import Menu, OptionRow, Row
from monocade.storage.choices import keep_choices, last_choices
from monocade.storage.scores import ScoreBook
from monocade.storage.unfinished import in_the_way, unfinished_games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.shell.console import Console
    from monocade.storage.unfinished import Unfinished


class Setup(Menu):
    def __init__(self, console: Console, name: str, kind: type[Game]) -> None:
        self._name = name
        self._kind = kind
        self._choices = last_choices(console.saves, name, kind.options)
        rows = [
            self._continue_row(old) for old in unfinished_games(console.saves, name, kind.options)
        ]
        self._play_row = Row("New game" if rows else "Play", self._play)
        rows.append(self._play_row)
        rows.append(Row("Controls", self._help))
        rows.append(Row("Scores", self._scores))
        rows += [OptionRow(option, self._choices) for option in kind.options]
        super().__init__(console, kind.title or title_of(name), rows, self._leave)
        self.adjusted()

    def adjusted(self) -> None:
        self._table: str | None = None
        try:
            table = score_table(self._kind, self._choices)
        except OptionError:  # Play will say why.
            self._play_row.value = ""
            return
        if table is None:
            self._play_row.value = "no record"
            return
        self._table = table[0]
        best = ScoreBook(self.console.saves).best(self._name, table[0])
        self._play_row.value = "" if best is None else "best " + self._kind.format_score(best)

    def keep(self) -> None:
        keep_choices(self.console.saves, self._name, self._kind.options, self._choices)

    def _leave(self) -> None:
        self.keep()
        self.console.later(self.console.home)

    def _help(self) -> None:
        self.keep()
        self.console.go("help", self._kind, None, self.show)

    def _scores(self) -> None:
        self.keep()
        self.console.go("scores", self._name, self._kind, self._table, self.show)

    def _play(self) -> None:
        console = self.console
        self.keep()
        try:
            check_choices(self._kind, self._choices)
        except OptionError as error:
            console.refuse("Cannot play that", str(error), self.show)
            return
        old = in_the_way(console.saves, self._name, self._kind.options, self._choices)
        if old:
            console.go("replace", self._name, old, self._choices, None, self.show)
        else:
            console.later(console.try_start, self._name, self._choices)

    def _continue_row(self, old: Unfinished) -> Row:
        def go_on() -> None:
            self.keep()
            now = old.latest(self._kind.options)
            self.console.later(self.console.try_start, self._name, now.choices, None, now.state)

        return Row("Continue", go_on, old.label)
