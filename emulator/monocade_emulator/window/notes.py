"""The window's pages of text: help, and a game's error."""

from functools import lru_cache
from pathlib import Path

import pygame

from monocade.font import LARGE, SMALL
from monocade_emulator.machine.crashes import Crash
from monocade_emulator.window.keymap import Keymap
from monocade_emulator.window.pen import (
    ACCENT,
    AMBER,
    CORAL,
    DIM,
    TEXT,
    WELL,
    Pen,
    printable,
    shorten,
)

_HELP = {
    "Play": {"a": "A: confirm", "b": "B: back", "menu": "Pause"},
    "Time": {
        "rewind": "Rewind (hold)",
        "freeze": "Freeze",
        "step": "One tick",
        "slow": "Slow motion",
        "fast": "Fast-forward (hold)",
    },
    "View": {
        "help": "This help",
        "inspector": "Bus inspector",
        "colour": "Panel colour",
        "mute": "Mute",
        "fullscreen": "Fullscreen",
    },
    "Capture": {"screenshot": "PNG screenshot", "gif": "Start or stop a GIF"},
}
_HELP_SIZE = (324, 162)
_COLUMNS = (("Play", "Time"), ("View", "Capture"))
_KEYS_WIDTH = 62


def draw_help(pen: Pen, keymap: Keymap) -> None:
    left, top = (pen.width - _HELP_SIZE[0]) // 2, (pen.height - _HELP_SIZE[1]) // 2
    for column, headings in enumerate(_COLUMNS):
        x, y = left + 6 + 162 * column, top + 4
        for heading in headings:
            pen.text(heading, x, y, DIM, SMALL)
            y += 10
            for action, meaning in _HELP[heading].items():
                keys = " or ".join(keymap.legends(action)[:2]) or "-"
                pen.text(shorten(keys, _KEYS_WIDTH - 4), x, y, ACCENT)
                pen.text(meaning, x + _KEYS_WIDTH, y)
                y += 12
            y += 8
    notes = ("A frozen, slowed or rewound game sets no record.", "Gamepads and the mouse work too.")
    for row, note in enumerate(notes):
        pen.centred(note, pen.width // 2, top + _HELP_SIZE[1] - 22 + 9 * row, DIM, SMALL)


def draw_error(pen: Pen, crash: Crash) -> None:
    """Code has characters that the console's fonts lack, so most of this is in pygame's."""
    pen.slab(0, 0, pen.width, pen.height, WELL, 4)
    place = (Path(crash.file).name or "Error") + (f", line {crash.line}" if crash.line else "")
    end = pen.text(place, 7, 6, CORAL)
    advice = shorten(crash.advice, pen.width - end - 22, SMALL)
    pen.text(advice, pen.width - 7 - SMALL.width(advice), 6 + LARGE.height - 6, DIM, SMALL)
    room = pen.rect(7, 18, pen.width - 14, pen.height - 20)
    for text, colour in ((crash.source, AMBER), (crash.error, TEXT)):
        if text:
            lines = _font(pen.unit).render(printable(text[:400]), True, colour, None, room.width)
            pen.surface.blit(lines, room, ((0, 0), room.size))
            used = min(room.height, lines.height + 3 * pen.unit)
            room = pygame.Rect(room.left, room.top + used, room.width, room.height - used)


@lru_cache(maxsize=1)
def _font(unit: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(None, max(15, 12 * unit))
