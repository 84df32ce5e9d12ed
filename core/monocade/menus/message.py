"""A message to the player."""

from __future__ import annotations

from monocade.font import SMALL
from monocade.input import named
from monocade.shell.scene import Guard, Page, draw_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.shell.shell import Shell

_GUARD_TICKS = 200


def wrap(text: str, width: int) -> list[str]:
    """Break small text into lines of at most `width` pixels, between words where possible."""
    lines: list[str] = []
    room = 0
    for word in text.split():
        needed = SMALL.width(" " + word) + 1
        if needed <= room:
            lines[-1] += " " + word
            room -= needed
            continue
        while word:
            fits = min(len(word), width // 2 + 1)
            while fits > 1 and SMALL.width(word[:fits]) > width:
                fits -= 1
            lines.append(word[:fits])
            word = word[fits:]
        room = width - SMALL.width(lines[-1])
    return lines


class Message(Page):
    """A heading and some text.

    A `sudden` one interrupts play, so it ignores the buttons until the player stops pressing them.
    """

    def __init__(
        self,
        shell: Shell,
        heading: str,
        text: str,
        then: Callable[[], None],
        sudden: bool = False,
    ) -> None:
        super().__init__(shell, then)
        self._guard = Guard(_GUARD_TICKS if sudden else 0)
        self.heading = heading
        self.text = text
        self._lines: list[str] = []
        for paragraph in text[:300].split("\n"):
            self._lines += wrap(paragraph, 126)

    def tick(self, keys: Input) -> None:
        if self._guard.open:
            super().tick(keys)
        else:
            self._guard.tick(keys)

    def draw(self, screen: Screen) -> None:
        draw_heading(screen, self.heading)
        for row, line in enumerate(self._lines[:5]):
            screen.text(line.encode(), 1, 16 + 8 * row)
        ok = named("A: OK")
        screen.text(ok, 126 - SMALL.width(ok), 59)
