"""A simulated board and the emulator side by side, given the same presses at the same ticks."""

from contextlib import contextmanager

from monocade import TICK_MS
from monocade.input import BUTTONS
from monocade.storage.choices import choose
from monocade.storage.log import CAPACITY
from monocade.storage.records import ERASED
from monocade_boards.inputs import Stick
from monocade_emulator.machine.library import DesktopLibrary
from monocade_emulator.machine.machine import Machine, text_art
from monocade_firmware.inputs.stick import SPRING_MS
from monocade_tools.check.checked_game import CheckedGame
from tests.rig.device import Device, with_probe

_OPPOSITES = {"up": "down", "down": "up", "left": "right", "right": "left"}


class Twin:
    """Every tick checks that the two panels agree. The emulator's state stands for the board's.

    `games` are the paths that `files` were flashed with.
    """

    def __init__(self, build, board, files, games=(), nvm=None, noise=0):
        self.device = Device(build, board, with_probe(files), nvm, noise, lockstep=True)
        self.device.turn()
        self.seed = self.device.ask("loop.host.seed")
        self.storage = bytearray(nvm or ERASED * CAPACITY)
        library = DesktopLibrary()
        for game in games:
            library.add(CheckedGame(game))
        self.machine = Machine(board, library, self.storage, self.seed)
        self.shell = self.machine.shell
        self._has_stick = any(isinstance(part, Stick) for part in board.inputs)
        self._pushed = {}  # The tick at which each direction was last let go.
        self._crash_expected = False
        self._names = {"shell": self.shell, "loop": self.machine.loop}
        self.machine.tick()
        self._compare()

    @property
    def game(self):
        return self.machine.game

    def tick(self):
        """Advance both by one tick, and return what the board did in it."""
        turn = self.device.turn()
        self.machine.tick()
        self._compare()
        return turn

    def wait(self, ticks):
        return [self.tick() for _ in range(ticks)]

    def until(self, condition, limit=3000):
        turns = []
        while not condition():
            assert len(turns) < limit, f"still waiting after {limit} ticks"
            turns.append(self.tick())
        return turns

    def set_button(self, name, down):
        self.device.set_button(name, down)
        self.machine.set_button(BUTTONS[name], down)

    def set_level(self, pin, level):
        """Put a reading on an analog pin, or with None give it back to `set_button`."""
        for pins in (self.device.parts.analog, self.machine.hardware.ports.analog):
            pins[pin].forced = level

    def press(self, names, ticks=1):
        """Press each button named, such as "down a": `ticks` down, then one tick up."""
        turns = []
        for name in names.split():
            if self._has_stick and name in _OPPOSITES:  # One soon after the other is its spring.
                ready = self._pushed.get(_OPPOSITES[name], 0) + SPRING_MS // TICK_MS + 2
                turns += self.wait(ready - self.machine.ticks)
                self._pushed[name] = self.machine.ticks + ticks
            self.set_button(name, True)
            turns += self.wait(ticks)
            self.set_button(name, False)
            turns += self.wait(1)
        return turns

    def select(self, label):
        """Move to a row of the menu on show."""
        menu = self.shell.scene
        steps = [row.label for row in menu.rows].index(label) - menu.selected
        self.step(steps, len(menu.rows), "down", "up")

    def step(self, steps, ring, onward, back):
        """Move so many places in a ring of rows or values, the shorter way round."""
        steps %= ring
        self.press(f"{onward} " * steps if 2 * steps <= ring else f"{back} " * (ring - steps))

    def choose(self, label):
        self.select(label)
        return self.press("a")

    def run(self, code):
        """Run statements on both, between two ticks."""
        self.device.ask(code + "\nNone")
        exec(code, self._names)

    @contextmanager
    def own_clock(self):
        """Let the board run alone in real time. Follow it with `start` or `home`."""
        self.device.lockstep = False
        self.device.wait(30)
        yield self.device
        self.device.wait(30)
        self.device.lockstep = True
        self.device.wait(30)
        self.run("shell.random = type(shell.random)(1)")  # Its games took seeds.

    @contextmanager
    def crashing(self):
        """Let a game raise an exception without failing the test."""
        self._crash_expected = True
        yield
        self._crash_expected = False
        self.machine.hardware.crash = None

    def home(self):
        self.run("shell.home()\nshell.idle = 0")
        self.tick()

    def open(self, title):
        """Go from the launcher to a game's setup screen."""
        self.home()
        self.choose(title)

    def start(self, name, seed=1, **options):
        """Start a game without its menus. The one in progress is not loaded again."""
        again = self.shell.play and self.shell.play.session.name == name
        parts = f"shell.stop()\nshell.library.release_parts(shell.library.load({name!r}))"
        self.run(parts if again else "shell.leave()")
        texts = {option: str(value) for option, value in options.items()}
        choices = choose(self.shell.library.load(name).options, texts)
        self.run(f"shell.start({name!r}, {choices!r}, {seed})")
        self.tick()

    def _compare(self):
        __tracebackhide__ = True
        crash = self.machine.hardware.crash
        if crash and not self._crash_expected:
            self.machine.hardware.crash = None
            raise crash
        board, emulator = self.device.panel.controller, self.machine.controller
        if board.lit != emulator.lit or (board.lit and board.picture() != emulator.picture()):
            rows = zip(text_art(board.picture()), text_art(emulator.picture()), strict=True)
            raise AssertionError(
                f"at tick {self.machine.ticks} the board (left, lit: {board.lit}) and the "
                f"emulator (right, lit: {emulator.lit}) differ:\n"
                + "\n".join(map("   ".join, rows))
                + f"\n{self.device.serial.text}"
            )
        assert not board.lit or board.contrast == emulator.contrast
