"""How a round that is over is measured, shown and summed up."""

from __future__ import annotations

from monocade.game import WON
from monocade.games.mines.board_art import COOL, DEAD
from monocade.games.mines.field import Field
from monocade.games.mines.round import SECOND, hundredths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.looks import Looks
    from monocade.games.mines.round import Round
    from monocade.games.mines.status import Status

_DEAF_TICKS = 40


class Clicks:
    """A board's 3BV: the fewest openings that clear it, found by clearing a copy."""

    def __init__(self, field: Field) -> None:
        self._copy = Field(field.width, field.height, field.mine_count)
        self._copy.mines = field.mines
        self._copy.zeros = field.zeros
        self._regions = 0
        self._y = 0

    def step(self) -> bool:
        """Do a little of the work. Return whether any is left."""
        copy = self._copy
        while not copy.spreading and self._y < copy.height:
            zeros = copy.zeros[self._y] & ~copy.opened[self._y]
            if zeros:
                copy.open(self._y, zeros & -zeros)
                self._regions += 1
            else:
                self._y += 1
        copy.spread()
        return self._y < copy.height

    def total(self) -> int:
        while self.step():
            pass
        return self._regions + self._copy.safe_left


class Ending:
    def __init__(self, round_: Round) -> None:
        self.clicks = Clicks(round_.field)
        self.deaf = True  # At first, so that a press already on its way does not hide the board.
        self._round = round_
        self._won = round_.state == WON
        self._ticks = 0

    def tick(self, status: Status, looks: Looks) -> None:
        """Show one piece of the ending, since all of them would not fit one tick."""
        if self.deaf:
            self._ticks += 1
            self.deaf = self._ticks < _DEAF_TICKS
        if self._ticks == 1:
            status.face = COOL if self._won else DEAD
        elif self._ticks == 2:
            loss = ("BOOM" if self._round.field.exploded else "TIME", "A:MENU")
            status.say(("CLEAR",) if self._won else loss)
        elif self._ticks == 3:
            looks.reveal()
        elif self._won and not looks.stale_rows:
            self.clicks.step()

    def summary(self, ranked: bool) -> tuple[str, ...]:
        round_ = self._round
        time = "Time " + hundredths(round_.ticks)
        if self._won:
            clicks = self.clicks.total()
            rate = hundredths(100 * clicks * SECOND // round_.ticks)
            aside = "" if ranked else "   no record"
            return "CLEARED!", time, f"3BV {clicks}   {rate} 3BV/s{aside}"
        left = round_.field.safe_left
        cells = "1 cell" if left == 1 else f"{left} cells"
        return "BOOM!" if round_.field.exploded else "TIME UP", cells + " to go", time
