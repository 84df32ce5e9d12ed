"""The first page of the setup screen of a game with modes: their list, and a card for each."""

from __future__ import annotations

from monocade import sound
from monocade.font import LARGE, SMALL
from monocade.games import title_of
from monocade.input import MOUSE_LEFT
from monocade.options import Option
from monocade.shell.menu import Menu, Row
from monocade.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.menus.picks import Picks
    from monocade.modes import Mode
    from monocade.options import Choices
    from monocade.shell.shell import Shell

    Picture = Sprite | Callable[[Screen], None] | None
    Card = tuple[Picture, str, str, str]  # A picture, the text above and below, and the help.

CARD_WIDTH = 50
PICTURE_HEIGHT = 32
LABEL_WIDTH = 70
_CARD_X = 78
_PICTURE_Y = 16

_MORE_PICTURE = Sprite("""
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


class Cards(Menu):
    top = 1
    left = 4
    right = _CARD_X - 2
    pitch = 9
    visible = 6

    def __init__(self, shell: Shell, picks: Picks, row: int | None = None) -> None:
        super().__init__(shell, picks.kind.title or title_of(picks.name), [], self._leave)
        self.picks = picks
        self._unfinished = picks.unfinished_records()
        self._which = 0
        if self._unfinished:
            self.rows.append(Row("Continue", self._choose))
            self._read_unfinished()
            if len(self._unfinished) > 1:
                self.rows[0].option = Option("", range(len(self._unfinished)))
        self._modes: list[Mode | None] = [None] * len(self.rows)  # One for each row.
        self._drawn_card: Card | None = None
        for mode in picks.setup.modes:
            self.rows.append(Row(mode.label, self._choose))
            self.rows[-1].option = picks.named[mode.options[0]] if mode.options else None
            self._modes.append(mode)
        self.rows.append(Row("More", self._choose))
        self._modes.append(None)
        if row is not None:
            self.scroll_to(row % len(self.rows))
        elif not self._unfinished:
            self.scroll_to(self._modes.index(picks.apart or picks.mode_of(picks.choices)))
        self._turn_card()

    def keep(self) -> None:
        self._note_mode()
        self.picks.keep()

    def adjust(self, option: Option, step: int) -> None:
        mode = self._modes[self.selected]
        if mode:
            self._step(mode, option, step)
        else:
            self._which = (self._which + step) % len(self._unfinished)
            self._read_unfinished()
        self._turn_card()

    def tick(self, keys: Input) -> None:
        # The card follows the highlight by a tick, so that the highlight answers at once.
        if self._carded != self.selected:
            self._turn_card()
        if (
            self.shell.desktop
            and keys.pressed & MOUSE_LEFT
            and keys.x >= self.right
            and keys.y < 48
        ):
            self._click_card(keys.x, keys.y)
        else:
            super().tick(keys)

    def draw(self, screen: Screen) -> None:
        for place, row in enumerate(self._shown()):
            screen.text(row.label.encode(), self.left, self.top + place * self.pitch, LARGE)
        hidden = len(self.rows) - self.visible
        if hidden > 0:
            travel = min(8 * hidden, 40)
            screen.fill(_CARD_X - 3, travel * self._first // hidden, 1, 54 - travel)
        screen.text(self.heading.encode(), _centred(self.heading), 0)
        screen.fill(_CARD_X, 6, CARD_WIDTH, 1)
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

    def card_of(self, mode: Mode) -> Card:
        picks = self.picks
        choices = picks.choices_for(mode)
        above = below = line = ""
        playable = picks.is_playable(choices)
        if mode.caption and playable:
            above, below, line = mode.caption(choices, picks.console())
        if mode.options and not above:
            above = str(picks.meant(choices, mode.options[0]))
        line = self._changes(mode, choices) or line or mode.help
        return _picture(mode, choices, playable), above, below or picks.record(choices), line

    def _draw_value(self, screen: Screen, row: Row, y: int) -> None:
        """Draw nothing: the value is shown on the card."""

    def _toggle_highlight(self, screen: Screen, index: int) -> None:
        """Invert the row, as the rows are too close together to underline."""
        screen.invert(0, (index - self._first) * self.pitch, self.rows[index].width + 8, self.pitch)

    def _click_card(self, x: int, y: int) -> None:
        option = self.rows[self.selected].option
        if y >= _PICTURE_Y:
            self.shell.speaker.play(sound.CONFIRM)
            self._choose()
        elif option:
            self.shell.speaker.play(sound.MOVE)
            self.adjust(option, -1 if x < _CARD_X + CARD_WIDTH // 2 else 1)

    def _step(self, mode: Mode, option: Option, step: int) -> None:
        """Go to a mode's next preset or value on offer.

        A card shows what "auto" stands for, so a value that means the same is passed over.
        """
        picks = self.picks
        name = option.name
        choices = picks.choices_for(mode)
        shown = picks.meant(choices, name)
        ring = mode.presets or [{name: value} for value in option.values]
        held = _last_held(ring, choices)
        undone = {other: picks.defaults[other] for other in held}
        at = ring.index(held) if held else -(step > 0)
        for _ in ring:
            at = (at + step) % len(ring)
            trial = picks.altered(choices, undone | ring[at], mode)
            if trial | ring[at] != trial or trial == choices or picks.mode_of(trial) is not mode:
                continue
            if mode.presets or picks.meant(trial, name) != shown:
                picks.adopt(trial, mode)
                return

    def _read_unfinished(self) -> None:
        """A small board has room for only the one on show."""
        old = self.picks.unfinished(self._unfinished[self._which])
        if old.kept.data or not self.rows[0].value:  # Another window may have finished it.
            self._old = old
            self.rows[0].value = old.label

    def _note_mode(self) -> None:
        """Remember whether the mode on show is apart. Continue changes nothing."""
        if self.selected or not self._unfinished:
            mode = self._modes[self.selected]
            self.picks.apart = mode if mode and mode.apart else None

    def _choose(self) -> None:
        picks = self.picks
        mode = self._modes[self.selected]
        self._note_mode()
        if mode:
            choices = picks.choices_for(mode)
            picks.adopt(choices, mode)
            picks.start(choices, picks.way_back("cards", self.selected))
        elif self.selected:
            picks.visit("option_list", picks)
        else:
            picks.go_on(self._old, picks.way_back("cards", 0))

    def _leave(self) -> None:
        self._note_mode()
        self.picks.leave()

    def _turn_card(self) -> None:
        self._carded = self.selected
        self.changed = True
        picks = self.picks
        mode = self._modes[self.selected]
        if mode:
            self.card = self.card_of(mode)
        elif self.selected:
            mode = picks.mode_of(picks.choices)
            line = "Options for " + mode.label if mode else ""
            self.card = _MORE_PICTURE, "controls", "scores", line
        else:
            old = self._old
            place = f"{self._which + 1} of {len(self._unfinished)}" if self.rows[0].option else ""
            mode = picks.mode_of(old.choices)
            picture = _picture(mode, old.choices, picks.is_playable(old.choices)) if mode else None
            self.card = picture, place or "unfinished", "", "Go on with " + old.label

    def _changes(self, mode: Mode, choices: Choices) -> str:
        """List the choices that apply and are not the default, but for those on the card."""
        names = []
        preset = _last_held(mode.presets, choices)
        for option in self.picks.ordered:
            name = option.name
            usual = mode.sets[name][0] if name in mode.sets else option.default
            if choices[name] != usual and name not in mode.options and name not in preset:
                names.append(name)
        meanings = self.picks.describe(choices)[0] if names else {}
        words = [f"{name} {choices[name]}" for name in names if meanings.get(name, 0) is not None]
        return ", ".join(words[:2]) + (f" +{len(words) - 2}" if len(words) > 2 else "")

    def _draw_card(self, screen: Screen) -> None:
        picture, above, below, line = self._drawn_card = self.card
        blank = bytes(CARD_WIDTH)
        for page in range(1, 7):
            screen.paste(blank, _CARD_X, page)
        if isinstance(picture, Sprite):
            x = _CARD_X + (CARD_WIDTH - picture.width) // 2
            screen.sprite(picture, x, _PICTURE_Y + (PICTURE_HEIGHT - picture.height) // 2)
        elif picture:
            screen.clip(_CARD_X, _PICTURE_Y, CARD_WIDTH, PICTURE_HEIGHT)
            picture(screen)
            screen.clip()
        screen.paste(b"\1" * 128, 0, 7)  # The rule above the help is this page's top row.
        screen.text(above.encode(), _centred(above), 9)
        screen.text(below.encode(), _centred(below), 50)
        if self.rows[self._carded].option:
            screen.text(b"<", _CARD_X, 9)
            screen.text(b">", 125, 9)
        screen.text(line.encode(), 1, 59)


def _last_held(presets: Sequence[Choices], choices: Choices) -> Choices:
    """Return the last of the presets whose values the choices have, or else an empty one."""
    for preset in reversed(presets):
        if choices | preset == choices:
            return preset
    return {}


def _picture(mode: Mode, choices: Choices, playable: bool) -> Picture:
    """Return a mode's sprite, or what draws its picture of these choices."""
    picture = mode.picture
    if not callable(picture):
        return picture
    return (lambda screen: picture(screen, choices, _CARD_X, _PICTURE_Y)) if playable else None


def _centred(text: str) -> int:
    """Return where a text starts on the card. One that is too long is cut off at the right."""
    return _CARD_X + max(CARD_WIDTH - SMALL.width(text.encode()), 0) // 2
