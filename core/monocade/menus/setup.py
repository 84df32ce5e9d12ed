"""A game's setup screen, built from the options that it declares."""

from __future__ import annotations

from monocade.games import title_of
from monocade.options import OptionError
from monocade.shell.menu import Menu, OptionRow, Row
from monocade.storage.choices import keep_choices, last_choices
from monocade.storage.scores import ScoreBook
from monocade.storage.unfinished import Unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.shell.console import Console


class Setup(Menu):
    def __init__(self, console: Console, name: str, kind: type[Game]) -> None:
        self._name = name
        self._kind = kind
        self._choices = last_choices(console.saves, name, kind.options)
        self._unfinished = Unfinished(console.saves, name).read(kind.options)
        rows = [Row("Play", self._play)]
        if self._unfinished:
            rows.append(Row("Continue", self._continue))
        rows.append(Row("Controls", lambda: console.go("help", kind.controls, self.show)))
        rows.append(Row("Scores", self._scores))
        rows += [OptionRow(option, self._choices) for option in kind.options]
        super().__init__(console, kind.title or title_of(name), rows, self._leave)
        self.adjusted()

    def adjusted(self) -> None:
        table = self._table()
        best = ScoreBook(self.console.saves).best(self._name, table) if table else None
        self.rows[0].value = "" if best is None else "best " + self._kind.format_score(best)

    def _leave(self) -> None:
        self.console.later(self.console.home)

    def _table(self) -> str | None:
        try:
            table = self._kind.table(self._choices)
        except OptionError:
            return None
        return table[0] if table else None

    def _scores(self) -> None:
        self.console.go("scores", self._name, self._kind, self._table(), self.show)

    def _play(self) -> None:
        console = self.console
        try:
            self._kind.check(self._choices)
        except OptionError as error:
            console.refuse("Cannot play that", str(error), self.show)
            return
        keep_choices(console.saves, self._name, self._kind.options, self._choices)
        console.later(console.try_start, self._name, self._choices)

    def _continue(self) -> None:
        # Another window may have stored a game since this screen opened.
        latest = Unfinished(self.console.saves, self._name).read(self._kind.options)
        stored = latest or self._unfinished
        assert stored is not None
        self.console.later(self.console.try_start, self._name, *stored)
