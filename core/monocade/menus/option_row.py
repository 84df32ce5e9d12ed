"""A menu's line for an option."""

from __future__ import annotations

from monocade.shell.menu import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.options import Choices, Option


class OptionRow(Row):
    """A line whose value, in `choices`, changes with left and right."""

    adjustable = True

    def __init__(self, option: Option, choices: Choices) -> None:
        label = option.name[:1].upper() + option.name[1:].replace("_", " ")
        super().__init__(label, lambda: self.adjust(1), str(choices[option.name]))
        self._option = option
        self._choices = choices

    def adjust(self, step: int) -> None:
        name = self._option.name
        self._choices[name] = self._option.beside(self._choices[name], step)
        self.value = str(self._choices[name])
