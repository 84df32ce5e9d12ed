"""A game's score tables, one a page."""

from __future__ import annotations

from monocade import sound
from monocade.font import LARGE, SMALL
from monocade.game import cartridge_of
from monocade.input import DOWN, LEFT, RIGHT, UP, WHEEL_DOWN, WHEEL_UP, as_first_pad
from monocade.shell.scene import Page, draw_heading
from monocade.storage.choices import first_defaults
from monocade.storage.scores import BEST, ScoreBook, tables_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.game import Game
    from monocade.input import Input
    from monocade.shell.shell import Shell

_PREVIOUS = LEFT | UP | WHEEL_UP
_NEXT = RIGHT | DOWN | WHEEL_DOWN


class Scores(Page):
    def __init__(
        self,
        shell: Shell,
        name: str,
        kind: type[Game],
        table: str | None,
        then: Callable[[], None],
    ) -> None:
        super().__init__(shell, then)
        self._name = name
        self._kind = kind
        self._tables = tables_of(shell.saves, name)
        self._page = self._tables.index(table) if table and table in self._tables else 0

    def tick(self, keys: Input) -> None:
        buttons = as_first_pad(keys.repeated)
        if buttons & (_PREVIOUS | _NEXT) and len(self._tables) > 1:
            self._page = (self._page + (1 if buttons & _NEXT else -1)) % len(self._tables)
            self.shell.speaker.play(sound.MOVE)
            self.changed = True
        super().tick(keys)

    def draw(self, screen: Screen) -> None:
        if not self._tables:
            draw_heading(screen, "Scores")
            screen.centred("None yet. Go and set one!", 32)
            return
        table = self._tables[self._page]
        pages = f"{self._page + 1}/{len(self._tables)} >" if len(self._tables) > 1 else ""
        heading = self._heading(table)
        draw_heading(screen, heading[:1].upper() + heading[1:], pages)
        y = 14
        for place, (score, initials, note) in enumerate(
            ScoreBook(self.shell.saves).entries(self._name, table)
        ):
            text = self._kind.format_score(score)
            screen.number(place + 1, 3, y + 2)
            screen.text(initials, 12, y, LARGE)
            screen.text(text, 78 - LARGE.width(text), y, LARGE)
            screen.text(note, 126 - SMALL.width(note), y + 2)
            y += 10

    def _heading(self, table: str) -> str:
        """A name leaves out the first defaults, so add those that the game has changed since."""
        if cartridge_of(self._kind).table:
            return table
        first = dict(first_defaults(self.shell.saves, self._name, self._kind.options))
        words = [] if table == BEST else [table]
        for option in self._kind.options:
            if (
                first[option.name] != str(option.default)
                and f", {option.name} " not in ", " + table
            ):
                words.append(f"{option.name} {first[option.name]}")
        return ", ".join(words) or table
