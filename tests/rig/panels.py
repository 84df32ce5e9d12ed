"""The emulator's panel model, wired to the simulated chip's I2C or SPI pins."""

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals import i2c

from tests.rig.i2c_pins import I2CPins

_FUNCTION_SPI = 1
_FUNCTION_I2C = 3
_CYCLE_NANOS = 8


class Panel:
    """`bytes_sent` includes I2C addresses, and `last_byte_ms` is when the bus last fell silent."""

    def __init__(self, chip, controller, reset):
        self.controller = controller
        self.bytes_sent = 0
        self.last_byte_ms = 0.0
        self._chip = chip
        self._on_the_wire = None
        self._byte_sent = chip.clock.create_alarm(self._arrive)
        if reset:
            reset.add_listener(lambda now, _: now == GPIOPinState.LOW and controller.reset())

    def _send(self, nanos, then):
        self._on_the_wire = then
        self._byte_sent.schedule(nanos)

    def _arrive(self):
        self.bytes_sent += 1
        self.last_byte_ms = self._chip.ms
        then, self._on_the_wire = self._on_the_wire, None
        then()


class I2CPanel(Panel):
    """A module that carries the bus's pull-ups. With `address` None it answers to nothing."""

    def __init__(self, chip, controller, sda, scl, reset=None):
        super().__init__(chip, controller, reset)
        self.address = 0x3C
        self.readable = True
        self.deaf_to_pio = False
        self.driven_high = False  # By PIO, which should only ever let a line go.
        self._pull_ups = True
        self._sda = sda
        self._scl = scl
        self._packet = bytearray()
        self._polled_nanos = None
        self._master = master = chip.rp2040.i2c[sda.index // 2 % 2]
        master.on_connect = self._connect
        master.on_write_byte = self._write
        master.on_read_byte = self._read
        master.on_stop = self._stop
        self._read_register = master.read_uint32
        master.read_uint32 = self._poll
        self.pins = I2CPins(self._take, lambda: controller.status, self._deliver)
        sda.add_listener(self._follow_pins)
        scl.add_listener(self._follow_pins)
        self._follow_pins()

    def unplug(self, keep_pull_ups=False):
        """Cut the panel's power, so that it loses its state."""
        self.address = None
        self._pull_ups = keep_pull_ups
        self._packet.clear()
        self.controller.reset()
        self._follow_pins()

    def plug_in(self, address=0x3C):
        self.address = address
        self._pull_ups = True
        self._follow_pins()

    def _byte_nanos(self):
        master = self._master
        return 9 * (master.scl_low_period + master.scl_high_period + 8) * _CYCLE_NANOS

    def _connect(self, address, mode):
        wired = self._sda.function_select == self._scl.function_select == _FUNCTION_I2C
        answers = wired and address == self.address and (self.readable or mode == i2c.I2CMode.WRITE)
        self._send(self._byte_nanos(), lambda: self._master.complete_connect(answers))

    def _write(self, byte):
        def acknowledge():
            if self.address:
                self._packet.append(byte)
            self._master.complete_write(self.address is not None)

        self._send(self._byte_nanos(), acknowledge)

    def _read(self, acknowledge):
        self._send(self._byte_nanos(), lambda: self._master.complete_read(self.controller.status))

    def _stop(self):
        self._deliver()
        self._master.complete_stop()

    def _poll(self, offset):
        """Hold TX_EMPTY back until the byte has left, as the chip does: the SDK waits on it.

        Whole turns of that waiting loop are skipped, which saves time and changes no figure.
        """
        value = self._read_register(offset)
        if offset != i2c.IC_RAW_INTR_STAT:
            return value
        if not self._on_the_wire:
            self._polled_nanos = None
            return value | i2c.R_TX_EMPTY
        clock = self._chip.clock
        if self._polled_nanos is not None:
            turn = clock.nanos - self._polled_nanos
            clock.tick(max(0, clock.nanos_to_next_alarm - 1) // turn * turn)
        self._polled_nanos = clock.nanos
        return value & ~i2c.R_TX_EMPTY

    def _follow_pins(self, *_):
        """Answer on the pins too: PIO sends there, and CircuitPython bit-bangs its probe."""
        levels = self._scl.value, self._sda.value
        self.driven_high |= GPIOPinState.HIGH in levels and self._chip.pio.busy
        clock, data = (self._pull_ups and level != GPIOPinState.LOW for level in levels)
        now = self._chip.clock.nanos + self._chip.pio.ahead_nanos
        self._scl.set_input_value(clock)
        self._sda.set_input_value(self.pins.follow(clock, data, now))

    def _take(self, byte, is_address):
        """Return whether a byte on the pins is acknowledged."""
        if self._chip.pio.busy:
            self.bytes_sent += 1
            self.last_byte_ms = self._chip.ms + self._chip.pio.ahead_nanos / 1e6
            if self.deaf_to_pio:
                return False
        if is_address:
            return byte >> 1 == self.address and (self.readable or not byte & 1)
        if self.address:
            self._packet.append(byte)
        return self.address is not None

    def _deliver(self):
        if self._packet:
            self.controller.i2c_write(bytes(self._packet))
            self._packet.clear()


class SPIPanel(Panel):
    def __init__(self, chip, controller, sck, mosi, dc, cs, reset=None):
        super().__init__(chip, controller, reset)
        master = chip.rp2040.spi[sck.index // 8 % 2]

        def latch(byte):
            wired = sck.function_select == mosi.function_select == _FUNCTION_SPI
            if wired and (cs is None or cs.value == GPIOPinState.LOW):
                take = controller.data if dc.value == GPIOPinState.HIGH else controller.commands
                take(bytes([byte]))
            master.complete_transmit(0)

        master.on_transmit = lambda byte: self._send(
            8e9 / master.clock_frequency, lambda: latch(byte)
        )
