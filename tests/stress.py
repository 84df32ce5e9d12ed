"""Random play through the whole emulated console, checked after every tick."""

import copy
from collections import Counter

from monocade.input import MENU, A, B
from monocade.menus.launcher import DEMO_TICKS
from monocade.screen import Screen
from monocade_emulator.machine.machine import Machine
from monocade_tools.boards.files import board_names, load_board
from tests.modes import DEMO, MODES, STARTS, game_for, mode_of
from tests.monkey import Monkey


def play_at_random(seed, ticks):
    """Play one session, and return its ticks by the mode or menu that was on show."""
    boards = board_names()
    board = load_board(boards[seed // len(STARTS) % len(boards)])
    machine = Machine(board, storage=bytearray(b"\xff" * 4096), seed=seed)
    shell = machine.shell
    monkey = Monkey(seed)
    start = STARTS[seed % len(STARTS)]
    if start in MODES:
        shell.start(*game_for(start, monkey))
    elif start == DEMO:
        shell.idle = DEMO_TICKS
    visits = Counter()
    fresh = Screen()
    checked = None
    for tick in range(ticks):
        if start != DEMO or tick > ticks // 2:  # The first press ends the demo.
            monkey.act(shell.keys, machine.set_button)
        _tick(machine)
        scene = shell.scene
        if scene is shell.play:
            visits[mode_of(scene.session.name, scene.session.game.choices)] += 1
        else:
            visits[type(scene).__name__] += 1
        back = machine.loop.screen.back
        assert machine.controller.picture() == back, f"seed {seed}, tick {tick}: stale panel"
        # Copying a game is slow, so a still picture is compared only now and then.
        if back != checked or tick % 20 == 0:
            checked = bytes(back)
            fresh.clear()
            _twin(shell).draw(fresh)
            assert fresh.back == back, f"seed {seed}, tick {tick}: unlike a redraw"
    _find_the_way_out(machine)
    return visits


def _tick(machine):
    machine.tick()
    if machine.hardware.crash:
        raise machine.hardware.crash


def _twin(shell):
    """Drawing resets what a scene knows of the screen, so a copy does the redrawing."""
    twin = copy.copy(shell.scene)
    if shell.scene is shell.play:
        return copy.deepcopy(twin.session.game)
    if hasattr(twin, "session"):
        twin.session = copy.deepcopy(twin.session)
    return twin


def _find_the_way_out(machine):
    shell = machine.shell
    for button in machine.hardware.key_buttons:
        machine.set_button(button, False)
    for _ in range(12):
        scene = shell.scene
        name = type(scene).__name__
        if name == "Launcher":
            return
        button = {"Play": MENU, "Pause": A}.get(name, B)
        if name == "Pause":
            scene.scroll_to(len(scene.rows) - 1)
        for down in (False, True, False):
            machine.set_button(button, down)
            for _ in range(110 if name == "HardwareTest" or not down else 1):
                _tick(machine)
    raise AssertionError(f"no way out of {name}")
