"""A whole emulated console: the real firmware on virtual hardware, stepped a tick at a time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from monocade.display.pixels import HEIGHT, SIZE, WIDTH
from monocade.game import LOST, WON, Game
from monocade.shell.pacer import Pacer
from monocade.shell.session import Session
from monocade_boards.board import Board
from monocade_boards.pico import BOARD as PICO
from monocade_emulator.machine.library import DesktopLibrary
from monocade_emulator.virtual.hardware import AnyStorage, VirtualHardware
from monocade_firmware.loop import Loop

if TYPE_CHECKING:
    from monocade.host import NewSession


class Machine:
    def __init__(
        self,
        board: Board = PICO,
        library: DesktopLibrary | None = None,
        storage: AnyStorage = None,
        seed: int = 0,
        new_session: NewSession = Session,
        desktop: bool = False,
    ) -> None:
        self.hardware = VirtualHardware(board, storage, seed, desktop)
        self.controller = self.hardware.bus.controller
        self.library = library or DesktopLibrary()
        self.loop = Loop(self.hardware, self.library, new_session)
        self.shell = self.loop.shell
        self.ticks = 0
        self._picture = bytes(SIZE)
        self._picture_writes = 0

    @property
    def game(self) -> Game | None:
        """The game in progress, even while a menu covers it."""
        return self.shell.play.session.game if self.shell.play else None

    @property
    def covered(self) -> bool:
        """Whether a menu covers a game in progress."""
        return self.shell.play not in (None, self.shell.scene)

    @property
    def pacer(self) -> Pacer | None:
        """That of the game on show, if its tick is longer than the console's."""
        play = self.shell.play
        return play.session.pacer if play and not self.covered else None

    @property
    def crash(self) -> BaseException | None:
        """The last exception that a game raised, until it is taken."""
        return self.hardware.crash

    def take_crash(self) -> BaseException | None:
        crash, self.hardware.crash = self.hardware.crash, None
        return crash

    def set_button(self, button: int, down: bool) -> None:
        self.hardware.set_button(button, down)

    def tick(self) -> None:
        """Advance by 10 ms. An exception in a game is left in `crash`."""
        # The loop reports a failed save after a flush, and the desktop's file never needs one.
        if self.shell.saves.problem:
            self.shell.tell_of_saves()
        self.loop.turn()
        self.ticks += 1

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Treat an exception from a game's code, called between ticks, as the firmware would."""
        try:
            yield
        except BaseException as error:
            self.loop.recover(error)

    def picture(self) -> bytes:
        """Return what the glass shows, in the framebuffer's format: nothing while it sleeps."""
        controller = self.controller
        if controller.writes != self._picture_writes:
            self._picture_writes = controller.writes
            self._picture = controller.picture() if controller.lit else bytes(SIZE)
        return self._picture

    def report(self) -> dict[str, object]:
        """Return what `--json` prints."""
        play = self.shell.play
        if play is None:
            return {"game": None, "state": "ready", "score": 0}
        game = play.session.game
        state = "paused" if self.covered and game.state not in (WON, LOST) else game.state
        facts = {"game": play.session.name, "state": state, "score": game.score}
        return {**facts, **game.report(), **facts}  # Ours come first, and cannot be replaced.


def text_art(picture: bytes | bytearray) -> list[str]:
    """Return a picture in the framebuffer's format as rows of `#` and `.`."""
    return [
        "".join(".#"[byte >> (y & 7) & 1] for byte in picture[y // 8 * WIDTH :][:WIDTH])
        for y in range(HEIGHT)
    ]
