"""A panel on virtual hardware, without the loop."""

import copy
import random
from types import SimpleNamespace

from monocade.display.framebuffer import Framebuffer
from monocade.display.pixels import SIZE, WIDTH
from monocade_boards.pico import BOARD as PICO
from monocade_emulator.virtual.hardware import VirtualHardware


def board_with(board=PICO, **settings):
    board = copy.copy(board)
    vars(board).update(settings)
    return board


def wired(board=PICO, **settings):
    return VirtualHardware(board_with(board, **settings), None, 0)


def present(panel):
    """Show a frame as a quiet menu would, at the light that the panel has."""
    scene, speaker = SimpleNamespace(is_added=False), SimpleNamespace(busy=False)
    return panel.present(SimpleNamespace(scene=scene, speaker=speaker, light=panel.light))


def light_up(hardware):
    """Start a panel as the loop does, with a picture of noise."""
    screen = Framebuffer()
    screen.back[:] = random.Random(1).randbytes(SIZE)
    panel = hardware.open_panel(screen, lambda: None)
    assert present(panel)
    assert not hardware.bus.controller.lit
    panel.set_light(4)
    return panel, screen


def change(screen, panel, page, left, right):
    """Invert some bytes of a page, and show that."""
    start, end = page * WIDTH + left, page * WIDTH + right
    screen.back[start:end] = bytes(byte ^ 0xFF for byte in screen.back[start:end])
    screen.mark(start, end)
    assert present(panel)
