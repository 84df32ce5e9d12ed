"""Minesweeper's levels as modes, and what its options come to."""

from __future__ import annotations

from monocade.games.mines.options import LEVELS, shape_of
from monocade.games.mines.setup_art import PICTURES
from monocade.games.mines.tally import tally_line
from monocade.menus.modes import Modes
from monocade.storage.lasting import data_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.options import Choices, Option

_CUSTOM = 4
_OWN_BOARD = {"size": "auto", "mines": "auto"}
_HELP = (
    "Few mines, and all in view",
    "A small board to learn on",
    "More mines, and it scrolls",
    "One cell in five is a mine",
    "Any size. Set mines under More",
)


class Setup(Modes):
    mode_labels = "Classic|Beginner|Intermediate|Expert|Custom"
    mode_options = "- - - - size"
    order = "level size mines guessing countdown click"
    pictures = PICTURES

    def mode_of(self, choices: Choices) -> int:
        if choices | _OWN_BOARD != choices:
            return _CUSTOM
        return [name for name, _ in LEVELS].index(choices["level"])

    def choices_for(self, mode: int) -> Choices:
        choices = self._choices | {"level": LEVELS[mode][0]}
        if mode != _CUSTOM:
            return choices | _OWN_BOARD
        # If it is another level with a changed size, keep that size and mine count.
        if self.mode_of(self._choices) == _CUSTOM:
            width, height, mines = shape_of(self._choices)
            if not self.allows(choices) or shape_of(choices) != (width, height, mines):
                choices.update({"size": f"{width}x{height}", "mines": mines})
        return choices

    def words_for(self, mode: int, choices: Choices) -> tuple[str, str, str]:
        width, height, mines = shape_of(choices)
        line = self.changes(choices, ("level", "size", "mines"))
        line = line or tally_line(data_of(self.shell.saves, self._name), choices) or _HELP[mode]
        return f"{width}x{height}/{mines}", self._record(choices), line

    def stepped(self, choices: Choices, option: Option, step: int, mode: int = -1) -> Choices:
        if option.name == "level":
            choices = choices | _OWN_BOARD
        return super().stepped(choices, option, step, mode)

    def describe(self, choices: Choices) -> tuple[Choices, str]:
        width, height, mines = shape_of(choices)
        click = choices["click"] if self.shell.desktop else None
        return {"size": f"{width}x{height}", "mines": mines, "click": click}, ""
