"""Everything that the window shows. Each part is drawn only when what it shows has changed."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from monocade.font import LARGE, SMALL
from monocade_emulator.runs.run import Run
from monocade_emulator.virtual.board_facts import buttons_of, describe_screen
from monocade_emulator.window import notes
from monocade_emulator.window.inspector import Inspector, Transfer, outline_spans
from monocade_emulator.window.keymap import Keymap
from monocade_emulator.window.layout import Layout
from monocade_emulator.window.legend import Legend
from monocade_emulator.window.oled import GLASS, Colour, Oled
from monocade_emulator.window.pen import (
    AMBER,
    BACKDROP,
    BODY,
    DIM,
    RIM,
    WELL,
    Pen,
    rounded,
    two_lines,
)

_GRAPH_FRAME_TICKS = 5


@dataclass
class Status:
    """What the face shows besides the run itself."""

    tint: str = "white"
    help: bool = False
    inspecting: bool = False
    frozen: bool = False
    held: frozenset[str] = frozenset()
    badges: tuple[tuple[str, Colour], ...] = ()
    notice: str = ""


class Face:
    """Fills one surface. A new size needs a new Face."""

    def __init__(
        self, surface: pygame.Surface, run: Run, keymap: Keymap, inspector: Inspector
    ) -> None:
        self.layout = Layout(surface.size)
        self.legend = Legend(keymap, run.interactive)
        self._surface = surface
        self._run = run
        self._keymap = keymap
        self._inspector = inspector
        self._oled = Oled(self.layout.scale)
        self._shown: dict[str, object] = {}
        self._changed = False

    def draw(self, status: Status) -> bool:
        """Bring the surface up to date, and tell whether anything changed."""
        layout = self.layout
        self._changed = False
        if self._is_new("body", status.help):
            self._shown = {"body": status.help}
            self._draw_body()
        self._part("header", layout.header, status.badges, lambda p: self._header(p, status))
        if status.help:
            # It takes the deck's room too where the panel is small.
            room = layout.body.inflate(-4 * layout.unit, 0).clip(layout.glass.union(layout.deck))
            if layout.glass.height >= 165 * layout.unit:
                room = layout.glass
            self._part("help", room, True, self._help)
            if room != layout.glass:
                return self._changed
        inspector = self._inspector
        transfer = inspector.latest if status.frozen else inspector.drawing
        if not status.help:
            self._draw_glass(status.tint, transfer if status.inspecting else None)
        self._part("caption", layout.caption, status.notice, lambda p: self._caption(p, status))
        if error := self._run.error:
            self._part("deck", layout.deck, error, lambda pen: notes.draw_error(pen, error))
        elif status.inspecting:
            frame = (transfer, inspector.latest.tick // _GRAPH_FRAME_TICKS)
            self._part("deck", layout.deck, frame, lambda pen: inspector.draw(pen, transfer))
        else:
            held = status.held
            two = "up2" in buttons_of(self._run.machine.hardware.board)
            self._part("deck", layout.deck, held, lambda pen: self.legend.draw(pen, held, two))
        return self._changed

    def _is_new(self, name: str, content: object) -> bool:
        if name in self._shown and self._shown[name] == content:
            return False
        self._shown[name] = content
        return True

    def _part(
        self, name: str, area: pygame.Rect, content: object, draw: Callable[[Pen], None]
    ) -> None:
        if self._is_new(name, content):
            self._surface.set_clip(area)
            self._surface.fill(BODY)
            draw(Pen(self._surface, area, self.layout.unit))
            self._surface.set_clip(None)
            self._changed = True

    def _draw_body(self) -> None:
        surface, body, unit = self._surface, self.layout.body, self.layout.unit
        surface.fill(BACKDROP)
        rounded(surface, body.move(0, -unit), RIM, 14 * unit)
        rounded(surface, body, BODY, 14 * unit)
        bezel = self.layout.glass.inflate(8 * unit, 8 * unit)
        rounded(surface, bezel.move(0, unit), RIM, 6 * unit)
        rounded(surface, bezel, GLASS, 6 * unit)
        self._changed = True

    def _draw_glass(self, tint: str, outlined: Transfer | None) -> None:
        machine = self._run.machine
        glass = self.layout.glass
        if tint != self._oled.tint:
            self._oled = Oled(self.layout.scale, tint)
        areas = self._oled.show(machine.picture(), machine.controller.contrast)
        if self._is_new("outlines", outlined) or (areas and outlined):
            areas = [self._oled.surface.get_rect()]
        for area in areas:
            self._surface.blit(self._oled.surface, area.move(glass.topleft), area)
            self._changed = True
        if areas and outlined:
            outline_spans(self._surface, self.layout, outlined)

    def _help(self, pen: Pen) -> None:
        pen.surface.fill(GLASS)
        notes.draw_help(pen, self._keymap)

    def _header(self, pen: Pen, status: Status) -> None:
        right = pen.width
        for text, colour in status.badges:
            width = SMALL.width(text) + 10
            pen.slab(right - width, 2, width, 11, colour, 5)
            pen.text(text, right - width + 5, 5, WELL, SMALL)
            right -= width + 4
        pen.width = right
        x = 0
        for letter in "MONOCADE":  # Twice over, for a bold face.
            pen.text(letter, x, 4)
            x = pen.text(letter, x + 1, 4) + 2
        pen.text(self._run.title, x + 6, 4, DIM)

    def _caption(self, pen: Pen, status: Status) -> None:
        middle = pen.width // 2
        if not status.notice:
            board = self._run.machine.hardware.board
            pen.centred(f"{board.title}  -  {describe_screen(board)}", middle, 3, DIM, SMALL)
        elif LARGE.width(status.notice) <= pen.width:
            pen.centred(status.notice, middle, 2, AMBER)
        else:
            lines = two_lines(status.notice, pen.width, SMALL)
            for line, y in zip(lines, (0, 7) if lines[1] else (3, 7), strict=True):
                pen.centred(line, middle, y, AMBER, SMALL)
