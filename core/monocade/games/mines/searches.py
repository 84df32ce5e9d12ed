"""Runs the searches in solver/, one at a time, and imports each when it is first needed."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Search
    from monocade.games.mines.field import MineField


class Searches:
    """While `running`, pass it to `console.ask`. The game keeps `ticks` and `answer` here."""

    def __init__(self, height: int) -> None:
        from monocade.games.mines.solver.dealer import Dealer

        self._dealer = Dealer
        # Scratch space for the searches. It is made from a range because zeros would need a second
        # buffer to copy from.
        self._clues = array("H", range(height << 5))
        self.stop()

    def stop(self) -> None:
        self.running = False
        self.ticks = 0
        self.answer: bytes | None = None
        self._search: Search | None = None
        self._question: tuple[MineField, int, int] | None = None

    def deal(self, field: MineField, x: int, y: int, seed: int, guessing: bool) -> None:
        self.running = True
        self._search = self._dealer(field, x, y, seed, guessing, self._clues)

    def hint(self, field: MineField, x: int, y: int) -> None:
        """Ask for a hint. The search is built in the next tick, as this one redraws the board."""
        self.stop()
        self.running = True
        self.ticks = 1  # Skips the progress bar at tick 0, as most hints come at once.
        self._question = (field, x, y)

    def think(self) -> int | bytes | None:
        try:
            if self._search is None:
                from monocade.games.mines.solver.hint import HintSearch

                assert self._question is not None
                self._search = HintSearch(*self._question, self._clues)
            return self._search.think()
        except MemoryError:
            if self._question is None:
                raise
            self._search = None  # The game can go on without its hint.
            return b""
