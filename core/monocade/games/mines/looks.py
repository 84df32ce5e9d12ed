"""How each cell looks. Changes ripple out from the latest move, a few cells in each tick.

That keeps every tick short however much a move opens, and the rules never wait for it.
"""

from __future__ import annotations

from monocade.game import LOST, WON
from monocade.games.mines import art
from monocade.games.mines.field import MAX_WIDTH, blank, lowest, span
from monocade.games.mines.rules import SAFE, Hint, Round

_BLINK_TICKS = 80
_LIT_TICKS = 56  # The part of each blink in which a proof shows.
_SYMBOLS = "012345678#F**F?"


class Looks:
    """Keeps each cell's look in `cells`, at `y << 5 | x`."""

    def __init__(self, round_: Round, cells: bytearray) -> None:
        covered = bytes([art.COVERED]) * 32
        for start in range(0, len(cells), 32):
            cells[start : start + 32] = covered
        self._cells = cells
        self._round = round_
        self._field = field = round_.field
        self.unpainted = blank(field.height)  # Cells with a new look, until they are drawn.
        self._stale = blank(field.height)  # Cells that the ripple has yet to reach.
        self.unpainted_rows = self.stale_rows = 0  # A bit for each row with such cells.
        self._opened = blank(field.height)  # The field as it was last seen.
        self._flags = blank(field.height)
        self.hint: Hint | None = None
        self._changes = self._blink = self._x = self._y = self._radius = 0

    def behind(self) -> bool:
        """Return whether `ripple` has anything to do."""
        return self.stale_rows != 0 or self._changes != self._field.changes

    def ripple_from(self, x: int, y: int) -> None:
        self._x = x
        self._y = y
        self._radius = 0

    def refresh(self, y: int, cells: int) -> None:
        """Have the ripple bring some cells of a row up to date."""
        if cells:
            self._stale[y] |= cells
            self.stale_rows |= 1 << y

    def reveal(self) -> None:
        """Show where the mines were, now that the round is over."""
        for y in range(self._field.height):
            self.refresh(y, self._field.mines[y] ^ self._field.flags[y])

    def show_hint(self, hint: Hint | None) -> None:
        self._mark_hint()
        self.hint = hint
        self._blink = 0
        self._mark_hint()

    def blink(self) -> None:
        self._blink = (self._blink + 1) % _BLINK_TICKS
        if self._blink in (0, _LIT_TICKS):
            self._mark_hint()

    def ripple(self, budget: int) -> None:
        """Bring up to `budget` cells up to date, the nearest first."""
        if self._changes != self._field.changes:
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
                self._cells[y << 5 | x] = self._look(x, y)
                self.unpainted[y] |= 1 << x
                self.unpainted_rows |= 1 << y
            if not self._stale[y]:
                self.stale_rows ^= 1 << y
        if radius < MAX_WIDTH:
            self._radius += 1

    def rows(self) -> list[str]:
        """Return the board as text. After a loss each mine is `*`, so each `F` is a wrong flag."""
        field = self._field
        lost = self._round.state == LOST
        return [
            "".join(
                [
                    "*" if lost and field.mines[y] >> x & 1 else _SYMBOLS[self._plain_look(x, y)]
                    for x in range(field.width)
                ]
            )
            for y in range(field.height)
        ]

    def _notice(self) -> None:
        """Find what has been opened or flagged since the last time."""
        field = self._field
        self._changes = field.changes
        opened = field.opened
        flags = field.flags
        for y in range(field.height):
            if changed := opened[y] ^ self._opened[y] | flags[y] ^ self._flags[y]:
                self.refresh(y, changed)
                self._opened[y] = opened[y]
                self._flags[y] = flags[y]

    def _mark_hint(self) -> None:
        hint = self.hint
        if hint is not None and hint.found:
            self.refresh(hint.y, 1 << hint.x)
            for y in range(self._field.height):
                self.refresh(y, hint.numbers[y])

    def _look(self, x: int, y: int) -> int:
        look = self._plain_look(x, y)
        before = self._field.before_chord
        if before and look < art.COVERED and not before[y] >> x & 1:
            look = art.COVERED  # A loss shows the position that the player was looking at.
        hint = self.hint
        if hint is None or not hint.found:
            return look
        lit = self._blink < _LIT_TICKS
        if x != hint.x or y != hint.y:
            if look < art.COVERED and hint.numbers[y] >> x & 1:
                return art.PROOF + look if lit else 0
            return look
        if hint.verdict != SAFE:
            return look if self._round.over else art.SHOWN_MINE
        # The marker is steady, but takes turns with a flag, which has to be lifted.
        return art.TARGET if lit or not self._field.flags[y] >> x & 1 else look

    def _plain_look(self, x: int, y: int) -> int:
        field = self._field
        cell = 1 << x
        if field.opened[y] & cell:
            return field.number(x, y)
        round_ = self._round
        if field.flags[y] & cell:
            return art.WRONG_FLAG if round_.over and not field.mines[y] & cell else art.FLAGGED
        if round_.over and field.mines[y] & cell:
            if round_.state == WON:
                return art.FLAGGED
            return art.HIT if field.hit[y] & cell else art.SHOWN_MINE
        return art.QUESTION if round_.questions[y] & cell else art.COVERED
