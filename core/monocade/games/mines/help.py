"""Minesweeper's Controls page."""

from __future__ import annotations

from monocade.games.mines.options import shape_of
from monocade.games.mines.viewport import Viewport
from monocade.menus.help import Help as PlainHelp
from monocade.menus.help import lines_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.menus.help import Lines
    from monocade.options import Choices


class Help(PlainHelp):
    def _lines(self, kind: type[Game], choices: Choices, game: Game | None) -> Lines:
        if self.shell.desktop:
            text = "Pad, WASD|Move the cursor\nA, click|Open a cell\n"
            text += "  on a number" if choices["click"] == "around" else "A on a 1 to 8"
            text += "|Open around it\nB, right click|Flag or unflag\n"
            if Viewport(*shape_of(choices)[:2]).scrolls:
                text += "Wheel|Scroll the board\n"
            text += "Click the face|New board\n"
        else:
            text = "Pad|Move the cursor\nA|Open a cell\nA on 1-8|Open around it\nB|Flag or unflag\n"
        return lines_of(text + "Hold B|Pause, or a hint\n")
