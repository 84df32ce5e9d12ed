"""A game's Controls page."""

from __future__ import annotations

from monocade.display.pixels import WIDTH
from monocade.font import SMALL
from monocade.game import cartridge_of
from monocade.input import named
from monocade.shell.scene import Page, draw_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.game import Console, ControlRow, Game
    from monocade.options import Choices
    from monocade.shell.shell import Shell

MOST_ROWS = 7
MARGINS = 7  # The pixels that neither column has.


class Help(Page):
    """`game` is the one in progress, or None on a setup screen."""

    def __init__(
        self,
        shell: Shell,
        kind: type[Game],
        choices: Choices,
        console: Console,
        game: Game | None,
        then: Callable[[], None],
    ) -> None:
        super().__init__(shell, then)
        cartridge = cartridge_of(kind)
        controls = shell.library.declared(kind, cartridge.controls)
        if controls:
            declared = controls(choices, console, game)
        else:
            declared = (kind if game is None else game).controls
        self.lines: list[ControlRow] = list(declared[:MOST_ROWS])
        told = any("pause" in line[1].lower() for line in self.lines)
        if cartridge.holds_b or (game and game.shared_pad and not told):
            inputs = shell.inputs
            self.lines.append(inputs.pause_help if inputs else ("Up+Down", "Hold both to pause"))
        elif len(self.lines) < MOST_ROWS and not told:
            self.lines.append(("Hold B", "Pause"))

    def draw(self, screen: Screen) -> None:
        draw_heading(screen, "Controls")
        buttons = [named(line[0]) for line in self.lines if isinstance(line[0], str)]
        column = MARGINS + max([0] + [SMALL.width(button.encode()) for button in buttons])
        y, pitch = {7: (13, 7), 8: (12, 6)}.get(len(self.lines), (16, 8))
        gap = 2 if len(self.lines) < 8 else 0  # Above the first picture.
        for button, meaning in self.lines:
            if isinstance(button, str):
                label, text = named(button).encode(), meaning.encode()
                screen.text(label, 1, y)
                # A key's name may be longer than the button's, so a long row leaves the column.
                x = max(min(column, WIDTH - SMALL.width(text)), SMALL.width(label) + 5)
                screen.text(text, x, y)
            else:
                y += gap
                gap = 0
                if isinstance(button, bytes):  # One picture of a sheet.
                    screen.stamp(button, 1, y)
                else:
                    screen.sprite(button, 1, y)
                screen.text(meaning.encode(), 10, y)
            y += pitch
