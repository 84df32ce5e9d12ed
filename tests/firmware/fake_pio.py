"""Virtual hardware with an `rp2pio`, whose program really runs, on a simulated PIO and its pins."""

from types import SimpleNamespace

from rp2040py.peripherals import pio_registers as registers
from rp2040py.rp2040 import RP2040

from monocade_boards.pico import BOARD as PICO
from monocade_emulator.virtual.hardware import VirtualHardware
from tests.rig.panels import I2CPanel
from tests.rig.pio import PIO

_PIO0 = 0x50200000
_FUNCTION_PIO0 = 6
_STEP_NANOS = 10_000  # What a look at the state machine takes.


class PIOHardware(VirtualHardware):
    """`wires` is the panel as PIO reaches it, and `bus` as `busio` does."""

    def __init__(self, board=PICO, storage=None):
        super().__init__(board, storage, 0)
        self.mcu = mcu = RP2040()
        self.pio = PIO(mcu, at_once=False)
        chip = SimpleNamespace(rp2040=mcu, clock=mcu.clock, pio=self.pio, ms=0)
        self.wires = I2CPanel(chip, self.bus.controller, mcu.gpio[4], mcu.gpio[5])
        self.rp2pio = SimpleNamespace(StateMachine=self._state_machine)
        self.machine = None
        self.is_free = True
        self.has_dma = True
        self.bring_ups = 0

    def open_i2c(self, for_pio=False):
        assert not self.machine, "the pins are in use"
        return super().open_i2c(for_pio)

    def open_display(self, *arguments):
        display = super().open_display(*arguments)
        self.bring_ups += display is not None
        return display

    def take_i2c_pins(self):
        return self.mcu.gpio[4], self.mcu.gpio[5]

    def sleep(self, seconds):
        super().sleep(seconds)
        if self.machine:
            self.machine.run(seconds * 1e9)

    def unplug(self, keep_pull_ups=True):
        self.bus.unplug()
        self.bus.pull_ups = keep_pull_ups
        self.wires.unplug(keep_pull_ups)

    def plug_in(self):
        self.bus.plugged = self.bus.pull_ups = True
        self.wires.plug_in()

    def _state_machine(self, program, frequency, **settings):
        if not self.is_free:
            raise RuntimeError("All state machines in use")
        self.machine = _StateMachine(self, program, frequency, settings)
        return self.machine


class _StateMachine:
    """Like DMA, it reads the buffer as it goes, and `writing` ends when the FIFO has the last."""

    def __init__(self, hardware, program, frequency, settings):
        self._hardware = hardware
        self._mcu = mcu = hardware.mcu
        self._machine = machine = mcu.pio[0].machines[0]
        self._buffer, self._at = b"", 0
        mcu.pio[0].instructions[: len(program)] = program
        machine.pc = 0
        machine.div_fp = -(-125_000_000 * 256 // frequency)
        out, put, side, read, jump = (
            settings[name].index
            for name in [
                "first_out_pin",
                "first_set_pin",
                "first_sideset_pin",
                "first_in_pin",
                "jmp_pin",
            ]
        )
        machine.pin_ctrl = 1 << 29 | 1 << 26 | 1 << 20 | read << 15 | side << 10 | put << 5 | out
        machine.exec_ctrl = settings["sideset_pindirs"] << 29 | jump << 24 | len(program) - 1 << 12
        directions = settings["out_shift_right"] << 19 | settings["in_shift_right"] << 18
        machine.shift_ctrl = settings["pull_threshold"] << 25 | directions
        for pin in (out, side):
            mcu.gpio[pin].ctrl = _FUNCTION_PIO0
            mcu.gpio[pin].pad_value |= 0x40  # Its input is enabled.
        mcu.write_uint32(_PIO0 + registers.CTRL, 0x11)

    def background_write(self, buffer):
        if not self._hardware.has_dma:
            raise OSError(5, "Input/output error")
        assert self._at == len(self._buffer), "the last buffer is still being sent"
        self._buffer, self._at = buffer, 0

    @property
    def writing(self):
        self.run(_STEP_NANOS)
        return self._at < len(self._buffer)

    @property
    def in_waiting(self):
        return self._machine.rx_fifo.item_count

    def readinto(self, buffer):
        assert self.in_waiting, "a board would wait for ever"
        buffer[0] = self._machine.read_fifo() & 0xFF

    def deinit(self):
        assert not self._mcu.pio[0].pin_directions, "a transaction is cut short"
        self._mcu.write_uint32(_PIO0 + registers.CTRL, 0)
        self._hardware.machine = None

    def run(self, nanos):
        clock = self._mcu.clock
        end = clock.nanos + nanos
        while clock.nanos < end:
            while self._at < len(self._buffer) and not self._machine.tx_fifo.full:
                self._mcu.write_uint32(_PIO0 + registers.TXF0, self._buffer[self._at] << 24)
                self._at += 1
            if not self._hardware.pio.busy:
                return
            clock.tick(clock.nanos_to_next_alarm)
