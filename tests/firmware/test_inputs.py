"""Sticks, ladders and scanners: the firmware's own code, given voltages and key events."""

import math
import random
from types import SimpleNamespace

import pytest

from monocade.game import Cartridge, Game
from monocade.input import BUTTONS, DOWN, LEFT, MENU, RIGHT, UP, UP2, A, B
from monocade_boards.board import I2C, Board
from monocade_boards.inputs import Ladder, Matrix, ShiftRegister, Stick
from monocade_emulator.machine.machine import Machine
from monocade_emulator.virtual import inputs as virtual
from monocade_emulator.virtual.hardware import VirtualHardware
from monocade_emulator.virtual.keys import KeyEvent
from monocade_tools.check.checked_game import CheckedGame

LEVELS = {"right": 0, "up": 9000, "down": 21000, "left": 32000, "a": 40000, "b": 47000}
STICK = Stick(x="X", y="Y")
LADDER = Ladder(pin="L", levels=LEVELS)
MATRIX = Matrix(rows=("R", "S"), columns=("C", "D", "E"), keys=("b up a", "left down right"))
REGISTER = ShiftRegister(clock="C", data="D", latch="L", keys="b a menu menu right down up left")


def board_with(*parts, **buttons):
    return Board(bus=I2C(sda="SDA", scl="SCL"), buttons=buttons, inputs=parts)


class Bench:
    """A board's keys alone. `events` has a button for a press, its negative for a release."""

    def __init__(self, *parts):
        self.hardware = VirtualHardware(board_with(*parts, menu="M"), None, 0)
        self._keys = self.hardware.open_keys(SimpleNamespace())
        self.events = []

    @property
    def presses(self):
        return [event for event in self.events if event > 0]

    def turn(self, ms=10, **levels):
        hardware = self.hardware
        hardware.ms += ms
        for pin, level in levels.items():
            hardware.ports.analog[pin].forced = min(max(round(level), 0), 65535)
        queue, event, buttons = self._keys
        while queue.get_into(event):
            self.events.append(buttons[event.key_number] * (event.pressed * 2 - 1))

    def push(self, degrees, reach, turns=1, noise=lambda: 0):
        """Hold the stick so far anticlockwise from the right, with 1 for its whole travel."""
        x, y = math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))
        for _ in range(turns):
            self.turn(X=32768 * (1 + reach * x) + noise(), Y=32768 * (1 + reach * y) + noise())


@pytest.fixture
def at_power_on(monkeypatch):
    """Return a function that makes a bench whose pins had these readings when it started."""

    def start(part, **levels):
        monkeypatch.setattr(virtual.Thumb, "reading", lambda _, pin: levels[pin])
        return Bench(part)

    return start


@pytest.mark.parametrize(
    ("settings", "buttons"),
    [
        ({}, [RIGHT, UP, LEFT, DOWN]),
        ({"invert_x": True}, [LEFT, UP, RIGHT, DOWN]),
        ({"invert_y": True}, [RIGHT, DOWN, LEFT, UP]),
        ({"x": "Y", "y": "X"}, [DOWN, LEFT, UP, RIGHT]),
        ({"second_pad": True}, [UP2 * button for button in (RIGHT, UP, LEFT, DOWN)]),
    ],
)
def test_a_turn_round_the_rim_presses_each_direction_once(settings, buttons):
    bench = Bench(Stick(**{"x": "X", "y": "Y"} | settings))
    for degrees in range(0, 300, 5):
        bench.push(degrees, 1)
    bench.push(0, 0)
    assert bench.events == [edge for button in buttons for edge in (button, -button)]


@pytest.mark.parametrize("frame_ms", [10, 20, 70])
def test_sloppy_pushes_with_noise_and_overshoot_press_only_what_was_meant(frame_ms):
    """Each starts up to 25 degrees off, wanders up to 55, and is let go to swing on its spring."""
    rng = random.Random(frame_ms)
    bench = Bench(STICK)
    meant = []
    for _ in range(300):
        quarter = rng.randrange(4)
        meant.append((RIGHT, UP, LEFT, DOWN)[quarter])
        start, end = (90 * quarter + rng.uniform(-most, most) for most in (25, 55))
        path = [(start, min(ms / 40, 1)) for ms in range(120)]
        path += [(start + (end - start) * ms / 100, 1) for ms in range(100)]
        path += [(end, math.exp(-ms / 40) * math.cos(ms * math.pi / 25)) for ms in range(200)]
        for degrees, reach in path[rng.randrange(frame_ms) :: frame_ms]:
            bench.hardware.ms += frame_ms - 10
            bench.push(degrees, reach, noise=lambda: rng.uniform(-700, 700))
    assert bench.presses == meant


