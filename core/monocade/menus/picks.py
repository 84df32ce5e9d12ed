"""A game's choices while it is being set up: what can be chosen, and starting it."""

from __future__ import annotations

from monocade.game import Console, cartridge_of, check_choices
from monocade.menus.continuing import Unfinished, in_the_way
from monocade.modes import Setup
from monocade.options import Option, OptionError
from monocade.shell.shell import NO_ROOM
from monocade.storage.choices import keep_changes, keep_choices, last_choices, pack, pairs, unpack
from monocade.storage.lasting import data_of
from monocade.storage.scores import ScoreBook
from monocade.storage.unfinished import UNFINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.game import Game
    from monocade.modes import Mode
    from monocade.options import Choices
    from monocade.shell.shell import Shell


class Picks:
    """With an `order` the choices are always playable, and without one every value is offered.

    A game may allow two values only together. If each were hidden until the other was set, neither
    could be chosen.

    `choices` are those of the latest mode. As the player leaves a mode, its own go into its record.
    """

    def __init__(self, shell: Shell, name: str, kind: type[Game]) -> None:
        self.shell = shell
        self.name = name
        self.kind = kind
        self.setup: Setup = shell.library.declared(kind, cartridge_of(kind).setup) or Setup()
        self.named = named = {option.name: option for option in kind.options}
        order = self.setup.order
        self.ordered = [named[name] for name in order]
        self.ordered += [option for option in kind.options if option.name not in order]
        self.defaults = {option.name: option.default for option in kind.options}
        # A mode that is apart is remembered beside the options, as a switch of its own.
        self._switches = {m: Option(m.label.lower(), (0, 1)) for m in self.setup.modes if m.apart}
        self._kept = list(kind.options) + list(self._switches.values())
        last = last_choices(shell.saves, name, self._kept)
        self._packed = pack(self._kept, last)
        self.apart: Mode | None = None  # Such a mode, if it is the player's latest.
        for mode, switch in self._switches.items():
            if last.pop(switch.name):
                self.apart = mode
        self.choices = self._settled(last)
        self._records = name + "/options/"
        self._found = self._stored(self.mode_of(self.choices))  # As the latest mode was entered.

    def keep(self) -> None:
        switches = {switch.name: int(m is self.apart) for m, switch in self._switches.items()}
        choices = self.choices | switches
        self._packed = keep_choices(self.shell.saves, self.name, self._kept, choices, self._packed)

    def unfinished_records(self) -> list[str]:
        """Return the names, the one that was left last first."""
        return self.shell.saves.names(self.name + UNFINISHED)[::-1]

    def unfinished(self, record: str) -> Unfinished:
        return Unfinished(self.shell.saves, self.name, record, self.kind.options)

    def console(self) -> Console:
        """Return what the game's own functions may read of the console."""
        return Console(data_of(self.shell.saves, self.name), self.shell.desktop)

    def fits(self, choices: Choices, mode: Mode) -> bool:
        for name in mode.sets:
            if choices[name] not in mode.sets[name]:
                return False
        return True

    def mode_of(self, choices: Choices) -> Mode | None:
        """Return the last mode that the choices fit, or else the very last."""
        modes = self.setup.modes
        for mode in reversed(modes):
            if self.fits(choices, mode):
                return mode
        return modes[-1] if modes else None

    def choices_for(self, mode: Mode) -> Choices:
        """Return a mode's choices, as near as may be to those that the player left it with."""
        if self.mode_of(self.choices) is not mode:
            wanted = self._own(mode)
        elif self.fits(self.choices, mode):
            return self.choices
        else:
            wanted = self._followed(self.choices, _firsts(mode))
        if self._allows(wanted, mode):
            return wanted
        for option in self.ordered:
            for value in mode.sets.get(option.name, ())[1:]:
                if self._allows(wanted | {option.name: value}, mode):
                    return wanted | {option.name: value}
        return self._built_on(self.defaults | _firsts(mode), wanted, mode)

    def adopt(self, choices: Choices, mode: Mode | None) -> None:
        """Make these choices the mode's own and, unless it is apart, the latest."""
        old = self.mode_of(self.choices)
        if mode and mode.apart:
            shared = {name: choices[name] for name in self.setup.shared}
            self.choices = self._settled(self.choices | shared)
            own = {name: choices[name] for name in mode.options}
            self._store(mode, self._usual(mode) | own, self._stored(mode))
            return
        if old and old is not mode:
            self._store(old, self.choices_for(old), self._found)
            self._found = self._stored(mode)
        self.choices = choices

    def altered(self, choices: Choices, changes: Choices, mode: Mode | None = None) -> Choices:
        """Return the choices with these changes and all that follows, less whatever is refused."""
        return self._settled(self._followed(choices, changes), mode)

    def describe(self, choices: Choices) -> tuple[Choices, str]:
        """Return what each "auto" stands for, or None, and why no record is set."""
        describe = self.setup.describe
        return (
            describe(choices, self.console())
            if describe and self.is_playable(choices)
            else ({}, "")
        )

    def meant(self, choices: Choices, name: str) -> object:
        value = choices[name]
        return self.describe(choices)[0].get(name, value) if value == "auto" else value

    def is_playable(self, choices: Choices) -> bool:
        try:
            check_choices(self.kind, choices)
        except OptionError:
            return False
        return True

    def table(self, choices: Choices) -> str | None:
        """Return the name of the score table: None if there is none, "" if Play will refuse."""
        try:
            table = ScoreBook(self.shell.saves).table(self.name, self.kind, choices)
        except OptionError:
            return ""
        return table[0] if table else None

    def record(self, choices: Choices) -> str:
        """Return the score to beat with these choices, or say that they set no record."""
        table = self.table(choices)
        if table is None:
            return "no record"
        best = ScoreBook(self.shell.saves).best(self.name, table) if table else None
        return "" if best is None else "best " + self.kind.format_score(best)

    def start(self, choices: Choices, back: Callable[[], None]) -> None:
        shell = self.shell
        self.keep()
        try:
            check_choices(self.kind, choices)
        except OptionError as error:
            shell.refuse("Cannot play that", str(error), back)
            return
        if not self._has_room(choices):
            shell.refuse("Too large", NO_ROOM, back)
            return
        old = in_the_way(shell.saves, self.name, self.kind.options, choices)
        if old:
            self.visit("replace", self.name, old, choices, None, back)
        else:
            shell.try_start(self.name, choices)

    def go_on(self, old: Unfinished, back: Callable[[], None]) -> None:
        self.keep()
        old.go_on(self.shell, None, back)

    def visit(self, menu: str, *arguments: object) -> None:
        self.keep()
        self.shell.turn_to(menu, *arguments)

    def way_back(self, menu: str, row: int) -> Callable[[], None]:
        """Return what shows a page again. It does not hold the page, which can then be freed."""
        return lambda: self.visit(menu, self, row)

    def leave(self) -> None:
        self.keep()
        self.shell.home()

    def _usual(self, mode: Mode) -> Choices:
        """Return what a mode's choices are until the player changes them."""
        choices = self.defaults.copy()
        for name in choices:
            if name in self.setup.shared or (mode.apart and name not in mode.options):
                choices[name] = self.choices[name]
        return self._followed(choices, _firsts(mode))

    def _own(self, mode: Mode) -> Choices:
        """Return what a mode was left with. A value that it no longer has is ignored."""
        choices = self._usual(mode)
        for name, text in pairs(self._stored(mode)):
            if name in choices and name not in self.setup.shared:
                value = unpack([self.named[name]], {name: text})[name]
                if value in mode.sets.get(name, (value,)):
                    choices[name] = value
        return choices

    def _stored(self, mode: Mode | None) -> bytes:
        return self.shell.saves.read(self._records + mode.label.lower()) if mode else b""

    def _store(self, mode: Mode, choices: Choices, old: bytes) -> None:
        record = self._records + mode.label.lower()
        keep_changes(self.shell.saves, record, self._usual(mode), choices, old)

    def _followed(self, choices: Choices, changes: Choices) -> Choices:
        follow = self.setup.follow
        new = choices | changes
        return new | follow(choices, new) if follow else new

    def _allows(self, choices: Choices, mode: Mode | None) -> bool:
        """Tell whether to offer these choices, on a mode's card or, with None, anywhere."""
        for apart in self._switches:
            if apart is not mode and self.fits(choices, apart):
                return False
        if not self.setup.order:
            return True
        return self.is_playable(choices) and self._has_room(choices)

    def _has_room(self, choices: Choices) -> bool:
        needs = cartridge_of(self.kind).needs
        return not needs or needs(choices) <= self.shell.room

    def _settled(self, wanted: Choices, mode: Mode | None = None) -> Choices:
        return wanted if self._allows(wanted, mode) else self._built_on(self.defaults, wanted, mode)

    def _built_on(self, choices: Choices, wanted: Choices, mode: Mode | None) -> Choices:
        """Add each wanted value, in order, unless it is refused."""
        for option in self.ordered:
            name = option.name
            if wanted[name] != choices[name]:
                trial = choices | {name: wanted[name]}
                if self._allows(trial, mode):
                    choices = trial
        return choices


def _firsts(mode: Mode) -> Choices:
    return {name: values[0] for name, values in mode.sets.items()}
