"""What the mouse means beyond its buttons: Ctrl and Shift, a board's edges, and staying awake."""

import pygame

from monocade.shell.scene import Scene
from monocade_emulator.machine.machine import Machine
from monocade_emulator.machine.script import BUTTONS
from monocade_emulator.window.inputs import Inputs

MOUSE_BUTTONS = {1: "mouse_left", 2: "mouse_middle", 3: "mouse_right"}
EDGE_DELAY = 25  # Ticks. A mouse that only crosses an edge scrolls nothing.
EDGE_PERIOD = 20

_WHEEL = [name for name in BUTTONS if name.startswith("wheel_")]
# Menus wait for shorter rests than this, and only a press should put those off.
_IDLE_TICKS = 200


class Mouse:
    """Scrolling at an edge reaches the game as turns of the wheel, which a recording holds."""

    def __init__(self, machine: Machine, inputs: Inputs) -> None:
        self.modifiers = 0  # As of the latest key event. Mouse events do not carry them.
        self._machine = machine
        self._inputs = inputs
        self._resting: tuple[Scene, tuple[int, int]] | None = None  # Where it last moved to.
        self._edge_ticks = 0

    def action_of(self, button: int) -> str:
        """Ctrl and a click is a Mac's right click."""
        return MOUSE_BUTTONS[3 if button == 1 and self.modifiers & pygame.KMOD_CTRL else button]

    def scroll(self, across: int, up: int) -> None:
        """Shift turns the wheel sideways, unless the system has, as macOS does."""
        if self.modifiers & pygame.KMOD_SHIFT and not across:
            across, up = -up, 0
        notches = {"up": up, "down": -up, "right": across, "left": -across}
        for direction, count in notches.items():
            if count > 0:
                self._turn("wheel_" + direction)

    def move(self, pixel: tuple[int, int]) -> None:
        """Note a move to a pixel, which may lie off the panel."""
        shell = self._machine.shell
        self._resting = shell.scene, pixel
        if shell.idle > _IDLE_TICKS:
            shell.wake()

    def stop(self) -> None:
        """Scroll at no edge until the mouse moves again."""
        self._resting = None

    def tick(self) -> None:
        turns = self._edge()
        self._edge_ticks = self._edge_ticks + 1 if turns else 0
        if self._edge_ticks == EDGE_DELAY:
            self._edge_ticks -= EDGE_PERIOD
            for name in turns:
                self._turn(name)

    def _edge(self) -> list[str]:
        """Return the turns that the game wants. A held button or another scene ends them."""
        machine = self._machine
        if not self._resting or self._resting[0] is not machine.shell.scene or self._inputs.held:
            self.stop()
        elif not machine.covered and machine.game and machine.game.console.wheel_at:
            with machine.guarded():
                wanted = machine.game.console.wheel_at(*self._resting[1])
                return [name for name in _WHEEL if wanted & BUTTONS[name]]
        return []

    def _turn(self, name: str) -> None:
        self._inputs.set("wheel", name)
        self._inputs.set("wheel", None)
