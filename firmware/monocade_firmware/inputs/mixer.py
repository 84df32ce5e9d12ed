"""One queue of key events from plain pins and all the parts in a board's `inputs`."""

from __future__ import annotations

from monocade.input import BUTTONS, MENU, B
from monocade_boards.inputs import Ladder, Matrix, ShiftRegister, Stick
from monocade_firmware.clock import CLOCK_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.host import AnalogPin
    from monocade.shell.shell import Shell
    from monocade_firmware.inputs.ports import AnalogReader, InputHost, InputPorts, KeyQueue, Keys

_PAUSE_HOLD_MS = 2000
_POLL_MS = 4  # The least time between analog readings, as the loop asks again after each event.
_SLOW_FRAME_MS = 30
_SETTLING_MS = 16


def key_names(part: Matrix | ShiftRegister) -> list[str]:
    """Return the button's name, or ".", for each of `keypad`'s key numbers."""
    return (part.keys if isinstance(part, ShiftRegister) else " ".join(part.keys)).split()


class Scanner:
    """The keys that `keypad` watches in the background. Several may be the same button."""

    def __init__(self, queue: KeyQueue, buttons: list[int]) -> None:
        self.queue = queue
        self.held = 0
        self.value = 0  # For the hardware test: the place of the last key pressed, from 1.
        self._buttons = buttons
        self._down = [0] * len(buttons)

    def take(self, number: int, pressed: bool) -> None:
        self._down[number] = self._buttons[number] if pressed else 0
        if pressed:
            self.value = number + 1
        held = 0
        for button in self._down:
            held |= button
        self.held = held

    def clear(self) -> None:
        self.queue.clear()
        self.held = 0
        for number in range(len(self._down)):
            self._down[number] = 0


class Mixer:
    """It is a key queue and its event, and what the shell's menus show of a board's `inputs`.

    A button is down while any part holds it. `_held` is the buttons that are down, and `_told`
    those that the loop has been told are down.
    """

    key_number = 0
    pressed = False

    def __init__(self, host: InputHost, ports: InputPorts, pins: Keys, shell: Shell) -> None:
        self._host = host
        self._shell = shell
        queue, self._event, buttons = pins
        self._scanners = [Scanner(queue, buttons)]
        self._readers: list[AnalogReader] = []
        self._has_menu = "menu" in host.board.buttons
        # True if a part has no buttons yet, which opens the hardware test.
        self._unmeasured = False
        self.gauges: list[tuple[str, AnalogPin]] = []
        for part in host.board.inputs:
            self._add(part, ports)
        self._held = self._told = 0
        self._polled = self._changed = host.ticks_ms()
        self._buttons = sorted(set(buttons) | set(BUTTONS.values()))
        # A stick, a ladder or a pad's rocker cannot press Up and Down together.
        self.pause_help = ("Menu", "Pause") if self._has_menu else ("Only B", "Hold 2 s to pause")
        shell.inputs = self
        if self._unmeasured:
            shell.go("hardware_test", shell.scene)

    def keys(self) -> Keys:
        return self, self, self._buttons

    @property
    def overflowed(self) -> bool:
        for scanner in self._scanners:
            if scanner.queue.overflowed:
                return True
        return False

    def get_into(self, event: Any) -> bool:
        if self._held == self._told:
            self._look()
            if self._held == self._told:
                return False
        change = self._held ^ self._told
        change = change & self._told or change  # Releases come first.
        button = change & -change
        self._told ^= button
        event.key_number = self._buttons.index(button)
        event.pressed = self._told & button != 0
        if button == MENU and event.pressed:
            # If a long press of B made this MENU, no part will release it, so do that now.
            self._mix()
        return True

    def clear(self) -> None:
        for scanner in self._scanners:
            scanner.clear()
        self._mix()
        self._told = self._held

    def _add(self, part: Stick | Ladder | Matrix | ShiftRegister, ports: InputPorts) -> None:
        if isinstance(part, Stick):
            from monocade_firmware.inputs.stick import StickReader

            self._readers.append(StickReader(part, ports, self._host.log))
        elif isinstance(part, Ladder):
            from monocade_firmware.inputs.ladder import LadderReader

            self._readers.append(LadderReader(part, ports))
            self._has_menu |= "menu" in part.levels
            self._unmeasured |= not part.levels
        else:
            buttons = [BUTTONS.get(name, 0) for name in key_names(part)]
            scanner = Scanner(ports.open_scanner(part), buttons)
            self._scanners.append(scanner)
            self.gauges.append(("Key" if isinstance(part, Matrix) else "Bit", scanner))
            self._has_menu |= MENU in buttons
            self._unmeasured |= not any(buttons)
            return
        self.gauges += self._readers[-1].gauges

    def _look(self) -> None:
        """Update `_held`: from key events until one changes it, or else from the analog parts."""
        event = self._event
        for scanner in self._scanners:
            while scanner.queue.get_into(event):
                scanner.take(event.key_number, event.pressed)
                self._mix()
                if self._held != self._told:
                    return
        now = self._host.ticks_ms()
        ms = (now - self._polled) & CLOCK_MASK
        if ms < _POLL_MS:
            return
        self._polled = now
        for reader in self._readers:
            if reader.poll(ms):
                self._mix()
            elif ms >= _SLOW_FRAME_MS and reader.settling:
                # Frames are slow, and a tap would be over by the next one, so wait here for the
                # reading to settle.
                self._host.sleep(_SETTLING_MS / 1000)
                self._polled = self._host.ticks_ms()
                if reader.poll(_SETTLING_MS):
                    self._mix()
        if self._held == B and not self._has_menu:
            if self._shell.scene is not self._shell.play:
                self._changed = self._polled
            elif (self._polled - self._changed) & CLOCK_MASK >= _PAUSE_HOLD_MS:
                self._held |= MENU

    def _mix(self) -> None:
        held = 0
        for scanner in self._scanners:
            held |= scanner.held
        for reader in self._readers:
            held |= reader.held
        if held != self._held:
            self._held = held
            self._changed = self._polled
