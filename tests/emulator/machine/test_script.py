import pytest

from monocade.input import MOUSE_LEFT, A, B
from monocade_emulator.machine.script import Script
from monocade_emulator.testing import Player


def held_by_tick(text, ticks):
    machine = Player("snake").machine
    machine.ticks = 0
    machine.shell.scene.tick = lambda keys: held.append((keys.held, keys.pressed))
    script = Script(text)
    held = []
    for _ in range(ticks):
        script.apply(machine)
        machine.tick()
    return held, machine


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1:a", [(0, 0), (A, A), (0, 0), (0, 0)]),
        ("0:A+3", [(A, A), (A, 0), (A, 0), (0, 0)]),
        ("1:a 0:a", [(A, A), (A, A), (0, 0), (0, 0)]),
        ("0:a+3 1:a", [(A, A), (A, 0), (A, 0), (0, 0)]),
        ("1:a,2:b", [(0, 0), (A, A), (B, B), (0, 0)]),
        ("1:a, 2:b;", [(0, 0), (A, A), (B, B), (0, 0)]),
        ("2:a\n2:b", [(0, 0), (0, 0), (A | B, A | B), (0, 0)]),
    ],
)
def test_presses_come_at_their_ticks(text, expected):
    assert held_by_tick(text, 4)[0] == expected


def test_a_click_points_first():
    held, machine = held_by_tick("0:mouse_left@40,20,5:a", 1)
    assert held == [(MOUSE_LEFT, MOUSE_LEFT)]
    assert (machine.shell.keys.x, machine.shell.keys.y) == (40, 20)
