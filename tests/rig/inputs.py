"""The parts in a board's `inputs`, as the simulated chip sees them at its pins."""

from rp2040py.gpio_pin import GPIOPinState

from monocade.input import BUTTONS
from monocade_boards.inputs import Matrix, ShiftRegister
from monocade_emulator.virtual.board_facts import buttons_on
from monocade_emulator.virtual.inputs import VirtualPorts
from monocade_firmware.inputs.mixer import key_names

_FIRST_ANALOG_GPIO = 26


class Parts:
    """Sticks and ladders are the emulator's own, so both get the same voltages at the same times.

    `analog[pin].forced` sets a reading outright.
    """

    def __init__(self, chip, parts, pin, clock):
        self._parts = parts
        self._ports = VirtualPorts(parts, clock)
        self.analog = self._ports.analog
        kinds = {Matrix: MatrixKeys, ShiftRegister: RegisterKeys}
        self._scanned = {p: kinds[type(p)](p, pin) for p in parts if type(p) in kinds}
        adc = chip.rp2040.adc
        gpio = list(chip.rp2040.gpio)
        channels = {gpio.index(pin(name)) - _FIRST_ANALOG_GPIO: name for name in self.analog}
        convert = adc.on_adc_read

        def read(channel):
            if channel in channels:
                adc.channel_values[channel] = self.analog[channels[channel]].value >> 4
            convert(channel)

        adc.on_adc_read = read

    def set_button(self, name, down):
        """Work the first part that has the button, or return False if none has."""
        part = next((part for part in self._parts if name in buttons_on(part)), None)
        if part in self._scanned:
            self._scanned[part].closed[key_names(part).index(name)] = down
            return True
        return self._ports.set_button(BUTTONS[name], down)


class MatrixKeys:
    """Each switch has a diode, so a row reaches its columns only when driven the right way."""

    def __init__(self, matrix, pin):
        self.closed = [False] * len(key_names(matrix))
        self._columns = [pin(name) for name in matrix.columns]
        self._active = GPIOPinState.LOW if matrix.columns_to_anodes else GPIOPinState.HIGH
        self._rows = [pin(name) for name in matrix.rows]
        for row in self._rows:
            row.add_listener(self._conduct)

    def _conduct(self, *_):
        driven = [number for number, row in enumerate(self._rows) if row.value == self._active]
        for number, column in enumerate(self._columns):
            if any(self.closed[row * len(self._columns) + number] for row in driven):
                column.set_input_value(self._active == GPIOPinState.HIGH)
            else:
                column.release_input()


class RegisterKeys:
    """It follows its inputs until it is latched, then shifts on each rising edge of the clock."""

    def __init__(self, register, pin):
        self.closed = [False] * len(key_names(register))
        self._pressed_high = register.pressed_high
        self._holding = GPIOPinState.HIGH if register.value_to_latch else GPIOPinState.LOW
        self._latch = pin(register.latch)
        self._data = pin(register.data)
        self._load()
        self._latch.add_listener(self._load)
        pin(register.clock).add_listener(self._shift)

    def _load(self, *_):
        self._bits = [closed == self._pressed_high for closed in self.closed]
        self._data.set_input_value(self._bits[0])

    def _shift(self, now, _):
        if now == GPIOPinState.HIGH and self._latch.value == self._holding:
            self._bits = [*self._bits[1:], False]
            self._data.set_input_value(self._bits[0])
