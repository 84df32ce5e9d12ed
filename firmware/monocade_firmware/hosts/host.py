"""What the loop needs of whatever it runs on. A board never imports these types."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from monocade.display.framebuffer import Framebuffer
    from monocade.shell.shell import Shell
    from monocade.storage.log import Saves
    from monocade_firmware.inputs.ports import Keys
    from monocade_firmware.panels.panel import Panel
else:
    Protocol = object


class Host(Protocol):
    """It gives the loop a panel, keys, a clock, storage and a tone."""

    desktop: bool  # There is a mouse, and a keyboard with two pads on it.
    seed: int

    def open_saves(self) -> Saves:
        """The loop calls it once."""

    def open_panel(self, screen: Framebuffer, tend_sound: Callable[[], None]) -> Panel | None:
        """Return a panel that shows the screen, or None to be asked again a little later."""

    def open_keys(self, shell: Shell) -> Keys:
        """The loop calls it once, before anything is drawn."""

    @property
    def ticks_ms(self) -> Callable[[], int]:
        """Return the time, which wraps at `CLOCK_MASK`."""

    @property
    def sleep(self) -> Callable[[float], None]:
        """Wait for so many seconds. A host that cannot wait puts off the next turn instead."""

    def set_tone(self, hertz: int) -> None:
        """Sound a square wave until the next call. 0 is silence."""

    def log_crash(self, error: BaseException) -> None:
        """Tell a game's author of its exception. The player has been told already."""

    @property
    def restart(self) -> Callable[[], None]:
        """Start the program again, with a fresh heap."""
