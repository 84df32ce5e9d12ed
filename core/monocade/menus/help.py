"""A game's Controls page."""

from __future__ import annotations

from monocade.font import SMALL
from monocade.game import cartridge_of
from monocade.shell.scene import Page, draw_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.game import Game
    from monocade.shell.console import Console


class Help(Page):
    def __init__(
        self, console: Console, kind: type[Game], game: Game | None, then: Callable[[], None]
    ) -> None:
        super().__init__(console, then)
        self._rows = tuple((kind if game is None else game).controls[:7])
        told = any("pause" in row[1].lower() for row in self._rows)
        if cartridge_of(kind).holds_b or (game and game.shared_pad and not told):
            inputs = console.inputs
            self._rows += (inputs.pause_help if inputs else ("Up+Down", "Hold both to pause"),)
        elif len(self._rows) < 7 and not told:
            self._rows += (("Hold B", "Pause"),)

    def draw(self, screen: Screen) -> None:
        draw_heading(screen, "Controls")
        column = 7 + max([SMALL.width(row[0]) for row in self._rows])
        top, pitch = {7: (13, 7), 8: (12, 6)}.get(len(self._rows), (16, 8))
        for row, (button, meaning) in enumerate(self._rows):
            screen.text(button, 1, top + pitch * row)
            screen.text(meaning.encode(), column, top + pitch * row)
