"""The tick loop: read the keys, tick the console, send what changed, and sleep."""

from __future__ import annotations

from monocade import TICK_MS
from monocade.input import MAX_EVENTS
from monocade.screen import Screen
from monocade.shell.console import Console
from monocade_firmware.panel import Panel, PanelMissingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.host import GameSource
    from monocade_firmware.hardware import Hardware

MAX_CATCH_UP = 5
CLOCK_MASK = (1 << 29) - 1
_LONGEST_SLEEP_MS = 2 * TICK_MS
_PING_TURNS = 25
_RETRY_TURNS = 25


class Loop:
    def __init__(self, hardware: Hardware, library: GameSource) -> None:
        self.hardware = hardware
        self.screen = Screen()
        self.console = Console(library, hardware.seed)
        self.panel: Panel | None = None
        self._queue = hardware.key_queue
        self._event = hardware.key_event
        self._hertz = 0
        self._turns = 0  # Since the panel was last checked, or looked for.
        self._complaint = ""
        self._ticks = 1  # To run in the next turn.
        try:
            self._connect()
            self.console.warm_up(hardware.storage)
        except BaseException:
            self._close()
            raise
        self._due = hardware.ticks_ms()  # When the first of them is due.

    def run(self) -> None:
        try:
            while True:
                self.turn()
        finally:
            self._close()

    def turn(self) -> None:
        """Run the ticks that are due, present once, and sleep until the next is."""
        console = self.console
        hardware = self.hardware
        panel = self.panel or self._connect()
        ticks = owed = self._ticks
        if self._queue.get_into(self._event):
            self._read_keys()
        if panel:
            try:
                console.tick()
                while owed > 1 and not console.loaded:
                    owed -= 1
                    console.tick()
                drawn = console.scene.changed
                if drawn:
                    console.draw(self.screen)
            except (Exception, SystemExit) as error:
                self._recover(error)
                drawn = True
            try:
                if drawn:
                    self.screen.present(panel.send)
                self._turns = turns = self._turns + 1
                if turns >= _PING_TURNS and not (drawn and turns < 2 * _PING_TURNS):
                    self._turns = 0
                    panel.check()
                if console.light != panel.light:
                    panel.set_light(console.light)
            except OSError:
                self._disconnect(panel)
        else:
            console.keys.next_tick()
        if console.speaker.frequency != self._hertz:
            self._hertz = console.speaker.frequency
            hardware.set_tone(self._hertz)

        now = hardware.ticks_ms()
        self._due = due = (self._due + ticks * TICK_MS) & CLOCK_MASK
        early = (due - now) & CLOCK_MASK
        if not 0 < early <= _LONGEST_SLEEP_MS:
            self._catch_up(now)
            return
        if ticks > 1 or console.loaded:  # Rarely, and a test costs less than a store.
            self._ticks = 1
            console.loaded = False
        hardware.sleep(early / 1000)

    def _close(self) -> None:
        """Tidy up after Ctrl-C, a reload, or a fault of our own."""
        self.hardware.set_tone(0)
        if self.panel:
            self.panel.close()

    def _catch_up(self, now: int) -> None:
        owed = 1 + ((now - self._due) & CLOCK_MASK) // TICK_MS
        self._ticks = 1 if self.console.loaded else min(owed, MAX_CATCH_UP)
        self.console.loaded = False
        if owed > self._ticks:
            self._due = (now - (self._ticks - 1) * TICK_MS) & CLOCK_MASK

    def _read_keys(self) -> None:
        """Take the event that has been fetched, and those behind it that one tick can hold."""
        keys = self.console.keys
        event = self._event
        if self._queue.overflowed:
            # Releases may be lost. Buttons that are still down count again from their next press.
            self._queue.clear()
            keys.release_all()
            return
        while True:
            button = self.hardware.key_buttons[event.key_number]
            if event.pressed:
                keys.press(button)
            else:
                keys.release(button)
            # A menu takes one press a tick, so that those made during a load keep their order.
            in_menu = keys.pressed and self.console.scene is not self.console.play
            if in_menu or keys.count >= MAX_EVENTS // 2 or not self._queue.get_into(event):
                return

    def _recover(self, error: BaseException) -> None:
        console = self.console
        console.keys.next_tick()
        console.leave()  # First, in case the error was a lack of memory.
        from monocade_firmware.crash import describe

        self.hardware.log_crash(error)
        console.fail(describe(error))
        console.draw(self.screen)

    def _connect(self) -> Panel | None:
        """Look for the panel now and then, blinking the LED while it is missing."""
        self._turns = (self._turns + 1) % (2 * _RETRY_TURNS)
        if self._turns % _RETRY_TURNS != 1:
            return None
        console = self.console
        console.loaded = True
        try:
            panel = Panel(self.hardware, self.screen)
        except PanelMissingError as error:
            console.speaker.play(())
            self.hardware.set_led(self._turns == 1)
            if str(error) != self._complaint:
                self._complaint = str(error)
                self.hardware.log(self._complaint)
            return None
        self.hardware.set_led(False)
        self._complaint = ""
        try:
            if console.scene.changed:
                console.draw(self.screen)
        except Exception as error:
            self._recover(error)
        self.panel = panel
        try:
            panel.check()
            self.screen.present_all(panel.send)
            panel.set_light(console.light)
            panel.check()
        except OSError:
            self._disconnect(panel)
            return None
        return panel

    def _disconnect(self, panel: Panel) -> None:
        panel.link.release()
        self.panel = None
        self._turns = 0
        console = self.console
        console.speaker.play(())
        try:
            console.pause()
            if console.play:  # Whoever mends the wire may well pull the plug first.
                console.play.save()
        except Exception as error:
            self._recover(error)
