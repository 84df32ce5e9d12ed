"""Random buttons on a simulated board with little heap, which runs by its own clock.

The emulator cannot run beside it, as it would accept games that this board must refuse.
"""

import ast
from collections import Counter
from types import SimpleNamespace

from rp2040py.memory_map import RAM_START_ADDRESS

from monocade import TICK_MS
from monocade.display.pixels import SIZE
from monocade.input import BUTTONS
from monocade.menus.launcher import DEMO_TICKS
from tests.modes import DEMO, MODES, STARTS, game_for, mode_of
from tests.monkey import Monkey
from tests.rig.device import Device, with_heap, with_probe

SESSION_MS = 6000
_DEMO_MS = 4000  # Without a press, which would end it.
_PROBE_BYTES = 2000  # Of heap, which a player's board does not spend.
_NAMES = {button: name for name, button in BUTTONS.items()}
_NO_MOUSE = SimpleNamespace(point=lambda x, y: None)
_BYTEARRAY_ITEMS = 12  # Where CircuitPython's object has the address of its bytes.
# The board prints each change of scene.
_WATCH = """
def show(scene, show=shell.show):
    show(scene)
    scene = shell.scene
    if scene is shell.play:
        print("shows", repr(scene.session.name), ",", scene.session.game.choices)
    elif type(scene).__name__ == "Message":
        print("shows", repr("Message: " + scene.heading), ",", None)
    else:
        print("shows", repr(type(scene).__name__), ",", None)
shell.show = show
id(loop.screen.back)
"""


class Soak:
    """`visits` counts ticks by the mode or menu on show. A crash or a stale panel raises."""

    def __init__(self, build, board, free, seed):
        files = with_heap(with_probe(build.flashed()), free + _PROBE_BYTES)
        self.device = device = Device(build, board, files, noise=seed)
        self.visits = Counter()
        self._monkey = Monkey(seed)
        self._place = "Launcher"
        self._where = f"seed {seed}"
        device.turn()
        mcu = device.chip.rp2040
        start = mcu.read_uint32(device.ask(_WATCH) + _BYTEARRAY_ITEMS) - RAM_START_ADDRESS
        self._back = mcu.sram[start : start + SIZE]

    def session(self, number):
        """Play from one of `STARTS`. Every other time round, a game has random options."""
        rounds, place = divmod(number, len(STARTS))
        start = STARTS[place]
        end = self.device.chip.ms + SESSION_MS
        for name in self.device.board.buttons:
            self.device.set_button(name, False)
        self._run(self.device.chip.ms + 100)
        self._ask_shell("home")
        if start in MODES:
            name, choices = game_for(start, self._monkey if rounds % 2 else None)
            self._ask_shell("open", name)
            self._ask_shell("try_start", name, choices)
        elif start == DEMO:
            self.device.ask(f"shell.idle = {DEMO_TICKS}")
            self._run(self.device.chip.ms + _DEMO_MS)
        self._run(end, self._monkey)

    def _ask_shell(self, method, *arguments):
        """Have the loop call it, as it does for a menu."""
        self.device.ask(f"shell.{method}(*{arguments!r})")
        self._turn()

    def _run(self, end_ms, monkey=None):
        while self.device.chip.ms < end_ms:
            if monkey:
                monkey.act(_NO_MOUSE, self._set_button)
            self._turn()

    def _set_button(self, button, down):
        if _NAMES.get(button) in self.device.board.buttons:
            self.device.set_button(_NAMES[button], down)

    def _turn(self):
        device = self.device
        began = device.chip.ms
        device.turn()
        self.visits[self._place] += (device.chip.ms - began) / TICK_MS
        while shown := device.serial.take(r"shows (.*)\n"):
            name, choices = ast.literal_eval(shown[1])
            self._place = mode_of(name, choices) if choices else name
            assert "crashed" not in name, self._fault("the crash page")
        assert "Traceback" not in device.serial.text, self._fault("an exception")
        if not device.chip.pio.busy:
            assert device.panel.controller.picture() == self._back, self._fault("a stale panel")

    def _fault(self, what):
        self.device.chip.run(100)  # For USB to deliver the rest of a traceback.
        when = f"{self.device.chip.ms / 1000:.1f} s, after {self._place}"
        return f"{self._where}: {what} at {when}\n{self.device.serial.text}"
