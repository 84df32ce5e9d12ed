"""The console's settings."""

from __future__ import annotations

from monocade import sound
from monocade.menus.option_row import OptionRow
from monocade.shell.menu import Menu, Row
from monocade.storage.choices import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.input import Input
    from monocade.shell.console import Console
    from monocade.shell.scene import Scene

_SETTLE_TICKS = 100


class Settings(Menu):
    def __init__(self, console: Console, launcher: Scene) -> None:
        rows: list[Row] = [OptionRow(option, console.settings) for option in SETTINGS]
        rows.append(Row("Hardware test", self._test))
        rows.append(Row("Erase scores", lambda: console.show(_ConfirmErase(console, self))))
        super().__init__(console, "Settings", rows)
        self._launcher = launcher

    def tick(self, keys: Input) -> None:
        # A change is kept even if the power goes here, but not each value that is passed through.
        if self.console.idle == _SETTLE_TICKS:
            self._keep()
        super().tick(keys)

    def adjusted(self) -> None:
        self.console.apply_settings()
        self.console.speaker.play(sound.MOVE)

    def back(self) -> None:
        self._keep()
        self.console.speaker.play(sound.BACK)
        self.console.show(self._launcher)

    def _keep(self) -> None:
        self.console.profile.keep_choices("console", SETTINGS, self.console.settings)

    def _test(self) -> None:
        from monocade.menus.hardware_test import HardwareTest

        self._keep()
        self.console.loaded = True
        self.console.show(HardwareTest(self.console, self))


class _ConfirmErase(Menu):
    def __init__(self, console: Console, settings: Scene) -> None:
        rows = [Row("No, keep them", self.back), Row("Yes, erase", self._erase)]
        super().__init__(console, "Erase all scores?", rows)
        self._settings = settings

    def back(self) -> None:
        self.console.show(self._settings)

    def _erase(self) -> None:
        self.console.score_book().erase()
        self.console.tell("Erased", "The scores are gone.", self._settings)
