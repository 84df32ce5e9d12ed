"""The tick loop: read the keys, tick the console, send what changed, and sleep."""

from __future__ import annotations

import gc

from monocade import TICK_MS
from monocade.display.drawing import Screen
from monocade.input import MAX_EVENTS
from monocade.shell.scene import draw_saving_mark
from monocade.shell.session import Session
from monocade.shell.shell import Shell
from monocade_firmware.clock import CLOCK_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.host import NewSession
    from monocade_firmware.hosts.host import Host
    from monocade_firmware.library import Library
    from monocade_firmware.panels.panel import Panel

MAX_CATCH_UP = 5
_LEAST_AFTER_A_LEAK = 35_000  # With less, the launcher might work, but no game would open.
_LONGEST_SLEEP_MS = 2 * TICK_MS
_RETRY_TURNS = 25


def most_ticks(frame_ms: int) -> int:
    """Return how many ticks one turn may make up, after a frame that took so long.

    That covers any frame, as long as the ticks themselves take at most three quarters of the time.
    Beyond that the game slows, and is still drawn.
    """
    return MAX_CATCH_UP + 4 * frame_ms // TICK_MS


class Loop:
    def __init__(self, host: Host, library: Library, new_session: NewSession = Session) -> None:
        self.host = host
        self.screen = Screen()
        saves = host.open_saves()
        library.release_game()  # With it goes any code that read an earlier release's saves.
        self.shell = Shell(library, saves, host.seed, host.desktop, new_session)
        self._library = library
        self.panel: Panel | None = None
        self._queue, self._event, self._buttons = host.open_keys(self.shell)
        self._hertz = 0
        self._sounded = host.ticks_ms()  # When the speaker was last advanced.
        self._turns = 0  # Of the wait between searches for a panel.
        self._ticks = 1  # To run in the next turn.
        self._frame_began = self._frame_ms = 0  # Of the last frame; its length only if it was late.
        try:
            self._connect()
        except BaseException:
            self._close()
            raise
        self._due = host.ticks_ms()  # When the first of them is due.

    def run(self) -> None:
        try:
            while True:
                try:
                    self.turn()
                except MemoryError as error:  # A game has left none for the firmware.
                    self.recover(error)
                    self.redraw()
        finally:
            self._close()

    def turn(self) -> None:
        """Run the ticks that are due, present once, and sleep until the next is."""
        shell = self.shell
        speaker = shell.speaker
        ticks = owed = self._ticks
        # Finding the panel, changing scene and saving are slow. Such a turn is `excused`: the ticks
        # that it misses are not made up afterwards.
        excused = not self.panel
        if excused:
            self._connect()
        if self._queue.get_into(self._event):
            self._read_keys()
        drawn = False
        if self.panel:
            try:
                shell.tick()
                while owed > 1 and not shell.new_scene:
                    owed -= 1
                    if speaker.busy:
                        self._sound()
                    shell.tick()
                drawn = shell.scene.changed
                if drawn:
                    excused = excused or shell.new_scene
                    if speaker.busy:
                        self._sound()
                    self._frame_began = self.host.ticks_ms()
                    shell.draw(self.screen)
            except BaseException as error:
                self.recover(error)
                drawn = excused = True
            if self.panel and not self.panel.present(shell, drawn):
                self._disconnect()
        else:
            shell.keys.next_tick()
        if shell.saves.due and shell.should_save():
            excused = True
            self._save()
        if excused and shell.deaf:
            shell.deaf = False
            self._drop_keys()
        if speaker.busy:
            self._sound()

        host = self.host
        now = host.ticks_ms()
        self._due = due = (self._due + ticks * TICK_MS) & CLOCK_MASK
        early = (due - now) & CLOCK_MASK
        if not 0 < early <= _LONGEST_SLEEP_MS:
            if drawn:
                self._frame_ms = 0 if excused else (now - self._frame_began) & CLOCK_MASK
            self._catch_up(now, 1 if excused else most_ticks(self._frame_ms))
            return
        self._ticks = 1
        self._frame_ms = 0
        host.sleep(early / 1000)

    def redraw(self) -> None:
        """Draw the scene afresh and bring the panel up to date, without a tick."""
        self.shell.redraw()
        self._draw()
        self._present()

    def recover(self, error: BaseException) -> None:
        """Give up on a game that raised an exception, and draw the page that says why."""
        if isinstance(error, KeyboardInterrupt) or type(error).__name__ == "ReloadException":
            raise error
        shell = self.shell
        shell.keys.next_tick()
        try:
            shell.leave()  # First, in case the error was a lack of memory.
            if isinstance(error, MemoryError):
                # Old words on the stack keep the game alive, so collect here, where it is short.
                # A second `try` in this function would leave such a word in its frame.
                gc.collect()
                if self._library.free() < _LEAST_AFTER_A_LEAK:
                    self.host.log_crash(error)
                    raise MemoryError
            self._report(error)
        except MemoryError:  # The game has put its data where nothing can release it.
            self.screen.clear()
            self.screen.text(b"The game used up all memory", 8, 24)
            self.screen.text(b"Restarting", 44, 34)
            self._present()
            self.host.set_tone(0)
            self.host.sleep(3)
            self.host.restart()

    def _report(self, error: BaseException) -> None:
        from monocade_firmware.crash import describe

        try:
            self.shell.fail(describe(error, self._library.is_game_file))
            self.shell.draw(self.screen)
            self._present()
        finally:  # The whole traceback is slow, so the player is told first.
            self.host.log_crash(error)

    def _sound(self) -> None:
        speaker = self.shell.speaker
        now = self.host.ticks_ms()
        passed = (now - self._sounded) & CLOCK_MASK
        if passed >= speaker.wait:
            self._sounded = now
            speaker.advance(passed)
            if speaker.frequency != self._hertz:
                self._hertz = speaker.frequency
                self.host.set_tone(self._hertz)

    def _save(self) -> None:
        if not self.shell.saves.will_erase():
            self._write_saves()
            return
        # The mark is taken off by copying. From here, a game's `draw` would go too deep.
        under = bytes(self.screen.back_pages[0])
        draw_saving_mark(self.screen)
        self._present()
        self._write_saves()
        self.screen.paste(under, 0, 0)
        self._present()

    def _write_saves(self) -> None:
        if self.panel:  # DMA cannot read a heap that is in PSRAM while flash is written.
            self.panel.settle()
        self.shell.save()

    def _present(self) -> None:
        if self.panel and not self.panel.present(self.shell):
            self._disconnect()

    def _draw(self) -> None:
        try:
            if self.shell.scene.changed:
                self.shell.draw(self.screen)
        except BaseException as error:
            self.recover(error)

    def _close(self) -> None:
        """Tidy up after Ctrl-C, a reload, or a fault of our own."""
        self.host.set_tone(0)
        if self.panel:
            self.panel.close()

    def _catch_up(self, now: int, most: int) -> None:
        owed = 1 + ((now - self._due) & CLOCK_MASK) // TICK_MS
        self._ticks = min(owed, most)
        if owed > self._ticks:
            self._due = (now - (self._ticks - 1) * TICK_MS) & CLOCK_MASK

    def _read_keys(self) -> None:
        """Apply the event that was just fetched, then as many queued ones as a tick can take."""
        keys = self.shell.keys
        if self._queue.overflowed:
            self._drop_keys()
            return
        event = self._event
        while True:
            button = self._buttons[event.key_number]
            if event.pressed:
                keys.press(button)
            else:
                keys.release(button)
            # A menu takes one press a tick, so that quick ones keep their order.
            in_menu = keys.pressed and self.shell.scene is not self.shell.play
            if in_menu or keys.count >= MAX_EVENTS // 2 or not self._queue.get_into(event):
                return

    def _drop_keys(self) -> None:
        """Forget what is queued. Buttons that are still down count again from their next press."""
        self._queue.clear()
        self.shell.keys.release_all()

    def _connect(self) -> None:
        """Ask the host for a panel now and then."""
        self._turns = (self._turns + 1) % _RETRY_TURNS
        if self._turns != 1:
            return
        self.panel = self.host.open_panel(self.screen, self._sound)
        if self.panel:
            self._library.release_bring_up()
            self._draw()
            self._present()
        else:
            self.shell.speaker.play(())

    def _disconnect(self) -> None:
        self.panel = None
        self._turns = 0
        shell = self.shell
        shell.speaker.play(())
        try:
            shell.pause()
            if shell.play:  # The player may unplug the board to fix the wire.
                shell.play.save()
        except BaseException as error:
            self.recover(error)
