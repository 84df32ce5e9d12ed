"""A built-in game's setup screen: a few modes, and a card that shows the selected one."""

from __future__ import annotations

from monocade import sound
from monocade.font import LARGE, SMALL
from monocade.game import check_choices
from monocade.input import MOUSE_LEFT
from monocade.menus.choosing import Choosing
from monocade.menus.more import MORE_PICTURE, More
from monocade.options import Option, OptionError
from monocade.shell.menu import Row
from monocade.storage.choices import last_choices
from monocade.storage.unfinished import UNFINISHED, Unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.display.drawing import Screen
    from monocade.game import Game
    from monocade.input import Input
    from monocade.options import Choices
    from monocade.shell.shell import Shell

    Card = tuple[bytes, str, str, str]  # A picture, the text above and below it, and the help.

_CARD_X = 78
_CARD_WIDTH = 50
_PICTURE_Y = 16
_PICTURE_SIZE = 4 * _CARD_WIDTH


class Modes(Choosing):
    """A game's subclass sets the class attributes, and writes the four methods declared below.

    The choices are always playable. A value is offered only if it is allowed with the options
    before it in `order`. Later options that clash with it go back to their defaults.
    """

    top = 1
    left = 4
    right = _CARD_X - 2
    pitch = 9
    visible = 6

    # Lists are written as one string, joined by "|" or " ", because a board never frees a short
    # string literal.
    mode_labels = ""
    mode_options = ""  # For each mode, the option that left and right change, or "-".
    order = ""
    pictures = b""  # One for each mode, as a `strip`.

    def __init__(self, shell: Shell, name: str, kind: type[Game]) -> None:
        choices = last_choices(shell.saves, name, kind.options)
        super().__init__(shell, name, kind, choices, kind.title)
        named = {option.name: option for option in kind.options}
        self.ordered = [named[name] for name in self.order.split()]
        self.defaults = {option.name: option.default for option in kind.options}
        choices.update(self.settled(choices))
        self._unfinished = shell.saves.names(name + UNFINISHED)[::-1]  # Their records.
        self._which = 0
        if self._unfinished:
            self.rows.append(Row("Continue", self._choose))
            self._read_unfinished()
            if len(self._unfinished) > 1:
                self.rows[0].option = Option("", range(len(self._unfinished)))
        self._first_mode = len(self.rows)
        self._drawn_card: Card | None = None
        for label, option in zip(self.mode_labels.split("|"), self.mode_options.split()):
            self.rows.append(Row(label, self._choose))
            self.rows[-1].option = named.get(option)
        self.rows.append(Row("More", self._choose))
        self.scroll_to(0 if self._unfinished else self.last_mode())
        self._turn_card()

    if TYPE_CHECKING:

        def mode_of(self, choices: Choices) -> int:
            """Return the number of the mode that these choices belong to."""

        def choices_for(self, mode: int) -> Choices:
            """Return playable choices for a mode, as near as may be to the remembered ones."""

        def words_for(self, mode: int, choices: Choices) -> tuple[str, str, str]:
            """Return the text above and below a mode's picture, and its line of help."""

        def describe(self, choices: Choices) -> tuple[Choices, str]:
            """Return what each option's "auto" stands for, and why no record is set, if none is.

            An option that does not apply stands for None.
            """

    def last_mode(self) -> int:
        return self.mode_of(self._choices)

    def allows(self, choices: Choices) -> bool:
        try:
            check_choices(self._kind, choices)
        except OptionError:
            return False
        return True

    def settled(self, wanted: Choices) -> Choices:
        """Return playable choices: keep each wanted value, in `order`, unless it is refused."""
        if self.allows(wanted):
            return wanted
        choices = self.defaults
        for option in self.ordered:
            trial = choices | {option.name: wanted[option.name]}
            if trial != choices and self.allows(trial):
                choices = trial
        return choices

    def stepped(self, choices: Choices, option: Option, step: int, mode: int = -1) -> Choices:
        """Return the choices with an option's next value on offer, within `mode` if it is given."""
        value = choices[option.name]
        for _ in option.values:
            value = option.beside(value, step)
            trial = self.settled(choices | {option.name: value})
            if trial[option.name] == value and mode in (-1, self.mode_of(trial)):
                return trial
        return choices

    def changes(self, choices: Choices, told: Sequence[str]) -> str:
        """List the choices that apply and are not the default, but for those already `told`."""
        names = [o.name for o in self.ordered if choices[o.name] != o.default]
        names = [name for name in names if name not in told]
        meanings = self.describe(choices)[0] if names else {}
        words = [f"{name} {choices[name]}" for name in names if meanings.get(name, 0) is not None]
        return ", ".join(words[:2]) + (f" +{len(words) - 2}" if len(words) > 2 else "")

    def start_mode(self, mode: int) -> None:
        self._choices.update(self.choices_for(mode))
        self._start(self._choices)

    def adjust(self, option: Option, step: int) -> None:
        mode = self.selected - self._first_mode
        if mode < 0:
            self._which = (self._which + step) % len(self._unfinished)
            self._read_unfinished()
        else:
            self._choices.update(self.stepped(self.choices_for(mode), option, step, mode))
        self._turn_card()

    def tick(self, keys: Input) -> None:
        # The card follows the highlight by a tick, so that the highlight answers at once.
        if self._carded != self.selected:
            self._turn_card()
        if keys.pressed & MOUSE_LEFT and keys.x >= self.right and keys.y < 48:
            option = self.rows[self.selected].option
            if keys.y >= _PICTURE_Y:
                self.shell.speaker.play(sound.CONFIRM)
                self._choose()
            elif option:
                self.shell.speaker.play(sound.MOVE)
                self.adjust(option, -1 if keys.x < _CARD_X + _CARD_WIDTH // 2 else 1)
        else:
            super().tick(keys)

    def draw(self, screen: Screen) -> None:
        for place, row in enumerate(self._shown()):
            screen.text(row.label.encode(), self.left, self.top + place * self.pitch, LARGE)
        if len(self.rows) > self.visible:
            screen.fill(_CARD_X - 3, 8 * self._first, 1, 46)  # Only Continue makes it scroll.
        screen.text(self.heading.encode(), _centred(self.heading), 0)
        screen.fill(_CARD_X, 6, _CARD_WIDTH, 1)
        screen.fill(0, 56, 128, 1)
        self._toggle_highlight(screen, self.selected)
        self._note_drawn()
        self._draw_card(screen)

    def draw_changes(self, screen: Screen) -> None:
        if self.selected != self._drawn_selected or self._first != self._drawn_first:
            # The rows show no values here, and erasing one would erase part of the card.
            self._drawn_values = []
            super().draw_changes(screen)
        if self.card is not self._drawn_card:
            self._draw_card(screen)

    def _draw_value(self, screen: Screen, row: Row, y: int) -> None:
        """Draw nothing: the value is shown on the card."""

    def _toggle_highlight(self, screen: Screen, index: int) -> None:
        """Invert the row, as the rows are too close together to underline."""
        screen.invert(0, (index - self._first) * self.pitch, self.rows[index].width + 8, self.pitch)

    def _read_unfinished(self) -> None:
        """A small board has room for only the one on show."""
        record = self._unfinished[self._which]
        old = Unfinished(self.shell.saves, record, self._kind.options)
        if old.state or not self.rows[0].value:  # Another window may have finished it.
            self._old = old
            self.rows[0].value = old.label

    def _choose(self) -> None:
        mode = self.selected - self._first_mode
        if mode < 0:
            self._go_on(self._old)
        elif self.selected < len(self.rows) - 1:
            self.start_mode(mode)
        else:
            More(self).show()

    def _turn_card(self) -> None:
        self._carded = self.selected
        self.card = self._card()
        self.changed = True

    def _card(self) -> Card:
        mode = self.selected - self._first_mode
        if mode < 0:
            old = self._old
            place = f"{self._which + 1} of {len(self._unfinished)}" if self.rows[0].option else ""
            picture = self._picture(self.mode_of(old.choices))
            return picture, place or "unfinished", "", "Go on with " + old.label
        if self.selected == len(self.rows) - 1:
            return MORE_PICTURE, "", "", "Controls, scores and options"
        return (self._picture(mode),) + self.words_for(mode, self.choices_for(mode))

    def _picture(self, mode: int) -> bytes:
        return self.pictures[mode * _PICTURE_SIZE : (mode + 1) * _PICTURE_SIZE]

    def _draw_card(self, screen: Screen) -> None:
        picture, above, below, line = self._drawn_card = self.card
        for page in (1, 6):
            screen.paste(bytes(_CARD_WIDTH), _CARD_X, page)
        for page in range(4):
            screen.paste(picture[page * _CARD_WIDTH : (page + 1) * _CARD_WIDTH], _CARD_X, 2 + page)
        screen.paste(b"\1" * 128, 0, 7)  # The rule above the help is this page's top row.
        screen.text(above.encode(), _centred(above), 9)
        screen.text(below.encode(), _centred(below), 50)
        if self.rows[self._carded].option:
            screen.text(b"<", _CARD_X, 9)
            screen.text(b">", 125, 9)
        screen.text(line.encode(), 1, 59)


def _centred(text: str) -> int:
    return _CARD_X + (_CARD_WIDTH - SMALL.width(text.encode())) // 2
