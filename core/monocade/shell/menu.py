"""A scrolling list of actions and values, for the pad or the mouse."""

from __future__ import annotations

from monocade import sound
from monocade.display.pixels import BLACK, INVERT
from monocade.font import LARGE, SMALL
from monocade.input import DOWN, LEFT, MOUSE_LEFT, RIGHT, UP, WHEEL_DOWN, WHEEL_UP, A, as_first_pad
from monocade.shell.scene import BACK_BUTTONS, Scene, draw_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.options import Option
    from monocade.shell.shell import Shell

_VALUE_RIGHT = 117
_SETTLE_TICKS = 100


class Row:
    """A line that does something when chosen. `value` is shown at its right.

    Left and right change its `option`, if it has one, and so does A if it has no action.
    """

    option: Option | None = None

    def __init__(
        self, label: str, action: Callable[[], None] | None, value: str = "", small: bool = False
    ) -> None:
        self.label = label
        self.font = SMALL if small else LARGE
        self.width = self.font.width(label.encode())
        self.action = action
        self.value = value


class Menu(Scene):
    """Subclasses may move the list with the class attributes, and draw around it."""

    top = 14
    pointer = 1
    left = 7
    right = 128  # The mouse picks a row only to the left of this x.
    pitch = 10
    visible = 5

    def __init__(
        self, shell: Shell, heading: str, rows: list[Row], back: Callable[[], None] | None
    ) -> None:
        super().__init__(shell)
        self._back = back
        self.heading = heading
        self.rows = rows
        self.selected = 0
        self._first = 0
        self._drawn_first = self._drawn_selected = 0
        self._drawn_values: list[str] = []
        # Start from the mouse's position, so that it picks a row only when it moves.
        self._mouse = shell.keys.x, shell.keys.y

    def adjust(self, option: Option, step: int) -> None:
        """Change the selected row's value."""

    def draw_frame(self, screen: Screen) -> None:
        """Draw all that is not the list."""
        draw_heading(screen, self.heading)

    def tick(self, keys: Input) -> None:
        if self.shell.desktop and (keys.x, keys.y) != self._mouse:
            self._mouse = keys.x, keys.y
            self._point(keys)
        if not keys.repeated:
            # Save a second after the last press: soon enough to survive a switch-off, without a
            # write for each value passed.
            if self.shell.idle == _SETTLE_TICKS:
                self.keep()
            return
        buttons = as_first_pad(keys.repeated)
        if buttons & (UP | WHEEL_UP):
            self._select((self.selected - 1) % len(self.rows))
        elif buttons & (DOWN | WHEEL_DOWN):
            self._select((self.selected + 1) % len(self.rows))
        if self.shell.desktop and buttons & MOUSE_LEFT and self._point(keys):
            buttons |= A
        row = self.rows[self.selected]
        if row.option and buttons & (LEFT | RIGHT | (0 if row.action else A)):
            self.shell.speaker.play(sound.MOVE)
            self.adjust(row.option, -1 if buttons & LEFT else 1)
            self.changed = True
        elif row.action and buttons & A:
            self.shell.speaker.play(sound.CONFIRM)
            row.action()
        elif buttons & BACK_BUTTONS and self._back:
            self.shell.speaker.play(sound.BACK)
            self._back()

    def draw(self, screen: Screen) -> None:
        self.draw_frame(screen)
        y = self.top
        for row in self._shown():
            screen.text(row.label.encode(), self.left, y + (row.font is SMALL), row.font)
            self._draw_value(screen, row, y)
            y += self.pitch
        if len(self.rows) > self.visible:
            track = self.visible * self.pitch - 1
            thumb = max(3, track * self.visible // len(self.rows))
            travel = (track - thumb) * self._first // (len(self.rows) - self.visible)
            screen.fill(127, self.top - 1, 1, track)
            screen.fill(125, self.top - 1 + travel, 2, thumb)
        self._toggle_highlight(screen, self.selected)
        self._note_drawn()

    def draw_changes(self, screen: Screen) -> None:
        if self._first != self._drawn_first:
            super().draw_changes(screen)
            return
        if self.selected != self._drawn_selected:
            self._toggle_highlight(screen, self._drawn_selected)
            self._toggle_highlight(screen, self.selected)
        y = self.top
        for row, drawn in zip(self._shown(), self._drawn_values):
            if row.value != drawn:
                left = max(_VALUE_RIGHT - LARGE.width(drawn.encode()), self.left + row.width + 1)
                screen.fill(left, y, _VALUE_RIGHT - left, LARGE.height, BLACK)
                self._draw_value(screen, row, y)
            y += self.pitch
        self._note_drawn()

    def _shown(self) -> list[Row]:
        return self.rows[self._first : self._first + self.visible]

    def _point(self, keys: Input) -> bool:
        """Select the row under the mouse, and tell whether there is one."""
        place = (keys.y - self.top + 1) // self.pitch
        if not (0 <= keys.x < self.right and 0 <= place < len(self._shown())):
            return False
        self.shell.wake()
        if self._first + place != self.selected:
            self._select(self._first + place)
        return True

    def _select(self, index: int) -> None:
        self.shell.speaker.play(sound.MOVE)
        self.scroll_to(index)

    def scroll_to(self, index: int) -> None:
        self.selected = index
        self._first = max(min(self._first, index), index - self.visible + 1)
        self.changed = True

    def _note_drawn(self) -> None:
        self._drawn_first = self._first
        self._drawn_selected = self.selected
        self._drawn_values = [row.value for row in self._shown()]

    def _draw_value(self, screen: Screen, row: Row, y: int) -> None:
        """Draw a row's value, in small letters if large ones would run into the label."""
        codes = row.value.encode()
        room = _VALUE_RIGHT - self.left - row.width - 3
        font = row.font
        width = font.width(codes)
        while width > room and codes:
            codes = codes[:-1] if font is SMALL else codes
            font = SMALL
            width = font.width(codes)
        if codes:
            screen.text(codes, _VALUE_RIGHT - width, y + (font is SMALL), font)

    def _toggle_highlight(self, screen: Screen, index: int) -> None:
        """Point at a row and underline it: an inverted bar would take over a tick to send."""
        row = self.rows[index]
        y = self.top + (index - self._first) * self.pitch
        screen.text(b">", self.pointer, y, LARGE, INVERT)
        screen.invert(self.left, y + 8, row.width, 1)
        if row.option:
            screen.text(b">", _VALUE_RIGHT + 3, y, LARGE, INVERT)


def ask(
    shell: Shell,
    question: str,
    no: str,
    if_no: Callable[[], None],
    yes: str,
    if_yes: Callable[[], None],
) -> None:
    """Put a question whose answer is no, unless the player moves to yes."""
    Menu(shell, question, [Row(no, if_no), Row(yes, if_yes)], if_no).show()
