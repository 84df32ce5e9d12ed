"""Minesweeper's Controls page."""

from __future__ import annotations

from monocade.games.mines.options import shape_of
from monocade.games.mines.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Console, Game
    from monocade.options import Choices


def rows(choices: Choices, console: Console, game: Game | None) -> list[tuple[str, str]]:
    flag = "Flag or unflag" if choices["marks"] == "off" else "Flag, ? or none"
    if console.desktop:
        lines = [
            ("Pad, Pad 2", "Move the cursor"),
            ("A, click", "Open a cell"),
            (
                "  on a number" if choices["click"] == "around" else "A on a 1 to 8",
                "Open around it",
            ),
            ("B, right click", flag),
        ]
        if Viewport(*shape_of(choices)[:2]).scrolls:
            lines.append(("(Shift) wheel", "Scroll the board"))
        lines.append(("Click the face", "New board"))
    else:
        lines = [
            ("Pad", "Move the cursor"),
            ("A", "Open a cell"),
            ("A on 1-8", "Open around it"),
            ("B", flag),
        ]
    return lines + [("Hold B", "Pause, or a hint")]
