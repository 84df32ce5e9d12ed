"""The console's settings."""

from __future__ import annotations

from monocade import sound
from monocade.games import title_of
from monocade.shell.menu import Menu, Row, ask
from monocade.storage.choices import SETTINGS, keep_choices
from monocade.storage.scores import ScoreBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.options import Option
    from monocade.shell.console import Console


class Settings(Menu):
    def __init__(self, console: Console, then: Callable[[], None]) -> None:
        rows = []
        for option in SETTINGS:
            rows.append(Row(title_of(option.name), None, str(console.settings[option.name])))
            rows[-1].option = option
        rows.append(Row("Hardware test", self._test))
        rows.append(Row("Erase scores", self._ask_to_erase))
        rows.append(Row("Storage", lambda: console.go("storage", self.show)))
        super().__init__(console, "Settings", rows, self._leave)
        self._then = then

    def adjust(self, option: Option, step: int) -> None:
        settings = self.console.settings
        settings[option.name] = option.beside(settings[option.name], step)
        self.rows[self.selected].value = str(settings[option.name])
        self.console.wake()
        self.console.speaker.play(sound.MOVE)

    def _leave(self) -> None:
        self.keep()
        self._then()

    def keep(self) -> None:
        keep_choices(self.console.saves, "console", SETTINGS, self.console.settings)

    def _test(self) -> None:
        self.keep()
        self.console.go("hardware_test", self)

    def _ask_to_erase(self) -> None:
        ask(
            self.console, "Erase all scores?", "No, keep them", self.show, "Yes, erase", self._erase
        )

    def _erase(self) -> None:
        ScoreBook(self.console.saves).erase()
        self.console.go("message", "Erased", "The scores are gone.", self.show)
