"""A whole emulated console: the real firmware on virtual hardware, stepped a tick at a time."""

from monocade.framebuffer import HEIGHT, WIDTH
from monocade.game import LOST, WON, Game
from monocade.host import GameSource, Storage
from monocade_boards.board import Board
from monocade_boards.pico import BOARD as PICO
from monocade_emulator.virtual.hardware import KeyEvent, VirtualHardware
from monocade_firmware.library import Library
from monocade_firmware.loop import Loop


class ResidentLibrary(Library):
    """Keeps games imported: the desktop has the memory, and their classes stay the same."""

    def release(self) -> None:
        pass


class Machine:
    def __init__(
        self,
        board: Board = PICO,
        library: GameSource | None = None,
        storage: Storage | None = None,
        seed: int = 0,
    ) -> None:
        self.hardware = VirtualHardware(board, storage, seed)
        self.controller = self.hardware.bus.controller
        self.loop = Loop(self.hardware, library or ResidentLibrary())
        self.console = self.loop.console
        self.ticks = 0

    @property
    def game(self) -> Game | None:
        """The game in progress, even while a menu covers it."""
        return self.console.play.session.game if self.console.play else None

    def set_button(self, button: int, down: bool) -> None:
        self.hardware.keys.put(KeyEvent(self.hardware.key_buttons.index(button), down))

    def tick(self) -> None:
        """Advance by 10 ms. An exception in a game is left in `hardware.crash`."""
        self.loop.turn()
        self.ticks += 1

    def report(self) -> dict[str, object]:
        """Return what `--json` prints."""
        play = self.console.play
        if play is None:
            return {"game": None, "state": "ready", "score": 0}
        game = play.session.game
        covered = self.console.scene is not play and game.state not in (WON, LOST)
        state = "paused" if covered else game.state
        return {"game": play.session.name, "state": state, "score": game.score, **game.report()}


def text_art(picture: bytes | bytearray) -> list[str]:
    """Return a picture in the framebuffer's format as rows of `#` and `.`."""
    return [
        "".join(".#"[byte >> (y & 7) & 1] for byte in picture[y // 8 * WIDTH :][:WIDTH])
        for y in range(HEIGHT)
    ]