def test_a_diagonal_from_the_centre_presses_nothing_until_it_leans_one_way():
    bench = Bench(STICK)
    for degrees in (45, 40, 50, 45):
        bench.push(degrees, 1, 5)
    assert bench.events == []
    bench.push(60, 1)
    assert bench.events == [UP]


def test_trembling_at_the_edge_of_the_dead_zone_is_one_press():
    bench = Bench(STICK)
    for offset in [11000, 9000] * 5 + [13000, 9000] * 20 + [7000, 11000] * 5:
        bench.turn(X=32768 + offset)
    assert bench.events == [RIGHT, -RIGHT]


def test_a_quick_turn_is_immediate_and_a_reversal_waits_only_for_the_spring():
    bench = Bench(STICK)
    for degrees, reach in ((0, 1), (0, 0), (90, 0.6)):
        bench.push(degrees, reach)
    assert bench.presses == [RIGHT, UP]
    bench.push(270, 1, 7)
    assert bench.presses == [RIGHT, UP, DOWN]


def test_one_axis_getting_home_first_is_no_push():
    bench = Bench(STICK)
    for x, y in ((1, 0), (0.7, 0.9), (0.2, 0.7), (0, 0.45), (0, 0.1)):
        bench.turn(X=32768 * (1 + x), Y=32768 * (1 + y))
    assert bench.events == [RIGHT, -RIGHT]


def test_a_spike_in_one_reading_presses_nothing(monkeypatch):
    bench = Bench(STICK)
    readings = [65535]
    monkeypatch.setattr(virtual.Thumb, "reading", lambda *_: readings.pop() if readings else 32768)
    bench.turn()
    assert (readings, bench.events) == ([], [])


def test_the_centre_is_where_the_stick_rests_at_power_on(at_power_on):
    bench = at_power_on(STICK, X=39000, Y=27000)
    bench.turn(X=39000 + 11000, Y=27000)
    assert bench.events == []
    bench.turn(X=39000 - 13000)
    assert bench.events == [LEFT]


@pytest.mark.parametrize("held", [0, 20000, 45000, 65535])
def test_a_stick_that_is_held_at_power_on_is_centred_once_it_is_let_go(at_power_on, held):
    bench = at_power_on(STICK, X=held, Y=32768)
    assert bench.hardware.lines[0].startswith("Stick off centre")
    for level in [held] * 50 + [36000] * 25 + [36000 + 11000]:
        bench.turn(X=level)
    assert bench.events == []
    bench.turn(X=36000 - 13000)
    assert bench.events == [LEFT]


@pytest.mark.parametrize("lag_ms", [0.5, 3, 10, 25])
def test_a_voltage_that_passes_other_levels_presses_only_its_own(lag_ms):
    rng = random.Random(1)
    bench = Bench(LADDER)
    meant = rng.choices(list(LEVELS), k=100)
    volts = 65535
    for name in meant:
        for target in (LEVELS[name], 65535):
            for _ in range(20):
                volts = target + (volts - target) * math.exp(-10 / lag_ms)
                bench.turn(L=volts + rng.uniform(-500, 500))
    assert bench.events == [BUTTONS[name] * sign for name in meant for sign in (1, -1)]


def test_bounces_and_readings_between_levels_press_nothing():
    bench = Bench(LADDER)
    for level in [47000, 47000, 65535, 21000, 21000, 9000, 9000] + [15000] * 9 + [65535] * 3:
        bench.turn(L=level)
    assert bench.events == []
    for level in [9000] * 3 + [65535, 9000, 40000, 9000, 9000, 9000] + [32000] * 3:
        bench.turn(L=level)
    assert bench.events == [UP, -UP, LEFT]


def test_a_level_at_the_edge_of_its_window_is_one_press():
    bench = Bench(LADDER)
    for level in [11700] * 3 + [12300] * 5 + [11700] * 5:
        bench.turn(L=level)
    assert bench.events == [UP]


def test_a_tap_that_one_slow_frame_sees_is_not_lost():
    bench = Bench(LADDER)
    bench.turn(80, L=LEVELS["a"])
    bench.turn(80, L=65535)
    assert bench.events == [A, -A]


