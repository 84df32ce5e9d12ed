"""The emulator's host: a board's bus, keys, clock, buzzer and LED."""

from __future__ import annotations

from typing import TYPE_CHECKING

from monocade.host import Storage
from monocade.input import WHEEL_RIGHT
from monocade.shell.shell import Shell
from monocade.storage.log import Saves
from monocade_boards.board import I2C, Board
from monocade_emulator.virtual import displayio
from monocade_emulator.virtual.bus import Bus, Display
from monocade_emulator.virtual.displays import OwnDisplay, model_of
from monocade_emulator.virtual.inputs import VirtualPorts
from monocade_emulator.virtual.keys import KeyEvent, KeyQueue
from monocade_emulator.virtual.save_file import SaveFile
from monocade_emulator.virtual.shared_saves import SharedSaves
from monocade_firmware.clock import CLOCK_MASK
from monocade_firmware.hosts.board_host import BoardHost
from monocade_firmware.inputs.mixer import Mixer

if TYPE_CHECKING:
    from monocade_firmware.inputs.ports import Keys

# A buffer stands for a Pico's flash. A file, or nothing, gives the desktop's saves.
AnyStorage = Storage | SaveFile | None

_FIRST_WRAP_MS = 65_536


class VirtualHardware(BoardHost):
    """Time passes only while the firmware sleeps, or when `ms` is moved by hand."""

    def __init__(self, board: Board, storage: AnyStorage, seed: int, desktop: bool = False) -> None:
        self.board = board
        self.storage = storage
        self.short_of_memory = False
        self.seed = seed
        self.desktop = desktop
        self.bus = Bus(board.bus, model_of(board))
        self.displayio: object = displayio
        self.rp2pio: object = None
        self.keys = KeyQueue()
        self.key_buttons = [1 << number for number in range(WHEEL_RIGHT.bit_length())]
        self.ms = 0
        self.tone = 0
        self.led = False
        self.lines: list[str] = []  # The serial console.
        self.crash: BaseException | None = None  # The last exception that a game raised.
        self.ports = VirtualPorts(board.inputs, lambda: self.ms)

    def open_saves(self) -> Saves:
        if self.storage is None or isinstance(self.storage, SaveFile):
            return SharedSaves(self.storage)
        return Saves(self.storage)

    def open_keys(self, shell: Shell) -> Keys:
        keys = self.keys, KeyEvent(), self.key_buttons
        return Mixer(self, self.ports, keys, shell).keys() if self.board.inputs else keys

    def set_button(self, button: int, down: bool) -> None:
        if not self.ports.set_button(button, down):
            self.keys.put(KeyEvent(self.key_buttons.index(button), down))

    def ticks_ms(self) -> int:
        return (self.ms - _FIRST_WRAP_MS) & CLOCK_MASK

    def sleep(self, seconds: float) -> None:
        self.ms += round(seconds * 1000)

    def open_i2c(self, for_pio: bool = False) -> Bus | None:
        if not self.bus.pull_ups:
            return None
        self.bus.unlock()
        return self.bus

    def take_i2c_pins(self) -> tuple[str, str]:
        assert isinstance(self.board.bus, I2C)
        return self.board.bus.sda, self.board.bus.scl

    def open_display(self, driver: str, first_column: int, address: int = 0) -> Display | None:
        if address and not (self.bus.plugged and address == self.bus.address):
            return None
        return Display(self.bus, driver)

    def board_display(self) -> OwnDisplay:
        return OwnDisplay(self.bus)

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
