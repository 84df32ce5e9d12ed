"""The console's settings."""

from __future__ import annotations

from monocade import sound
from monocade.shell.menu import Menu, OptionRow, Row, ask
from monocade.storage.choices import SETTINGS, keep_choices
from monocade.storage.scores import ScoreBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.shell.console import Console


class Settings(Menu):
    def __init__(self, console: Console, then: Callable[[], None]) -> None:
        rows: list[Row] = [OptionRow(option, console.settings) for option in SETTINGS]
        rows.append(Row("Hardware test", self._test))
        rows.append(Row("Erase scores", self._ask_to_erase))
        rows.append(Row("Storage", lambda: console.go("storage", self.show)))
        super().__init__(console, "Settings", rows, self._leave)
        self._then = then

    def adjusted(self) -> None:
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
