"""How each cell looks. Changes ripple out from the latest move, a few cells in each tick.

That keeps every tick short however much a move opens, and the rules never wait for it.
"""

from __future__ import annotations

from monocade.game import LOST, WON
from monocade.games.mines import planes
from monocade.games.mines.board_art import COVERED, FLAG, HIT, MINE, PROOF, TARGET, WRONG_FLAG
from monocade.games.mines.planes import lowest, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.hint import Hint
    from monocade.games.mines.round import Round

_BLINK_TICKS = 40
_SYMBOLS = "012345678#F**F"


class Looks:
    def __init__(self, round_: Round) -> None:
        height = round_.field.height
        self.cells = bytearray(bytes([COVERED]) * (height << 5))  # At `y << 5 | x`.
        self.unpainted = planes.blank(height)  # Changed cells; the view clears what it draws.
        self.unpainted_rows = 0
        self.hint: Hint | None = None
        self.stale_rows = 0  # Not 0 while the ripple has cells to reach.
        self._round = round_
        self._stale = planes.blank(height)
        self._opened = planes.blank(height)  # Cells last seen open...
        self._flags = planes.blank(height)  # ...and flagged.
        self._blink = 0
        self._x = self._y = self._radius = 0

    def ripple_from(self, x: int, y: int) -> None:
        self._x = x
        self._y = y
        self._radius = 0

    def reveal(self) -> None:
        """Show where the mines were, now that the round is over."""
        field = self._round.field
        for y in range(field.height):
            self._mark(y, field.mines[y] | field.flags[y])

    def show_hint(self, hint: Hint | None) -> None:
        self._mark_hint()
        self.hint = hint
        self._blink = 0
        self._mark_hint()

    def blink(self) -> None:
        self._blink += 1
        if not self._blink % _BLINK_TICKS:
            self._blink %= 2 * _BLINK_TICKS
            self._mark_hint()

    def ripple(self, budget: int) -> None:
        """Bring up to `budget` cells up to date, the nearest first."""
        self._notice()
        radius = self._radius
        columns = span(self._x - radius, self._x + radius)
        rows = self.stale_rows & span(self._y - radius, self._y + radius)
        while rows:
            y = lowest(rows)
            rows &= rows - 1
            while self._stale[y] & columns:
                if not budget:
                    return
                budget -= 1
                x = lowest(self._stale[y] & columns)
                self._stale[y] ^= 1 << x
                self.cells[y << 5 | x] = self._look(x, y)
                self.unpainted[y] |= 1 << x
                self.unpainted_rows |= 1 << y
            if not self._stale[y]:
                self.stale_rows ^= 1 << y
        if radius < planes.MAX_WIDTH:
            self._radius += 1

    def rows(self) -> list[str]:
        """Return the board as text, as it will look once the ripple has passed."""
        field = self._round.field
        return [
            "".join([_SYMBOLS[self._plain_look(x, y)] for x in range(field.width)])
            for y in range(field.height)
        ]

    def _notice(self) -> None:
        """Find what has been opened or flagged since the last time."""
        field = self._round.field
        while field.changed_rows:
            y = lowest(field.changed_rows)
            field.changed_rows ^= 1 << y
            self._mark(y, field.opened[y] ^ self._opened[y] | field.flags[y] ^ self._flags[y])
            self._opened[y] = field.opened[y]
            self._flags[y] = field.flags[y]

    def _mark(self, y: int, cells: int) -> None:
        if cells:
            self._stale[y] |= cells
            self.stale_rows |= 1 << y

    def _mark_hint(self) -> None:
        hint = self.hint
        if hint is not None and hint.found:
            self._mark(hint.y, 1 << hint.x)
            for y in range(self._round.field.height):
                self._mark(y, hint.numbers[y])

    def _look(self, x: int, y: int) -> int:
        look = self._plain_look(x, y)
        hint = self.hint
        if hint is None or not hint.found or self._blink >= _BLINK_TICKS:
            return look
        if x == hint.x and y == hint.y:
            return TARGET
        return PROOF + look if look < COVERED and hint.numbers[y] >> x & 1 else look

    def _plain_look(self, x: int, y: int) -> int:
        field = self._round.field
        cell = 1 << x
        if field.opened[y] & cell:
            return field.number(x, y)
        state = self._round.state
        if state != WON and state != LOST:
            return FLAG if field.flags[y] & cell else COVERED
        if state == WON:
            return FLAG
        if field.mines[y] & cell:
            return HIT if field.hit[y] & cell else MINE
        return WRONG_FLAG if field.flags[y] & cell else COVERED
