"""Gamepads, which may come and go. The second one is player two's pad."""

from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from monocade_emulator.window.inputs import Inputs

EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
_DIRECTIONS = ("up", "down", "left", "right")
# A stick must go further to press than to stay pressed, or it would chatter at the edge.
_PRESS = 18_000
_HOLD = 12_000


@dataclass
class _Pad:
    device: controller.Controller  # It sends events only while it is open.
    player: int
    x: int = 0
    y: int = 0
    direction: str | None = None


class Gamepads:
    def __init__(self, inputs: Inputs, bindings: dict[int, str]) -> None:
        self._inputs = inputs
        self._bindings = bindings
        self._pads: dict[int, _Pad] = {}
        controller.init()

    def handle(self, event: pygame.Event) -> str | None:
        """Act on one of `EVENTS`. Return the news, if a pad came or went."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            return self._connect(event.device_index)
        number = event.instance_id
        pad = self._pads.get(number)
        if pad is None:
            return None
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._pads[number]
            self._inputs.release(lambda s: isinstance(s, tuple) and s[:2] == ("pad", number))
            return f"Player {pad.player}'s gamepad was unplugged"
        if event.type == pygame.CONTROLLERAXISMOTION:
            _tilt(pad, event.axis, event.value)
            part, action = "stick", pad.direction
        else:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            part, action = event.button, self._bindings.get(event.button) if down else None
        if pad.player == 2 and action in _DIRECTIONS:
            action = f"{action}2"
        self._inputs.set(("pad", number, part), action)
        return None

    def _connect(self, index: int) -> str | None:
        try:
            device = controller.Controller(index)
            number = device.as_joystick().get_instance_id()
        except pygame.error:  # It has gone again.
            return None
        if number in self._pads:
            return None
        players = [pad.player for pad in self._pads.values()]
        player = min((1, 2), key=players.count)
        self._pads[number] = _Pad(device, player)
        return f"Gamepad for player {player}: {device.name}"


def _tilt(pad: _Pad, axis: int, value: int) -> None:
    """Read the left stick as four ways, so that a diagonal does not make two turns."""
    if axis == pygame.CONTROLLER_AXIS_LEFTX:
        pad.x = value
    elif axis == pygame.CONTROLLER_AXIS_LEFTY:
        pad.y = value
    reach = dict(zip(_DIRECTIONS, (-pad.y, pad.y, -pad.x, pad.x), strict=True))
    if pad.direction:
        reach[pad.direction] += _PRESS - _HOLD
    furthest = max(reach, key=reach.__getitem__)
    pad.direction = furthest if reach[furthest] >= _PRESS else None
