"""The host on a real board. Only it and its two other modules import CircuitPython's hardware."""

from __future__ import annotations

import random
import sys
import time

import board as pins
import busio
import digitalio
import displayio
import keypad
import microcontroller
import supervisor

from monocade.input import BUTTONS
from monocade.storage.log import Saves
from monocade_boards.board import I2C, SPI
from monocade_firmware.hosts.board_host import BoardHost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.host import Storage
    from monocade.shell.shell import Shell
    from monocade_boards.board import Board
    from monocade_firmware.inputs.ports import Keys
    from monocade_firmware.panels.ports import I2CBus

SCAN_INTERVAL = 0.003  # In seconds.
SCANS_TO_AGREE = 2
_OLDEST_FOR_PIO = (9, 2, 9)  # Earlier ones lack open-drain side-set, or misplace programs.


def _pin(name: str | None) -> Any:
    return getattr(pins, name) if name else None


def output_pin(name: str | None, value: bool = False) -> digitalio.DigitalInOut | None:
    if not name:
        return None
    output = digitalio.DigitalInOut(_pin(name))
    output.switch_to_output(value)
    return output


def _pulled_up(name: str) -> bool:
    line = digitalio.DigitalInOut(_pin(name))
    line.pull = digitalio.Pull.DOWN  # Discharge it first, as a loose wire keeps its last level.
    line.pull = None
    high = line.value
    line.deinit()
    return high


def _rp2pio() -> Any:
    try:
        import rp2pio
    except ImportError:
        return None
    return rp2pio if sys.implementation.version >= _OLDEST_FOR_PIO else None


class CircuitPython(BoardHost):
    desktop = False

    def __init__(self, board: Board) -> None:
        if isinstance(board.bus, (I2C, SPI)):  # A display outlives a reload, and keeps its pins.
            displayio.release_displays()
        self.displayio: Any = displayio
        self.board = board
        self._chip = getattr(sys, "platform", "")  # STM32 builds, for one, do not have it.
        self.rp2pio: Any = _rp2pio()
        self.short_of_memory = "SAMD51" in self._chip
        # `random` seeds itself from the chip's noise, or from the clock where there is no source.
        self.seed = random.getrandbits(30)
        self.ticks_ms = supervisor.ticks_ms
        self.sleep = time.sleep
        self.restart = supervisor.reload
        self._buzzer = self._tones = None
        if isinstance(board.buzzer, str):
            import pwmio

            self._buzzer = pwmio.PWMOut(_pin(board.buzzer), frequency=440, variable_frequency=True)
        elif board.buzzer:
            from monocade_firmware.hosts.circuitpython_sound import SampledTones

            self._tones = SampledTones(board.buzzer)
        self._amplifier = output_pin(board.buzzer_enable)
        self._led: digitalio.DigitalInOut | None = None
        self._bus: Any = None
        self._reset: digitalio.DigitalInOut | None = None

    def open_saves(self) -> Saves:
        storage: Storage | None = microcontroller.nvm
        if "nRF" in self._chip and storage and len(storage) >= 8192:
            from monocade_firmware.hosts.banks import Banks

            storage = Banks(storage)
        return Saves(storage, always_erases=self._chip not in ("RP2040", "RP2350"))

    def open_keys(self, shell: Shell) -> Keys:
        buttons = self.board.buttons
        self._scanner = keypad.Keys(
            [_pin(name) for name in buttons.values()],
            value_when_pressed=self.board.pressed_high,
            interval=SCAN_INTERVAL,
            debounce_threshold=SCANS_TO_AGREE,
        )
        keys = self._scanner.events, keypad.Event(), [BUTTONS[name] for name in buttons]
        if not self.board.inputs:
            return keys
        from monocade_firmware.hosts.circuitpython_inputs import mix_inputs

        return mix_inputs(self, keys, shell)

    def open_i2c(self, for_pio: bool = False) -> I2CBus | None:
        wiring = self.board.bus
        assert isinstance(wiring, I2C)
        self._release_bus()
        if self._reset:
            self._reset.deinit()
        # displayio would let the panel's reset line float when it gives up the bus.
        self._reset = output_pin(wiring.reset) if for_pio else None
        if self._reset:
            self._reset.value = True
        scl, sda = _pin(wiring.scl), _pin(wiring.sda)
        try:
            self._bus = busio.I2C(scl, sda, frequency=wiring.frequency)
        except RuntimeError:
            # This has several causes, and its text depends on the language, so test the lines.
            if not (_pulled_up(wiring.scl) and _pulled_up(wiring.sda)):
                return None
            # The wire may have been mended just now. Any other cause raises its error again.
            self._bus = busio.I2C(scl, sda, frequency=wiring.frequency)
        i2c: I2CBus = self._bus
        return i2c

    def take_i2c_pins(self) -> tuple[Any, Any]:
        wiring = self.board.bus
        assert isinstance(wiring, I2C)
        self._release_bus()
        return _pin(wiring.sda), _pin(wiring.scl)

    def open_display(self, driver: str, first_column: int, address: int = 0) -> Any:
        wiring = self.board.bus
        bus: Any
        if isinstance(wiring, I2C):
            from i2cdisplaybus import I2CDisplayBus

            reset = None if self._reset else _pin(wiring.reset)
            # If the pin is in use, raise ValueError here. Below, it would be taken for a missing
            # panel.
            if reset:
                digitalio.DigitalInOut(reset).deinit()
            try:
                bus = I2CDisplayBus(self._bus, device_address=address, reset=reset)
            except (ValueError, OSError):  # No answer, or a clock line that is held low.
                # After the OSError, displayio's only bus slot stays taken.
                displayio.release_displays()
                return None
        else:
            from fourwire import FourWire

            assert isinstance(wiring, SPI)
            self._release_bus()
            self._bus = busio.SPI(_pin(wiring.sck), _pin(wiring.mosi))
            bus = FourWire(
                self._bus,
                command=_pin(wiring.dc),
                chip_select=_pin(wiring.cs),
                reset=_pin(wiring.reset),
                baudrate=wiring.frequency,
            )
        kind = getattr(__import__(driver), driver.split("_")[-1].upper())
        sys.modules.pop(driver)  # Its work is done once the panel is up.
        more = {"colstart": first_column} if first_column else {}  # Not every driver takes it.
        display = kind(bus, width=128, height=64, auto_refresh=False, **more)
        display.root_group = None
        return display

    def board_display(self) -> Any:
        return getattr(pins, "DISPLAY", None)

    def set_tone(self, hertz: int) -> None:
        if self._buzzer:
            if hertz:
                self._buzzer.frequency = hertz
            # An ESP32 forgets the duty cycle when the frequency changes, hence this order.
            self._buzzer.duty_cycle = 0x8000 if hertz else 0
        elif self._tones:
            self._tones.play(hertz)
        if self._amplifier:
            self._amplifier.value = hertz > 0

    def set_led(self, lit: bool) -> None:
        if lit and not self._led:
            try:
                self._led = output_pin("LED")
            except (AttributeError, ValueError):  # There is none, or the wiring uses its pin.
                return
        if self._led:
            self._led.value = lit

    def log(self, line: str) -> None:
        print(line)

    def log_crash(self, error: BaseException) -> None:
        from monocade_firmware.crash import trace

        print(trace(error), end="")

    def _release_bus(self) -> None:
        displayio.release_displays()
        if self._bus:
            self._bus.deinit()
            self._bus = None
