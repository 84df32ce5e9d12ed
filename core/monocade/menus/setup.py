"""A game's setup screen, built from the options that it declares."""

from __future__ import annotations

from monocade import sound
from monocade.games import title_of
from monocade.menus.option_row import OptionRow
from monocade.options import OptionError
from monocade.shell.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.shell.console import Console


class Setup(Menu):
    def __init__(self, console: Console, name: str, kind: type[Game]) -> None:
        self._name = name
        self._kind = kind
        self._choices = console.profile.choices(name, kind.options)
        self._unfinished = None
        if console.profile.saves.read(name + "/unfinished"):
            from monocade.storage.unfinished import Unfinished

            self._unfinished = Unfinished(console.profile.saves, name).read(kind.options)
        rows = [Row("Play", self._play)]
        if self._unfinished:
            rows.append(Row("Continue", self._continue))
        rows.append(Row("Controls", lambda: console.show_controls(kind, self)))
        rows.append(Row("Scores", self._scores))
        rows += [OptionRow(option, self._choices) for option in kind.options]
        super().__init__(console, kind.title or title_of(name), rows)
        self.adjusted()

    def adjusted(self) -> None:
        table = self._table()
        best = self.console.score_book().best(self._name, table) if table else None
        self.rows[0].value = "" if best is None else "best " + self._kind.format_score(best)

    def back(self) -> None:
        self.console.speaker.play(sound.BACK)
        self.console.home()

    def _table(self) -> str | None:
        try:
            table = self._kind.table(self._choices)
        except OptionError:
            return None
        return table[0] if table else None

    def _scores(self) -> None:
        from monocade.menus.scores import Scores

        self.console.loaded = True
        self.console.show(Scores(self.console, self._name, self._kind, self._table(), self))

    def _play(self) -> None:
        try:
            self._kind.check(self._choices)
        except OptionError as error:
            self._refuse("Cannot play that", str(error))
            return
        self.console.profile.keep_choices(self._name, self._kind.options, self._choices)
        self.console.start(self._name, self._choices)

    def _continue(self) -> None:
        assert self._unfinished is not None
        try:
            self.console.start(self._name, self._unfinished[0], saved=self._unfinished[1])
        except ValueError as error:
            self._refuse("Cannot continue", str(error))

    def _refuse(self, heading: str, reason: str) -> None:
        self.console.speaker.play(sound.REFUSE)
        self.console.tell(heading, reason, self)
