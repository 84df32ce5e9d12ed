"""SDL's own virtual gamepads are plugged in, so the events are the real ones."""

import ctypes
import sys

import psutil
import pygame
import pytest

from monocade.input import DOWN2, RIGHT, UP, A
from tests.emulator.support import COUNTER, live, write_game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL by its Linux file name")
GAME_CONTROLLER = 1


class Pad:
    def __init__(self):
        paths = [region.path for region in psutil.Process().memory_maps()]
        self.sdl = ctypes.CDLL(next(path for path in paths if "libSDL2-2" in path))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))

    def button(self, button, down):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, button, down)

    def stick(self, x, y):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, 0, x)
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, 1, y)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)


def test_two_gamepads_come_steer_and_go(open_window):
    window = open_window(live(write_game(COUNTER + "    def start(self): self.two_pads = True")))

    def held():
        window.turn(1)
        return window.run.session.keys.held

    first, second = Pad(), Pad()
    assert held() == 0
    assert "player 2" in window.status.notice
    first.button(pygame.CONTROLLER_BUTTON_A, True)
    second.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN, True)
    assert held() == A | DOWN2
    first.button(pygame.CONTROLLER_BUTTON_A, False)
    tilts = [(15_000, 0), (25_000, -20_000), (15_000, 0), (20_000, -30_000), (0, 3_000)]
    for tilt, direction in zip(tilts, (0, RIGHT, RIGHT, UP, 0), strict=True):
        first.stick(*tilt)
        assert held() == direction | DOWN2
    second.unplug()
    assert held() == 0
    assert (window.run.machine.report()["state"], window.inputs.held) == ("paused", frozenset())
    first.unplug()
