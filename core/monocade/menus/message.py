"""Pages that are only read: a message, and a game's controls."""

from __future__ import annotations

from monocade import sound
from monocade.font import SMALL
from monocade.menus.guard import Guard
from monocade.shell.scene import BACK, CONFIRM, Scene, draw_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.input import Input
    from monocade.screen import Screen
    from monocade.shell.console import Console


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


class Page(Scene):
    """A or B leads to `after`."""

    def __init__(self, console: Console, after: Scene) -> None:
        super().__init__(console)
        self._after = after

    def tick(self, keys: Input) -> None:
        if keys.pressed & (CONFIRM | BACK):
            self.console.speaker.play(sound.BACK)
            self.console.show(self._after)


class Message(Page):
    def __init__(
        self, console: Console, heading: str, text: str, after: Scene, sudden: bool
    ) -> None:
        super().__init__(console, after)
        self._guard = Guard()
        self._guard.open = not sudden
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
        screen.text("A: OK", 106, 59)


class Controls(Page):
    def __init__(self, console: Console, rows: tuple[tuple[str, str], ...], after: Scene) -> None:
        super().__init__(console, after)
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