def test_a_ladders_button_that_is_down_at_power_on_counts_from_its_next_press(at_power_on):
    bench = at_power_on(LADDER, L=LEVELS["a"])
    for level in [40000] * 9 + [41600] * 9 + [65535] * 3:
        bench.turn(L=level)
    assert bench.events == []
    for _ in range(3):
        bench.turn(L=40000)
    assert bench.events == [A]


def test_a_button_in_several_places_is_down_while_any_is():
    bench = Bench(STICK, REGISTER)
    queue = bench.hardware.ports.open_scanner(REGISTER)
    for number, down in ((2, True), (3, True), (2, False), (6, True)):
        queue.put(KeyEvent(number, down))
    bench.push(90, 1)
    queue.put(KeyEvent(6, False))
    bench.turn()
    assert bench.events == [MENU, UP]
    queue.put(KeyEvent(3, False))
    bench.push(0, 0)
    assert bench.events == [MENU, UP, -MENU, -UP]


def test_an_overflowing_scanner_leaves_no_button_stuck():
    machine = Machine(board_with(MATRIX))
    machine.set_button(LEFT, True)
    machine.tick()
    for down in [True, False] * 40:
        machine.set_button(RIGHT, down)
    machine.set_button(LEFT, False)
    machine.tick()
    assert machine.shell.keys.held == 0
    machine.set_button(LEFT, True)
    machine.tick()
    assert machine.shell.keys.held == LEFT


class Runner(Game):
    cartridge = Cartridge(holds_b=True)

    def start(self):
        self.presses = []

    def tick(self, keys):
        self.presses += [event for event in keys.events[: keys.count] if event > 0]


def running(board):
    machine = Machine(board)
    machine.shell.start(machine.library.add(CheckedGame(Runner)), {})
    return machine


def hold(machine, button, ticks, rest=0):
    for down, length in ((True, ticks), (False, rest)):
        machine.set_button(button, down)
        for _ in range(length):
            machine.tick()


@pytest.mark.parametrize("part", [STICK, LADDER, MATRIX, REGISTER])
def test_the_emulators_shortest_presses_all_arrive(part):
    machine = running(board_with(part, a="A", b="B"))
    pressed = random.Random(2).choices([UP, DOWN, LEFT, RIGHT, A, B], k=200)
    for number, button in enumerate(pressed):
        hold(machine, button, number % 2, 2 if number % 2 else 14)
    for _ in range(20):
        machine.tick()
    assert [b for b in machine.game.presses if b < A] == [b for b in pressed if b < A]


def test_without_a_menu_button_b_alone_for_two_seconds_pauses():
    machine = running(board_with(STICK, a="A", b="B"))
    machine.set_button(RIGHT, True)
    hold(machine, B, 300, 1)
    machine.set_button(RIGHT, False)
    hold(machine, B, 190, 1)
    assert not machine.covered
    hold(machine, B, 900, 1)
    assert machine.covered
    assert machine.shell.keys.held == 0


@pytest.mark.parametrize(
    ("buttons", "row"),
    [({"menu": "M"}, ("Menu", "Pause")), ({}, ("Only B", "Hold 2 s to pause"))],
)
def test_the_controls_page_says_how_this_board_pauses(buttons, row):
    machine = running(board_with(LADDER, **buttons))
    hold(machine, B, 300, 5)
    assert machine.covered != bool(buttons)
    machine.shell.go("help", Runner, {}, None, None, None)
    assert machine.shell.scene.lines[-1] == row


def test_a_part_without_buttons_starts_the_hardware_test_with_its_readings(monkeypatch):
    blank = ShiftRegister(clock="C", data="D", latch="L", keys=". . .")
    machine = Machine(board_with(STICK, Ladder(pin="GP28"), blank))
    written = set()
    text = machine.loop.screen.text
    monkeypatch.setattr(machine.loop.screen, "text", lambda *a: (written.add(a[0]), text(*a)))
    machine.hardware.ports.analog["GP28"].forced = 0x5555
    machine.hardware.ports.open_scanner(blank).put(KeyEvent(2, True))
    machine.shell.idle = 5000
    hold(machine, LEFT, 21)
    assert {b"X 0", b"Y 32776", b"GP28 21845", b"Bit 3"} <= written
    assert machine.shell.idle < 21
