"""A game's Controls page."""

from __future__ import annotations

from monocade.font import SMALL
from monocade.shell.scene import Page, draw_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.screen import Screen
    from monocade.shell.console import Console


class Help(Page):
    def __init__(
        self, console: Console, rows: tuple[tuple[str, str], ...], then: Callable[[], None]
    ) -> None:
        super().__init__(console, then)
        self._rows = rows[:7]
        if len(rows) < 7 and not any("pause" in row[1].lower() for row in rows):
            self._rows += (("Hold B", "Pause"),)

    def draw(self, screen: Screen) -> None:
        draw_heading(screen, "Controls")
        column = 7 + max([SMALL.width(row[0]) for row in self._rows])
        top, pitch = (16, 8) if len(self._rows) < 7 else (13, 7)
        for row, (button, meaning) in enumerate(self._rows):
            screen.text(button, 1, top + pitch * row)
            screen.text(meaning.encode(), column, top + pitch * row)
