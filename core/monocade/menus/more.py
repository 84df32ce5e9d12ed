"""The page behind a built-in game's modes, with every option that applies."""

from __future__ import annotations

from monocade.display.pixels import BLACK, WIDTH
from monocade.font import SMALL
from monocade.menus.choosing import OptionList
from monocade.sprite import strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.menus.modes import Modes
    from monocade.options import Choices, Option

_NOTE_X = 28

MORE_PICTURE = strip("""
    .################################################.
    #................................................#
    #................................................#
    #................................................#
    #................................................#
    #............####................................#
    #...........######...............................#
    #.....########..##...............................#
    #.....########..##..#.#.#.#.#.#.#.#.#.#.#.#......#
    #...........######...............................#
    #............####................................#
    #................................................#
    #................................................#
    #................................####............#
    #...............................######...........#
    #.....############################..##...........#
    #.....############################..##..#.#......#
    #...............................######...........#
    #................................####............#
    #................................................#
    #................................................#
    #....................####........................#
    #...................######.......................#
    #.....################..##.......................#
    #.....################..##..#.#.#.#.#.#.#.#......#
    #...................######.......................#
    #....................####........................#
    #................................................#
    #................................................#
    #................................................#
    #................................................#
    .################################################.
""")


class More(OptionList):
    """The heading shows the record to beat, or why none can be set, so it is always in view."""

    def __init__(self, modes: Modes) -> None:
        super().__init__(modes.shell, modes._name, modes._kind, modes._choices, "More", modes.show)
        self._modes = modes
        self._drawn_note = self.note = ""

    def show(self) -> None:
        self._every_row = self._actions("Play") + list(map(self._option_row, self._modes.ordered))
        self._describe()
        super().show()

    def _visit(self, menu: str, *arguments: object) -> None:
        # Free the rows, to make room for the page. `show` makes them again.
        self.rows = self._every_row = []
        super()._visit(menu, *arguments)

    def _start(self, choices: Choices) -> None:
        self.rows = self._every_row = []
        super()._start(choices)

    def keep(self) -> None:
        self._modes.keep()

    def adjust(self, option: Option, step: int) -> None:
        self._choices.update(self._modes.stepped(self._choices, option, step))
        self._describe()

    def _describe(self) -> None:
        meanings, why = self._modes.describe(self._choices)
        self.note = "No record: " + why if why else self._modes._record(self._choices)
        rows = []
        for row in self._every_row:
            if row.option:
                name = row.option.name
                if meanings.get(name, 0) is None:
                    continue
                value = self._choices[name]
                row.value = f"auto ({meanings[name]})" if value == "auto" else str(value)
            rows.append(row)
        if rows != self.rows:
            selected = rows.index(self.rows[self.selected]) if self.rows else self.selected
            self.rows = rows
            self._first = min(self._first, len(rows) - self.visible)
            self.scroll_to(selected)
            self._drawn_first = -1

    def draw_frame(self, screen: Screen) -> None:
        super().draw_frame(screen)
        self._draw_note(screen)

    def draw_changes(self, screen: Screen) -> None:
        super().draw_changes(screen)
        if self.note != self._drawn_note:
            self._draw_note(screen)

    def _draw_note(self, screen: Screen) -> None:
        self._drawn_note = self.note
        codes = self.note.encode()
        screen.fill(_NOTE_X, 0, WIDTH, 8, BLACK)
        screen.text(codes, max(_NOTE_X, 127 - SMALL.width(codes)), 2)
