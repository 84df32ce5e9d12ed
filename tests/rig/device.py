"""A whole simulated console: CircuitPython on the chip, with a panel, buttons and a buzzer.

It watches calls to `time.sleep` from outside, so the program that it times is unchanged.
"""

import ast
import struct
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rp2040py.gpio_pin import GPIOPinState

from monocade_boards.board import I2C
from monocade_boards.screens import BuiltIn
from monocade_boards.speakers import DAC, I2S
from monocade_emulator.virtual.controller import Controller
from monocade_firmware.clock import CLOCK_MASK
from monocade_firmware.panels.by_name import panel_class
from monocade_tools.build.linker.kernels import MACHINE
from monocade_tools.flash.contents import linked_console
from monocade_tools.flash.manifest import PLACES_FILE
from tests.rig.chip import Chip
from tests.rig.inputs import Parts
from tests.rig.own_parts import i2s_tone, own_panel
from tests.rig.panels import I2CPanel, SPIPanel
from tests.rig.serial_console import SerialConsole

_NONE = 0xE  # CircuitPython's word for None.
_LONGEST_TURN_MS = 20_000
_KEY_SCAN_MS = 10
PROBE_BYTES = 950  # What the probe takes before it is asked anything. No real drive has it.


@dataclass
class Turn:
    """What the program did between the return of one `time.sleep` and the call of the next.

    What it began to send in the background counts as its own, once that has been sent.
    """

    woke: float  # When the chip last woke before it; `time.sleep` spins from there to `start`.
    start: float
    end: float = 0
    last_byte: float | None = None
    bus_bytes: int = 0
    drew: bool = False

    @property
    def ms(self):
        return self.end - self.start


def with_probe(files):
    """Return a flashed drive's files, changed so that `Device.ask` works."""
    probe = Path(__file__).with_name("probe.py").read_text()
    probe = (as_linked(probe) if PLACES_FILE in files else probe).encode()
    code = files["code.py"].replace(b"\nrun(", b"\nimport probe\nrun(")
    return {**files, "probe.py": probe, "code.py": code}


def with_heap(files, free):
    """Return a drive's files, changed so that code.py starts with so many bytes free."""
    # Each 16 bytes also take a few bits in the collector's tables.
    ballast = f"import gc; gc.collect(); ballast = bytearray((gc.mem_free() - {free}) * 39 // 40)\n"
    return {**files, "code.py": ballast.encode() + files["code.py"]}


def as_bytecode(files):
    """Return a drive's files without the machine code, so that any board runs the bytecode."""
    return {path: data for path, data in files.items() if MACHINE not in path}


def as_linked(code, owners=None):
    """Give attributes the short names that they have on a board: all, or those of these names."""
    tree = ast.parse(code)
    for node in ast.walk(tree):  # An attribute comes before its owner, which is still as written.
        if isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value).rpartition(".")[2]
            if owners is None or owner in owners:
                node.attr = linked_console().attributes.get(node.attr, node.attr)
    return ast.unparse(tree)


