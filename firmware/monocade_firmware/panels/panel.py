"""What the loop shows its frames on."""

from __future__ import annotations

from monocade.shell.shell import ASLEEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade.shell.shell import Shell
    from monocade_firmware.panels.background_link import BackgroundLink
    from monocade_firmware.panels.ports import DisplayBus

_CHECK_TURNS = 25


class PanelMissingError(Exception):
    """No panel answers, or none that will do. The text says what to check."""


def by_driver(bus: DisplayBus, command: bytes) -> None:
    """Send a byte at a time, because on SPI displayio would send the arguments as pixels."""
    for byte in command:
        bus.send(byte, b"")


class Panel:
    """The loop calls `present`, `settle` and `close`. The rest are for a subclass to fill in.

    `send(start, end)` shows those bytes of `screen.back`, which lie within one page. A frame can
    take longer than a short note, so `tend_sound` is called between spans. A panel starts asleep,
    with unknown contents. Whatever finds that it has been lost raises OSError.
    """

    _background: BackgroundLink | None = None  # Where `send` only queues a span.
    _send_changes: Callable[[bytearray, bytearray], None] | None = None  # If it needs no spans.

    def __init__(
        self,
        screen: Framebuffer,
        send: Callable[[int, int], None],
        tend_sound: Callable[[], None],
        takes_pages: bool = False,
    ) -> None:
        self.light = ASLEEP
        self._screen = screen
        self._send = send
        self._tend_sound = tend_sound
        self._send_and_tend = self._send_then_tend  # Made once, as a bound method is an allocation.
        self._takes_pages = takes_pages  # A span may also be several whole pages.
        self._filled = False
        self._turns = 0  # Since the last check.

    def present(self, shell: Shell, drawn: bool = True) -> bool:
        """Show what has been `drawn`, at the shell's light. Return False if the panel is lost."""
        background = self._background
        try:
            # A check waits a while for a turn in which the bus is free.
            self._turns = turns = self._turns + 1
            if drawn or not self._filled:
                if turns >= 2 * _CHECK_TURNS:
                    self._turns = 0
                    self.check()
                if not self._filled:
                    self._screen.present_all(self._send)
                    self._filled = True
                    self._end_frame()
                elif self._send_changes and self._screen.drawn:
                    self._screen.present_whole(self._send_changes)
                else:
                    # Only added games send several pages at once. An SH1106 cannot take that, and
                    # must still show the menus if it was flashed as an SSD1306.
                    tends = shell.speaker.busy and not background
                    send = self._send_and_tend if tends else self._send
                    self._screen.present(send, self._takes_pages and shell.scene.is_added)
                    self._end_frame()
                if background:
                    background.start()
            elif background and background.sending and background.is_busy():
                pass
            elif turns >= _CHECK_TURNS:
                self._turns = 0
                self.check()
            if shell.light != self.light:
                self.set_light(shell.light)
        except OSError:
            self._abandon()
            return False
        return True

    def settle(self) -> None:
        """Return once the last frame is on the glass."""
        if self._background:
            self._background.wait()

    def close(self) -> None:
        """Leave the panel lit, and fit to show whatever comes after the console."""

    def _end_frame(self) -> None:
        """Send whatever `send` has held back."""

    def set_light(self, light: int) -> None:
        self.light = light

    def check(self) -> None:
        """Raise OSError if the panel has been lost."""

    def _abandon(self) -> None:
        """Let go of what a lost panel holds."""

    def _send_then_tend(self, start: int, end: int) -> None:
        self._send(start, end)
        self._tend_sound()
