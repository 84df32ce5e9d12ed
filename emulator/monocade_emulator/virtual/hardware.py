"""A board's keys, clock, buzzer and LED, in the shape that the firmware expects."""

from monocade.host import Storage
from monocade.input import WHEEL_RIGHT
from monocade_boards.board import Board
from monocade_boards.screens import BuiltIn
from monocade_emulator.virtual import displayio
from monocade_emulator.virtual.bus import Bus, Display
from monocade_emulator.virtual.displays import OwnDisplay, model_of
from monocade_emulator.virtual.inputs import VirtualPorts
from monocade_emulator.virtual.keys import KeyEvent, KeyQueue
from monocade_firmware import hardware
from monocade_firmware.inputs.mixer import Mixer
from monocade_firmware.loop import CLOCK_MASK

_FIRST_WRAP_MS = 65_536


class VirtualHardware:
    """Time passes only while the firmware sleeps, or when `ms` is moved by hand."""

    def __init__(
        self, board: Board, storage: Storage | None, seed: int, desktop: bool = False
    ) -> None:
        self.board = board
        self.storage = storage
        self.erases_on_write = self.short_of_memory = False
        self.seed = seed
        self.desktop = desktop
        self.bus = Bus(board.bus, model_of(board))
        self.displayio: object = displayio
        self.keys = KeyQueue()
        self.key_queue: hardware.KeyQueue = self.keys
        self.key_event: hardware.KeyEvent = KeyEvent()
        self.key_buttons = [1 << number for number in range(WHEEL_RIGHT.bit_length())]
        self.ms = 0
        self.tone = 0
        self.led = False
        self.lines: list[str] = []  # The serial console.
        self.crash: BaseException | None = None  # The last exception that a game raised.
        self.ports = VirtualPorts(board.inputs, lambda: self.ms)
        if board.inputs:
            self.mixer = Mixer(self, self.ports)

    def set_button(self, button: int, down: bool) -> None:
        if not self.ports.set_button(button, down):
            self.keys.put(KeyEvent(self.key_buttons.index(button), down))

    def ticks_ms(self) -> int:
        return (self.ms - _FIRST_WRAP_MS) & CLOCK_MASK

    def sleep(self, seconds: float) -> None:
        self.ms += round(seconds * 1000)

    def open_i2c(self) -> Bus | None:
        if not self.bus.pull_ups:
            return None
        self.bus.unlock()
        return self.bus

    def open_display(
        self, address: int | None, driver: str = "", offset: int = 0
    ) -> Display | OwnDisplay | None:
        if isinstance(self.board.bus, BuiltIn):
            return OwnDisplay(self.bus)
        if address is not None and not (self.bus.plugged and address == self.bus.address):
            return None
        return Display(self.bus, driver)

    def set_tone(self, hertz: int) -> None:
        self.tone = hertz if self.board.buzzer else 0

    def set_led(self, lit: bool) -> None:
        self.led = lit

    def restart(self) -> None:
        raise MemoryError("the computer has run out of memory")

    def log(self, line: str) -> None:
        self.lines.append(line)

    def log_crash(self, error: BaseException) -> None:
        self.crash = error