class Device:
    """A board that holds `files` and is wired as `board` says, at the moment of power-on.

    In `lockstep` the program's clock moves only by what it asks to sleep, as the emulator's does.
    A turn is then always one tick and ends with its frame sent, and sleeps are skipped unless a key
    waits to be scanned.
    """

    def __init__(self, build, board, files, nvm=None, noise=0, lockstep=False):
        self.chip = chip = Chip(build.uf2, noise, build.cache_misses)
        self.board = board
        self.serial = SerialConsole(chip)
        self.lockstep = lockstep
        self.lockstep_ms = 0
        self.turns = []
        self._linked = PLACES_FILE in files
        self._skipping = True
        self._pin_names = build.pins
        self._wire_up(build)
        self.parts = Parts(chip, board.inputs, self.pin, self._program_ms)
        self._intercept_time(build.addresses)
        chip.rp2040.flash[chip.drive] = build.image(files)
        if nvm:
            chip.rp2040.flash[chip.nvm] = nvm
        self._counted = (0, self.panel.controller.writes)
        self._sender = None  # The turn whose bytes PIO is sending.
        chip.pio.on_start = lambda: self._count_bytes(self._turn)
        chip.pio.on_idle = lambda: self._count_bytes(None)
        self._begin_turn()

    @property
    def nvm(self):
        return self.chip.rp2040.flash[self.chip.nvm].tobytes()

    @property
    def picture(self):
        """What the glass shows, or None while it is dark."""
        controller = self.panel.controller
        return controller.picture() if controller.lit else None

    @property
    def next_sleep_ms(self):
        return round(1000 * _number(self._seconds))

    @contextmanager
    def really_sleeping(self):
        """Skip no sleep in lockstep, so that turns have a true `woke`."""
        self._skipping = False
        yield
        self._skipping = True

    def pin(self, name):
        return name and self.chip.rp2040.gpio[int(self._pin_names[name].removeprefix("GPIO"))]

    def set_button(self, name, down):
        """Close or open a contact. An open one is left to the chip's own pull resistor."""
        self._least_sleep_ms = _KEY_SCAN_MS
        if self.parts.set_button(name, down):
            return
        pin = self.pin(self.board.buttons[name])
        if down:
            pin.set_input_value(self.board.pressed_high)
        else:
            pin.release_input()

    def tap(self, names, ms=30):
        turns = []
        for name in names.split():
            for down in (True, False):
                self.set_button(name, down)
                turns += self.wait(ms)
        return turns

    def wait(self, ms):
        """Run until the first sleep after `ms` more of the program's time, and return the turns."""
        first = len(self.turns)
        end = self._program_ms() + ms
        while self._program_ms() < end:
            self.turn()
        return self.turns[first:]

    def turn(self):
        """Run until the program next calls `time.sleep`."""
        count = len(self.turns)
        self._stop_at_sleep = True
        self.chip.run(_LONGEST_TURN_MS)
        self._stop_at_sleep = False
        assert len(self.turns) > count, f"the program does not sleep:\n{self.serial.text}"
        return self.turns[-1]

    def oversleep(self, ms):
        """Make the next sleep last so long, as if the program were busy."""
        self.turn()
        self._seconds = _float_word(ms / 1000)

    def buzzing(self):
        """Run for 10 ms, and tell whether the buzzer's pin moved or is left high."""
        if isinstance(self.board.buzzer, DAC | I2S):
            return i2s_tone(self.chip) is not None
        pin = self.pin(self.board.buzzer)
        edges = []
        self._least_sleep_ms = 11  # In lockstep, no turn may pass unseen.
        self.chip.run(5)  # PWM takes a new duty cycle at the end of its period.
        remove = pin.add_listener(lambda now, _: edges.append(now))
        self.chip.run(5)
        remove()
        return GPIOPinState.HIGH in (*edges, pin.value)

    def ask(self, code):
        """Run Python in probe.py, between two turns, and return the last expression's value."""
        self.tell(code)
        self.chip.run(_LONGEST_TURN_MS)
        answer = self.serial.take(r"probe says (.*)\n")
        assert answer, f"no answer to {code!r}:\n{self.serial.text}"
        return ast.literal_eval(answer[1])

    def scene(self):
        return self.ask("type(shell.scene).__name__")

    def tell(self, code):
        """Give the probe code to run as soon as the chip does, for code that may not return.

        Attributes get the linked console's short names, so read an added game's from `__dict__`.
        """
        *statements, last = ast.parse(as_linked(code) if self._linked else code).body
        if not isinstance(last, ast.Expr):
            statements, last = [*statements, last], ast.Constant(None)
        if not self._at_sleep:
            self.turn()
        if announced := self.serial.take(r"probe at (\d+)\n"):
            self._visitor = int(announced[1])
        self.serial.type(repr(("\n".join(map(ast.unparse, statements)), ast.unparse(last))) + "\n")
        self._visit_due = True

    def _program_ms(self):
        return self.lockstep_ms if self.lockstep else self.chip.ms

    def _wire_up(self, build):
        board = self.board
        bus = board.bus
        controller = Controller(panel_class(board.panel).model, upside_down=board.flip)
        if isinstance(bus, BuiltIn):
            self.panel = own_panel(self.chip, build.board_id, board.flip)
        elif isinstance(bus, I2C):
            pins = map(self.pin, (bus.sda, bus.scl, bus.reset))
            self.panel = I2CPanel(self.chip, controller, *pins)
        else:
            pins = map(self.pin, (bus.sck, bus.mosi, bus.dc, bus.cs, bus.reset))
            self.panel = SPIPanel(self.chip, controller, *pins)
        self._least_sleep_ms = 0

    def _intercept_time(self, addresses):
        self._stop_at_sleep = self._at_sleep = self._visit_due = False
        self._visitor = None
        chip = self.chip
        self._real_sleep = self._redirect(addresses["time.sleep"], self._on_sleep)
        self._real_ticks_ms = self._redirect(addresses["supervisor.ticks_ms"], self._on_ticks_ms)
        self._after_ticks_ms = chip.trap(self._give_lockstep_time)
        self._go_to_sleep = chip.trap(self._sleep)
        self._after_sleep = chip.trap(self._on_wake)
        self._after_visit = chip.trap(self._on_visit_over)

    def _redirect(self, builtin, handler):
        """Point a built-in function object at `handler`, and return the C function it held."""
        mcu = self.chip.rp2040
        function = mcu.read_uint32(builtin + 4)
        mcu.write_uint32(builtin + 4, self.chip.trap(handler) | 1)
        return function

    def _call(self, argument, then):
        self.chip.core.registers[0] = argument
        self.chip.core.lr = then | 1
        self.chip.jump(self._real_sleep)

    def _on_ticks_ms(self):
        if self.lockstep:  # The real function still runs, so that a tick costs what it would.
            self._clock_reader = self.chip.core.lr
            self.chip.core.lr = self._after_ticks_ms | 1
        self.chip.jump(self._real_ticks_ms)

    def _give_lockstep_time(self):
        self.chip.core.registers[0] = (self.lockstep_ms & CLOCK_MASK) << 1 | 1
        self.chip.jump(self._clock_reader)

    def _on_sleep(self):
        chip = self.chip
        self._turn.end = chip.ms
        self.turns.append(self._turn)
        if self.lockstep:
            chip.finish_sending()
        self._count_bytes(self._sender)
        self._seconds = chip.core.registers[0]
        self._caller = chip.core.lr
        self._pause()
        if self._stop_at_sleep:
            chip.stop()

    def _pause(self):
        self._at_sleep = True
        self.chip.jump(self._go_to_sleep)

    def _sleep(self):
        self._at_sleep = False
        if self._visit_due:  # `time.sleep` asks the visitor for a float, and so runs its code.
            self._visit_due = False
            self._call(self._visitor, self._after_visit)
        elif not self.lockstep:
            self._call(self._seconds, self._after_sleep)
        else:
            self.lockstep_ms += self.next_sleep_ms
            if ms := max(self._least_sleep_ms, 0 if self._skipping else self.next_sleep_ms):
                self._call(_float_word(ms / 1000), self._after_sleep)
            else:
                self._on_wake()

    def _on_visit_over(self):
        self._pause()
        self.chip.stop()

    def _on_wake(self):
        self._least_sleep_ms = 0
        self._begin_turn()
        self.chip.core.registers[0] = _NONE
        self.chip.jump(self._caller)

    def _begin_turn(self):
        self._turn = Turn(self.chip.woke_ms, self.chip.ms)
        if not self._sender:  # What the probe sent is no turn's.
            self._counted = (self.panel.bytes_sent, self.panel.controller.writes)

    def _count_bytes(self, next_sender):
        turn = self._sender or self._turn
        panel = self.panel
        sent, writes = self._counted
        self._counted = (panel.bytes_sent, panel.controller.writes)
        if panel.bytes_sent != sent:
            turn.bus_bytes += panel.bytes_sent - sent
            turn.last_byte = panel.last_byte_ms
        turn.drew |= panel.controller.writes != writes
        self._sender = next_sender


# CircuitPython keeps a small int or a 30-bit float in the object word itself.
_FLOAT_OFFSET = 0x80800000


def _number(word):
    if word & 1:
        return word >> 1
    return struct.unpack("<f", struct.pack("<I", (word - _FLOAT_OFFSET) & 0xFFFFFFFC))[0]


def _float_word(value):
    return (
        (struct.unpack("<I", struct.pack("<f", value))[0] & ~3 | 2) + _FLOAT_OFFSET
    ) & 0xFFFFFFFF
