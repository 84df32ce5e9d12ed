"""The chip's two PIO blocks.

A program that drives its side-set pins by their directions, as an open-drain bus does, is run by
the chip's clock. The others serve a NeoPixel, the radio and I2S. They are not run, and seem idle.
"""

from functools import partial
from types import SimpleNamespace

from rp2040py.peripherals import pio_registers as registers

_ADDRESSES = (0x50200, 0x50300)
_CYCLE_NANOS = 8
_PULL = 0x80A0
_OPERATION = 0xE0FF  # All of an instruction but its side-set and delay.
_ALL_STALLED = 0x0F000000
_XOR, _SET, _CLEAR = 1, 2, 3  # A register's atomic aliases.


class PIO:
    """With `at_once`, DMA to a program that is not run ends at once. Otherwise it never moves on.

    `on_start` and `on_idle` are called as a running program gets work, and runs out of it.
    """

    def __init__(self, mcu, at_once):
        self.dead = False  # Set it, and no program runs.
        self.ahead_nanos = 0  # A program runs up to its next `pull` in one go, ahead of the clock.
        self.on_start = self.on_idle = lambda: None
        self._mcu = mcu
        self._at_once = at_once
        self._busy = set()
        self._alarms = {}
        for address, block in zip(_ADDRESSES, mcu.pio, strict=True):
            mcu.dma.dreq.update(dict.fromkeys((*block.dreq_tx, *block.dreq_rx), at_once))
            for machine in block.machines:
                self._alarms[machine] = mcu.clock.create_alarm(partial(self._run, machine))
            mcu.peripherals[address] = SimpleNamespace(
                read_uint32=partial(self._read, block),
                write_uint32_atomic=partial(self._write, block),
            )

    @property
    def busy(self):
        return bool(self._busy)

    @property
    def in_use(self):
        return any(machine.enabled for machine in self._alarms)

    def _read(self, block, offset):
        if offset == registers.FDEBUG:
            return _ALL_STALLED
        return block.read_uint32(offset)

    def _write(self, block, offset, value, atomic):
        if offset == registers.CTRL:
            self._control(block, value, atomic)
        elif registers.TXF0 <= offset <= registers.TXF3:
            machine = block.machines[(offset - registers.TXF0) // 4]
            if machine.enabled:
                machine.write_fifo(value & 0xFFFFFFFF)
                self._wake(machine)
        else:
            block.write_uint32_atomic(offset, value, atomic)
            block.check_changed_pins()

    def _control(self, block, value, atomic):
        enabled = block.read_uint32(registers.CTRL)
        value = {_XOR: enabled ^ value, _SET: enabled | value, _CLEAR: enabled & ~value}.get(
            atomic, value
        )
        for machine in block.machines:
            if value >> 4 + machine.index & 1:
                machine.restart()
            runs = value >> machine.index & 1 and machine.exec_ctrl & registers.EXECCTRL_SIDE_PINDIR
            if bool(runs) != machine.enabled:
                machine.enabled = bool(runs)
                machine.tx_fifo.reset()
                machine.rx_fifo.reset()
                self._mcu.dma.dreq[machine.dreq_tx] = machine.enabled or self._at_once
                self._mcu.dma.dreq[machine.dreq_rx] = self._at_once and not runs

    def _wake(self, machine):
        if machine not in self._busy and not self.dead:
            self._busy.add(machine)
            self.on_start()
            self._alarms[machine].schedule(_CYCLE_NANOS * machine.div_fp / 256)

    def _run(self, machine):
        block = machine.pio
        program = block.instructions
        if not machine.enabled or (
            program[machine.pc] & _OPERATION == _PULL and machine.tx_fifo.empty
        ):
            self._busy.remove(machine)
            self.on_idle()
            return
        began = machine.cycles
        cycle_nanos = _CYCLE_NANOS * machine.div_fp / 256
        while not self.ahead_nanos or program[machine.pc] & _OPERATION != _PULL:
            machine.step()
            block.check_changed_pins()
            self.ahead_nanos = (machine.cycles - began) * cycle_nanos
        self._alarms[machine].schedule(self.ahead_nanos)
        self.ahead_nanos = 0
