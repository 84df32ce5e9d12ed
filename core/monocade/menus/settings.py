"""The console's settings."""

from __future__ import annotations

from monocade import sound
from monocade.games import title_of
from monocade.shell.menu import Menu, Row, ask
from monocade.storage.choices import SETTINGS, keep_choices, pack
from monocade.storage.scores import erase_scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.options import Option
    from monocade.shell.shell import Shell


class Settings(Menu):
    def __init__(self, shell: Shell, then: Callable[[], None]) -> None:
        rows = []
        for option in SETTINGS:
            rows.append(Row(title_of(option.name), None, str(shell.settings[option.name])))
            rows[-1].option = option
        rows.append(Row("Hardware test", self._test))
        rows.append(Row("Erase scores", self._ask_to_erase))
        rows.append(Row("Storage", lambda: shell.go("storage", self.show)))
        super().__init__(shell, "Settings", rows, self._leave)
        self._then = then
        self._packed = pack(SETTINGS, shell.settings)

    def adjust(self, option: Option, step: int) -> None:
        settings = self.shell.settings
        settings[option.name] = option.beside(settings[option.name], step)
        self.rows[self.selected].value = str(settings[option.name])
        self.shell.wake()
        self.shell.speaker.play(sound.MOVE)

    def _leave(self) -> None:
        self.keep()
        self._then()

    def keep(self) -> None:
        shell = self.shell
        self._packed = keep_choices(shell.saves, "console", SETTINGS, shell.settings, self._packed)

    def _test(self) -> None:
        self.keep()
        self.shell.go("hardware_test", self)

    def _ask_to_erase(self) -> None:
        ask(self.shell, "Erase all scores?", "No, keep them", self.show, "Yes, erase", self._erase)

    def _erase(self) -> None:
        erase_scores(self.shell.saves)
        text = "The scores are gone. Medals, wins and other progress stay: Storage can erase those."
        self.shell.go("message", "Erased", text, self.show)
