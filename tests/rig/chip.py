"""A simulated RP2040: rp2040py's core, with what it lacks for CircuitPython and for timing.

Time is simulated: 125 MHz instruction cycles and flash-cache misses, so runs repeat exactly.
"""

import operator
import random
import re
import struct

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.memory_map import FLASH_START_ADDRESS
from rp2040py.peripherals import reset, usb

from tests.rig.compiled import processor_class
from tests.rig.pio import PIO

_FLASH_SIZE = 0x200000
_NVM_SIZE = 0x1000
# Where the firmware's room ends and `nvm` starts, in a build without a radio and in one with it.
_PLAIN_END = 0xFF000
_RADIO_END = 0x180000

# Typical figures for the Pico's flash chip.
_ERASE_NANOS_PER_BYTE = 45e6 / 4096
_PROGRAM_NANOS_PER_BYTE = 0.4e6 / 256

_BKPT = 0xBE00
_IDLE = re.compile(rb"\xbf\xf3\x4f\x8f[\x30\x20]\xbf")  # DSB, then WFI or, from 10.3, WFE.
_SPARE_FLASH = FLASH_START_ADDRESS + 0xFF0000
_ROM_FUNCTION_TABLE = 0x14
_RING_OSCILLATOR = 0x40060
_RANDOM_BIT = 0x1C
_TIMER_LOW_WORD = 0x28


class Chip:
    """`noise` seeds the ring oscillator, from which `os.urandom` draws.

    Without `cache_misses`, flash is as quick as RAM.
    """

    def __init__(self, uf2, noise=0, cache_misses=True):
        self.rp2040 = mcu = processor_class()()
        mcu.counts_misses = cache_misses
        self.clock = mcu.clock
        self.core = mcu.core
        self.asleep_ms = 0.0
        self.woke_ms = 0.0
        self.erases = 0
        self.usb_started_ms = None  # CircuitPython's last step before it looks for code.py.
        self._traps = []
        self._deadline = self.clock.create_alarm(self.stop)
        mcu.logger = _Quiet()
        mcu.on_break = lambda number: self._traps[number]()
        mcu.load_bootrom(BOOTROM_B1)
        load_uf2(uf2, mcu)
        firmware = mcu.flash[:_RADIO_END].tobytes()
        has_radio = b"cyw43" in firmware
        end = _RADIO_END if has_radio else _PLAIN_END
        self.nvm = slice(end, end + _NVM_SIZE)  # This and the drive are parts of the flash.
        self.drive = slice(self.nvm.stop, _FLASH_SIZE)
        # DMA to the radio and to a MacroPad's lights ends at once. The radio reads as zeros, so
        # CircuitPython does without it. On other boards PIO is I2S, which must never move on.
        self.pio = PIO(mcu, at_once=has_radio or b"macropad" in firmware)
        mcu.qspi[1].set_input_value(True)  # BOOTSEL is not pressed.
        bits = random.Random(noise)
        mcu.peripherals[_RING_OSCILLATOR].read_uint32 = lambda offset: (
            bits.getrandbits(1) if offset == _RANDOM_BIT else 0xFFFFFFFF
        )
        self._model_flash()
        self._model_sleep()
        self._model_bus_resets()
        self._skip_safe_mode_wait()
        mcu.core.bl_taken = operator.is_  # Called at every BL; the default is a slower no-op.
        mcu.core.pc = FLASH_START_ADDRESS

    @property
    def ms(self):
        return self.clock.nanos / 1e6

    def run(self, ms):
        """Run for so long, or until a callback calls `stop`."""
        self._deadline.schedule(ms * 1e6)
        self.rp2040.run()
        self._deadline.cancel()

    def finish_sending(self):
        """Hold the processor until PIO has nothing left to send."""
        while self.pio.busy:
            self.clock.tick(self.clock.nanos_to_next_alarm)

    def stop(self):
        self.rp2040.stopped = True

    def wind_timer_on(self, ms):
        """Make the chip believe that it has been running for so much longer."""
        self.rp2040.timer._epoch_nanos -= ms * 1e6

    def trap(self, handler, address=None):
        """Call `handler` in place of the instruction at `address`, by default a spare one."""
        address = _SPARE_FLASH + 2 * len(self._traps) if address is None else address
        self.rp2040.write_uint16(address, _BKPT | len(self._traps))
        self._traps.append(handler)
        return address

    def jump(self, address):
        self.core.pc = address & ~1

    def _model_flash(self):
        """NOR flash behind the boot ROM's calls: erasing sets bits, programming clears them."""
        mcu = self.rp2040
        registers = self.core.registers

        def erase():
            at, count = registers[0], registers[1]
            mcu.flash[at : at + count] = b"\xff" * count
            mcu.flush_cache()
            self.erases += 1
            self.clock.tick(count * _ERASE_NANOS_PER_BYTE)
            self.jump(self.core.lr)

        def program():
            at, source, count = registers[0], registers[1], registers[2]
            for offset in range(count):
                mcu.flash[at + offset] &= mcu.read_uint8(source + offset)
            mcu.flush_cache()
            self.clock.tick(count * _PROGRAM_NANOS_PER_BYTE)
            self.jump(self.core.lr)

        table = mcu.bootrom.tobytes()[mcu.read_uint16(_ROM_FUNCTION_TABLE) :][:128]
        functions = dict(struct.iter_unpack("<2sH", table))
        self.trap(erase, functions[b"RE"] & ~1)
        self.trap(program, functions[b"RP"] & ~1)

    def _model_sleep(self):
        """Take over the wait: the library's never wakes if an interrupt is already pending."""
        core = self.core
        clock = self.clock
        firmware = self.rp2040.flash[: self.nvm.start].tobytes()
        address = FLASH_START_ADDRESS + _IDLE.search(firmware).start() + 4

        def wait():
            start = self.ms
            while not core.pending_interrupts & core.enabled_interrupts:
                if self.rp2040.stopped:
                    self.jump(address)
                    break
                clock.tick(clock.nanos_to_next_alarm)
                self.woke_ms = self.ms
            self.asleep_ms += self.ms - start

        self.trap(wait, address)

    def _model_bus_resets(self):
        """The library ignores RESETS, so an I2C bus that was given up would stay in use."""
        mcu = self.rp2040
        bits = (reset.RESET_I2C0, reset.RESET_I2C1, reset.RESET_SPI0, reset.RESET_SPI1)
        store = mcu.resets.write_uint32

        def write(offset, value):
            store(offset, value)
            for bit, block in zip(bits, mcu.i2c + mcu.spi, strict=True):
                if offset == reset.RESET and value & bit:
                    block.reset()

        mcu.resets.write_uint32 = write

    def _skip_safe_mode_wait(self):
        """CircuitPython spins for a second before it starts USB, so make time fly until then."""
        mcu = self.rp2040
        read = mcu.timer.read_uint32

        def hurried(offset):
            if mcu.usb_ctrl.read_uint32(usb.MAIN_CTRL) & usb.CONTROLLER_EN:
                del mcu.timer.read_uint32
                self.usb_started_ms = self.ms
            elif offset == _TIMER_LOW_WORD:
                self.clock.tick(200_000)
            return read(offset)

        mcu.timer.read_uint32 = hurried


class _Quiet:
    """The library warns at every access to a register that it does not model."""

    def debug(self, part, message):
        pass

    info = warning = debug

    def error(self, part, message):
        raise RuntimeError(f"{part}: {message}")
