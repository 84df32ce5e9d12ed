"""What a setup screen reads from a game that was left, and continuing it."""

from __future__ import annotations

from monocade.storage.choices import first_defaults, unpack
from monocade.storage.unfinished import ENTRY, IN_SLOT, OPTIONS, UNFINISHED, Kept, label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from monocade.options import Choices, Option
    from monocade.shell.shell import Shell
    from monocade.storage.log import Saves


class Unfinished:
    """`score` and `note` are its entry in the scores if it is given up.

    `misfit` says why this version of the game cannot have its `choices`, or is "".
    """

    def __init__(self, saves: Saves, game: str, record: str, options: Sequence[Option]) -> None:
        self._options = options
        self.kept = Kept(saves, game, record)
        self.label = label_of(self.kept)
        lines = self.kept.lines()
        defaults = first_defaults(saves, game, options)
        texts = dict(defaults)
        changed = []
        for line in lines[OPTIONS:]:
            name, _, text = line.lstrip(IN_SLOT).partition("=")
            if name.isdigit() and int(name) < len(defaults):
                name = defaults[int(name)][0]
            if name and text != texts.get(name):
                texts[name] = text
                changed.append(name)
        self.choices = unpack(options, texts)
        self.misfit = ""
        for name in changed + [option.name for option in options]:
            if str(self.choices.get(name)).lower() != texts[name].lower():
                self.misfit = (
                    f"It was left with {name} {texts[name]}, which the game no longer has."
                )
        score, _, self.note = lines[ENTRY].partition(" ")
        self.score = int(score) if score.isdigit() and not self.misfit else 0

    def go_on(self, shell: Shell, seed: int | None, back: Callable[[], None]) -> None:
        """Continue from what the record holds now, which another window may have moved on."""
        now = Unfinished(shell.saves, self.kept.game, self.kept.record, self._options)
        old = now if now.kept.data else self
        if old.misfit:
            shell.refuse("Cannot continue", old.misfit, back)
        else:
            shell.try_start(old.kept.game, old.choices, seed, old.kept)


def in_the_way(
    saves: Saves, game: str, options: Sequence[Option], choices: Choices
) -> Unfinished | None:
    """Return the game that a new one would replace. Each value of a `slot` option keeps its own."""
    slots = [option.name for option in options if option.slot]
    for record in reversed(saves.names(game + UNFINISHED)):  # One at a time, as they are large.
        old = Unfinished(saves, game, record, options)
        if all(old.choices[s] == choices[s] for s in slots) and not (slots and old.misfit):
            return old
    return None
