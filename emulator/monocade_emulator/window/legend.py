"""The keys, drawn under the panel as a console's buttons. They light up, and can be clicked."""

import pygame

from monocade.font import LARGE, SMALL
from monocade_emulator.window.keymap import Keymap
from monocade_emulator.window.pen import ACCENT, CAP, CORAL, DIM, TEXT, WELL, Pen, shorten

_KEY = 17
_ROUND = 30
_TOP = 6
_LABELS = 50
_CROSS = {"up": (1, 0), "left": (0, 1), "down": (1, 1), "right": (2, 1)}
_ARROWS = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}


class Legend:
    def __init__(self, keymap: Keymap, interactive: bool) -> None:
        self._keymap = keymap
        self._interactive = interactive
        self._keys: dict[str, pygame.Rect] = {}

    def action_at(self, position: tuple[int, int]) -> str | None:
        return next((a for a, rect in self._keys.items() if rect.collidepoint(position)), None)

    def draw(self, pen: Pen, held: frozenset[str], second_pad: bool) -> None:
        if not self._interactive:
            self._tools(pen, held, ("rewind", "freeze", "step", "slow", "fast", "help"))
            return
        self._cross(pen, held, 0, "", "Move")
        self._cross(pen, held, 4 * _KEY - 1, "2", "Move or player 2" if second_pad else "Move")
        middle = (pen.width + 7 * _KEY - 2 * _ROUND) // 2 - 20
        self._key(pen, held, "menu", middle - 18, _TOP + _KEY + 2, 32, "Pause")
        self._key(pen, held, "help", middle + 22, _TOP + _KEY + 2, 32, "Help")
        self._round(pen, held, "a", pen.width - 2 * _ROUND - 14, _TOP + 6)
        self._round(pen, held, "b", pen.width - _ROUND - 2, _TOP - 2)

    def _tools(self, pen: Pen, held: frozenset[str], actions: tuple[str, ...]) -> None:
        pitch = pen.width // len(actions)
        for place, action in enumerate(actions):
            self._key(pen, held, action, place * pitch + 2, _TOP + _KEY - 4, pitch - 4, action)

    def _cross(self, pen: Pen, held: frozenset[str], x: int, pad: str, label: str) -> None:
        for direction, (column, row) in _CROSS.items():
            at = (x + column * (_KEY + 2), _TOP + row * (_KEY + 2))
            self._key(pen, held, direction + pad, *at, _KEY)
        pen.centred(label, x + (3 * _KEY + 4) // 2, _LABELS, DIM, SMALL)

    def _key(
        self,
        pen: Pen,
        held: frozenset[str],
        action: str,
        x: int,
        y: int,
        width: int,
        label: str = "",
    ) -> None:
        down = action in held
        self._keys[action] = pen.rect(x, y, width, _KEY)
        pen.centred(label, x + width // 2, y + _LABELS - _TOP - _KEY - 2, DIM, SMALL)
        pen.slab(x, y + 2, width, _KEY - 1, WELL, 4)
        y += down
        pen.slab(x, y, width, _KEY - 1, ACCENT if down else CAP, 4)
        ink = WELL if down else TEXT
        legends = self._keymap.legends(action)
        legend = "/".join(legends[:2])
        if width == _KEY or LARGE.width(legend) > width - 2:
            legend = "".join(legends[:1])
        middle = x + width // 2
        if legend in _ARROWS:
            across, along = _ARROWS[legend]
            for step in range(4):  # From the tip of a triangle to its base.
                at = (middle + across * (2 - step), y + 8 + along * (2 - step))
                spread = (step * abs(along), step * abs(across))
                size = (2 * spread[0] + 1, 2 * spread[1] + 1)
                pen.fill(at[0] - spread[0], at[1] - spread[1], *size, ink)
        elif LARGE.width(legend) <= width - 2:
            pen.centred(legend, middle, y + 5, ink)
        else:
            pen.centred(legend[: width // 4], middle, y + 6, ink, SMALL)

    def _round(self, pen: Pen, held: frozenset[str], action: str, x: int, y: int) -> None:
        down = action in held
        self._keys[action] = pen.rect(x, y, _ROUND, _ROUND)
        pen.slab(x - 2, y - 1, _ROUND + 4, _ROUND + 4, WELL, _ROUND // 2 + 2)
        pen.slab(x, y + down, _ROUND, _ROUND, ACCENT if down else CORAL, _ROUND // 2)
        large = Pen(pen.surface, pen.rect(x, y + down, _ROUND, _ROUND), 2 * pen.unit)
        large.centred(action.upper(), _ROUND // 4, 4, WELL if down else TEXT)
        keys = shorten(", ".join(self._keymap.legends(action)[:2]), _ROUND + 16)
        pen.centred(keys, x + _ROUND // 2, y + _ROUND + 6, DIM)
