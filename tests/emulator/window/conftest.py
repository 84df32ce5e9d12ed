import pygame
import pytest

from monocade_emulator.window import keymap
from monocade_emulator.window.app import Window
from monocade_tools.estimate.gauge import Gauge


@pytest.fixture
def sdl(workdir, monkeypatch):
    """SDL with no screen or speakers behind it."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.display.init()
    yield
    pygame.display.quit()
    pygame.mixer.quit()


@pytest.fixture
def open_window(sdl):
    """Make a window that the test turns by hand, a tick of the wall clock at a time."""

    windows = []

    def make(run):
        windows.append(Window(run, keymap.load(), Gauge))
        windows[-1].turn(1)
        return windows[-1]

    yield make
    for window in windows:
        window.close()
