"""For a game's tests: press buttons on an emulated console, and compare its panel with text art.

This is the one module of the emulator that reaches the tools, which it does only for a user's game.
"""

from pathlib import Path

import monocade_emulator.sprite_files  # noqa: F401
from monocade.game import Game
from monocade_emulator.machine.library import is_path
from monocade_emulator.machine.machine import text_art
from monocade_emulator.machine.script import button_named
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_emulator.virtual.hardware import AnyStorage


class Player:
    """Starts `game`: a built-in one's name, a file or folder, a class, or None for the launcher.

    It runs as `monocade play` runs it, but an exception in the game is raised to the test. Ticks
    are of 10 ms. A game with a longer one is given the time to see what `press` or `hold` did.
    """

    def __init__(
        self,
        game: str | Path | type[Game] | None = None,
        seed: int = 0,
        storage: AnyStorage = None,
        **options: int | str,
    ) -> None:
        texts = {name: str(value) for name, value in options.items()}
        game = Path(game) if isinstance(game, str) and is_path(game) else game
        self._own = None
        if game is not None and not isinstance(game, str):
            from monocade_tools.check.checked_game import CheckedGame

            self._own = CheckedGame(game)
        chosen = game if isinstance(game, str) else self._own
        self._run = Live(Plan(chosen, texts, seed, keeps_crashes=False), Outputs(), storage=storage)
        self.machine = self._run.machine
        self._held: set[int] = set()
        self._raise_crash()
        self.wait(1)

    @property
    def game(self) -> Game:
        assert self.machine.game is not None, "no game is running"
        return self.machine.game

    @property
    def findings(self) -> list[str]:
        """Where the game would fail or differ on a board, as far as it has been played."""
        return [str(problem) for problem in sorted(self._own.findings)] if self._own else []

    def wait(self, ticks: int) -> None:
        for _ in range(ticks):
            self._run.tick()
            self._raise_crash()

    def press(self, buttons: str, ticks: int = 1) -> None:
        """Press each button named, such as "down down a": `ticks` down, then one tick up."""
        for button in map(button_named, buttons.split()):
            self.machine.set_button(button, True)
            self.wait(ticks)
            self.machine.set_button(button, False)
            self._held.discard(button)
            self.wait(1)
            self._let_game_see()

    def hold(self, buttons: str, ticks: int = 1) -> None:
        """Keep these buttons down together, and no others, until the next `hold`. Then wait."""
        wanted = set(map(button_named, buttons.split()))
        for button in sorted(wanted ^ self._held):
            self.machine.set_button(button, button in wanted)
        self._held = wanted
        self.wait(ticks)
        if ticks:
            self._let_game_see()

    def click(self, x: int, y: int, button: str = "left") -> None:
        """Point the mouse at a pixel, and click its left, right or middle button."""
        self.machine.shell.keys.point(x, y)
        self.press("mouse_" + button)

    def report(self) -> dict[str, object]:
        return self.machine.report()

    def rows(self) -> list[str]:
        """Return the panel as 64 rows of `#` and `.`."""
        return text_art(self.machine.controller.picture())

    def assert_shows(self, art: str, x: int = 0, y: int = 0) -> None:
        """Check the pixels from (x, y) against text art, and on failure print both."""
        __tracebackhide__ = True
        expected = art.split()
        found = [row[x : x + len(expected[0])] for row in self.rows()[y : y + len(expected)]]
        if found != expected:
            pairs = "\n".join(f"{e}   {f}" for e, f in zip(expected, found, strict=False))
            raise AssertionError(f"expected (left) and found (right) at {x}, {y}:\n{pairs}")

    def _let_game_see(self) -> None:
        while (pacer := self.machine.pacer) and pacer.is_behind():
            self.wait(1)

    def _raise_crash(self) -> None:
        crash = self._run.take_error()
        if crash and crash.cause:
            crash.cause.add_note(str(crash))
            raise crash.cause
