"""Snake's modes, and which of its options apply."""

from __future__ import annotations

from monocade.games.snake.options import AUTO, MAZES
from monocade.games.snake.setup_art import PICTURES
from monocade.games.snake.setup_check import checked_variant
from monocade.menus.modes import Modes
from monocade.options import Option, OptionError
from monocade.storage.choices import keep_choices, last_choices
from monocade.storage.lasting import data_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.games.snake.options import Variant
    from monocade.options import Choices
    from monocade.shell.shell import Shell

_QUICK = 0
_CAMPAIGN = 1
_VERSUS = 2
_TWO = 3
_WATCH = 4

_LEVELS = 15
_HELP = (
    "Eat, grow, and hit nothing",
    "Mazes, exits and medals",
    "First to win three rounds",
    "Outlast a friend, three times",
    "It always fills the arena",
)
# Whether the campaign was chosen last. It is saved apart from `arena`, so that the other modes keep
# their arena.
_IN_CAMPAIGN = (Option("campaign", (0, 1)),)
# The spare heap that a large pilot needs: fixed bytes, bytes for each cell, and the most in all.
_PILOT_BYTES = {"perfect": (49_000, 25, 60_500), "hard": (36_000, 8, 43_200)}


class Setup(Modes):
    mode_labels = "Quick game|Campaign|Vs computer|Two players|Watch the pilot"
    mode_options = "arena - strength pads pilot"
    order = "players strength pads pilot arena walls size maze speed items sprint length tail goal"
    pictures = PICTURES

    def __init__(self, shell: Shell, name: str, kind: type[Game]) -> None:
        self._campaign = last_choices(shell.saves, name, _IN_CAMPAIGN)
        self._last: tuple[Choices, Variant] | None = None
        self._mazes_fit: dict[str, bool] = {}
        super().__init__(shell, name, kind)

    def last_mode(self) -> int:
        return _CAMPAIGN if self._campaign["campaign"] else super().last_mode()

    def keep(self) -> None:
        if self.selected >= self._first_mode:
            self._campaign["campaign"] = int(self.selected - self._first_mode == _CAMPAIGN)
        options = self._kind.options + _IN_CAMPAIGN
        keep_choices(self.shell.saves, self._name, options, self._choices | self._campaign)

    def start_mode(self, mode: int) -> None:
        if mode == _CAMPAIGN:
            self._start(self.choices_for(mode))
        else:
            super().start_mode(mode)

    def mode_of(self, choices: Choices) -> int:
        if choices["arena"] == "campaign":
            return _CAMPAIGN
        if choices["pilot"] != "off":
            return _WATCH
        return {1: _QUICK, 2: _TWO}.get(choices["players"], _VERSUS)

    def choices_for(self, mode: int) -> Choices:
        choices = self._choices
        if mode == self.mode_of(choices):
            return choices
        if mode == _CAMPAIGN:
            return self.defaults | {"arena": "campaign", "sprint": choices["sprint"]}
        choices = choices | {"players": {_VERSUS: "cpu", _TWO: 2}.get(mode, 1), "pilot": "off"}
        if mode == _WATCH:
            choices["pilot"] = "perfect"
            if self.allows(choices):
                return choices
            choices["pilot"] = "greedy"
        return self.settled(choices)

    def words_for(self, mode: int, choices: Choices) -> tuple[str, str, str]:
        if mode == _CAMPAIGN:
            levels = data_of(self.shell.saves, self._name)[:_LEVELS]
            cleared = sum([level & 1 for level in levels])
            medals = sum([bin(level & 14).count("1") for level in levels])
            return f"{cleared} of {_LEVELS}", f"medals {medals}/{3 * _LEVELS}", _HELP[mode]
        name = self.mode_options.split()[mode]
        value = choices[name]
        line = _HELP[mode]
        if mode == _TWO:
            one = self._pads(choices) == "one"
            value = "one pad" if one else "two pads"
            line = "Arrows against WASD" if self.shell.desktop and not one else line
        elif value == "greedy":
            line = "It heads straight for food"
        told = (name,) if mode == _WATCH else (name, "players")
        return value, self._record(choices), self.changes(choices, told) or line

    def stepped(self, choices: Choices, option: Option, step: int, mode: int = -1) -> Choices:
        if mode == _TWO:  # Here "auto" would look like one of the other two.
            return choices | {"pads": "two" if self._pads(choices) == "one" else "one"}
        return super().stepped(choices, option, step, mode)

    def describe(self, choices: Choices) -> tuple[Choices, str]:
        variant = self._variant(choices)
        watching = variant.pilots[0]
        meanings = {
            "size": f"{variant.width}x{variant.height}",
            "speed": variant.speed,
            "items": ("on" if variant.items else "off") if variant.cell_size > 2 else None,
            "length": variant.length,
            "tail": "safe" if variant.tail_safe else "fatal",
            "goal": "fill" if variant.goal == variant.area else variant.goal,
            "sprint": variant.sprint if variant.players == 1 and not watching else None,
            "pads": self._pads(choices) if choices["players"] == 2 and not watching else None,
            "strength": variant.pilots[1],
        }
        if not self._has_mazes(choices["arena"], choices["size"]):
            meanings["maze"] = None
        return meanings, variant.unranked_because

    def allows(self, choices: Choices) -> bool:
        if choices["arena"] == "campaign":  # It is a mode of its own.
            return False
        try:
            variant = self._variant(choices)
        except OptionError:
            return False
        for pilot in variant.pilots:
            fixed, each, most = _PILOT_BYTES.get(pilot or "", (0, 0, 0))
            if min(fixed + each * variant.width * variant.height, most) > self.shell.library.spare:
                return False
        return True

    def table_for(self, choices: Choices) -> tuple[str, int] | None:
        return self._variant(choices).score_table()

    def _variant(self, choices: Choices) -> Variant:
        """Return the checked rules. The last result is kept, as each takes a board 4 ms."""
        if self._last is None or self._last[0] != choices:
            self._last = choices.copy(), checked_variant(choices)
        return self._last[1]

    def _has_mazes(self, arena: str, size: str) -> bool:
        if arena + size not in self._mazes_fit:
            plain = self.defaults | {"arena": arena, "size": size, "maze": MAZES[0]}
            try:
                self._mazes_fit[arena + size] = bool(checked_variant(plain))
            except OptionError:
                self._mazes_fit[arena + size] = False
        return self._mazes_fit[arena + size]

    def _pads(self, choices: Choices) -> str:
        usual = "two" if self.shell.desktop else "one"
        return usual if choices["pads"] == AUTO else choices["pads"]
