"""The setup screen's list: Play, Controls, Scores and the options that apply."""

from __future__ import annotations

from monocade.display.pixels import BLACK, WIDTH
from monocade.font import SMALL
from monocade.games import title_of
from monocade.shell.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.menus.picks import Picks
    from monocade.options import Choices, Option
    from monocade.shell.shell import Shell

_NOTE_X = 28


class OptionList(Menu):
    """A game without modes opens on it. Otherwise it is More, with the record in its heading."""

    def __init__(self, shell: Shell, picks: Picks, row: int = 0) -> None:
        self.picks = picks
        self._is_more = bool(picks.setup.modes)
        self._drawn_note = self.note = ""
        rows: list[Row] = []
        if self._is_more:
            super().__init__(shell, "More", [], picks.way_back("cards", -1))
        else:
            super().__init__(shell, picks.kind.title or title_of(picks.name), [], picks.leave)
            rows += map(self._continue_row, picks.unfinished_records())
        self._play_row = Row("New game" if rows else "Play", self._play)
        rows += [self._play_row, Row("Controls", self._controls), Row("Scores", self._scores)]
        for option in picks.ordered:
            rows.append(Row(option.name[:1].upper() + option.name[1:].replace("_", " "), None))
            rows[-1].option = option
        self._every_row = rows
        self.selected = row
        self._describe()

    def keep(self) -> None:
        self.picks.keep()

    def adjust(self, option: Option, step: int) -> None:
        picks = self.picks
        name = option.name
        value = picks.choices[name]
        for _ in option.values:
            value = option.beside(value, step)
            trial = picks.altered(picks.choices, {name: value})
            if trial[name] == value:
                self._take(trial, name)
                break
        self._describe()

    def draw_frame(self, screen: Screen) -> None:
        super().draw_frame(screen)
        if self._is_more:
            self._draw_note(screen)

    def draw_changes(self, screen: Screen) -> None:
        super().draw_changes(screen)
        if self.note != self._drawn_note:
            self._draw_note(screen)

    def _take(self, trial: Choices, name: str) -> None:
        """If a row has led to another mode, that brings its own values for the other rows."""
        picks = self.picks
        mode = picks.mode_of(trial)
        if mode and mode is not picks.mode_of(picks.choices) and picks.fits(trial, mode):
            changes = {other: trial[other] for other in list(mode.sets) + [name]}
            own = picks.altered(picks.choices_for(mode), changes)
            if own | changes == own and picks.mode_of(own) is mode:
                trial = own
        picks.adopt(trial, mode)

    def _continue_row(self, record: str) -> Row:
        old = self.picks.unfinished(record)
        return Row("Continue", lambda: self.picks.go_on(old, self._way_back()), old.label)

    def _describe(self) -> None:
        picks = self.picks
        choices = picks.choices
        meanings, why = picks.describe(choices)
        if self._is_more:
            self.note = "No record: " + why if why else picks.record(choices)
        else:
            self._play_row.value = picks.record(choices)
        rows = []
        for row in self._every_row:
            if row.option:
                name = row.option.name
                if meanings.get(name, 0) is None:
                    continue
                explained = choices[name] == "auto" and name in meanings
                row.value = f"auto ({meanings[name]})" if explained else str(choices[name])
            rows.append(row)
        if rows != self.rows:
            shown = self.rows[self.selected] if self.rows else None
            selected = rows.index(shown) if shown in rows else min(self.selected, len(rows) - 1)
            self.rows = rows
            self._first = max(min(self._first, len(rows) - self.visible), 0)
            self.scroll_to(selected)
            self._drawn_first = -1

    def _play(self) -> None:
        self.picks.start(self.picks.choices, self._way_back())

    def _controls(self) -> None:
        picks = self.picks
        picks.visit("help", picks.kind, picks.choices, picks.console(), None, self._way_back())

    def _scores(self) -> None:
        picks = self.picks
        picks.visit("scores", picks.name, picks.kind, picks.table(picks.choices), self._way_back())

    def _way_back(self) -> Callable[[], None]:
        return self.picks.way_back("option_list", self.selected)

    def _draw_note(self, screen: Screen) -> None:
        self._drawn_note = self.note
        codes = self.note.encode()
        screen.fill(_NOTE_X, 0, WIDTH, 8, BLACK)
        screen.text(codes, max(_NOTE_X, 127 - SMALL.width(codes)), 2)
