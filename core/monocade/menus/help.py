"""A game's Controls page."""

from __future__ import annotations

from monocade.font import SMALL
from monocade.game import cartridge_of
from monocade.shell.scene import Page, draw_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from monocade.display.drawing import Screen
    from monocade.game import Game
    from monocade.options import Choices
    from monocade.shell.shell import Shell

    Lines = list[Sequence[str]]  # Each is a button and its meaning.


def lines_of(text: str) -> Lines:
    """Split lines of "button|meaning".

    They come as one long string because a board never frees a short string literal.
    """
    return [line.split("|") for line in text.split("\n")[:-1]]


class Help(Page):
    """`game` is the one in progress, or None on a setup screen."""

    def __init__(
        self,
        shell: Shell,
        kind: type[Game],
        choices: Choices,
        game: Game | None,
        then: Callable[[], None],
    ) -> None:
        super().__init__(shell, then)
        self.icons: list[bytes] = []  # Drawn in place of the button in the last lines.
        self.lines = self._lines(kind, choices, game)

    def _lines(self, kind: type[Game], choices: Choices, game: Game | None) -> Lines:
        lines: Lines = list((kind if game is None else game).controls[:7])
        told = any("pause" in line[1].lower() for line in lines)
        if cartridge_of(kind).holds_b or (game and game.shared_pad and not told):
            inputs = self.shell.inputs
            lines.append(inputs.pause_help if inputs else ("Up+Down", "Hold both to pause"))
        elif len(lines) < 7 and not told:
            lines.append(("Hold B", "Pause"))
        return lines

    def draw(self, screen: Screen) -> None:
        draw_heading(screen, "Controls")
        column = 7 + max([SMALL.width(line[0].encode()) for line in self.lines])
        y, pitch = {7: (13, 7), 8: (12, 6)}.get(len(self.lines), (16, 8))
        for icon, (button, meaning) in enumerate(self.lines, len(self.icons) - len(self.lines)):
            if icon >= 0:
                y += 0 if icon else 2
                screen.stamp(self.icons[icon], 1, y)
            screen.text(button.encode(), 1, y)
            screen.text(meaning.encode(), column if icon < 0 else 10, y)
            y += pitch
