"""Snake's options, and the rules that a choice of them comes to."""

from __future__ import annotations

from monocade.options import Option, OptionError, size, split_size, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.options import Choices

AUTO = "auto"  # Take the arena's own value.

_COLUMNS = ("size", "length", "points", "speed", "tail", "goal", "items")
ARENAS = {
    "pocket": ("30x14", 4, 1, 5, "safe", "fill", "on"),
    "classic": ("33x18", 2, 3, 3, "fatal", "fill", "off"),
    "quick": ("28x18", 5, 1, 6, "safe", "fill", "off"),
    "wide": ("48x23", 5, 1, 3, "fatal", "fill", "off"),
    "box": ("10x10", 5, 1, 4, "fatal", 20, "off"),
}

MAZES = ("posts", "bars", "corners", "gates", "rooms", "hooks")

STEP_TICKS = (30, 25, 20, 15, 12, 10, 8, 6, 5)  # For speeds 1 to 9.

OPTIONS = (
    Option("arena", ("pocket", "classic", "quick", "wide", "box")),
    Option("speed", (AUTO, 1, 2, 3, 4, 5, 6, 7, 8, 9, "rising")),
    Option("walls", ("solid", "wrap")),
    Option("maze", ("none",) + MAZES),
    Option("items", (AUTO, "on", "off")),
    Option("players", (1, 2, "cpu")),
    Option("strength", ("easy", "hard")),
    Option("pilot", ("off", "greedy", "perfect")),
    Option("size", (AUTO, "6x6", "10x10", "16x10", "24x10", "30x14", "30x30"), other=size),
    Option("length", (AUTO, 1, 2, 3, 4, 5, 8), other=whole_number),
    Option("tail", (AUTO, "safe", "fatal")),
    Option("goal", (AUTO, "fill", 20, 50, 100, 200), other=whole_number),
)


def fits_beside_score(width: int, height: int) -> bool:
    """Tell whether an arena of so many pixels leaves room for a score column."""
    return width <= 104 and height <= 62


def _cell_size(width: int, height: int) -> int:
    for pixels in (5, 4, 3, 2):
        under_score = width * pixels <= 126 and height * pixels <= 56
        if min(width, height) >= 2 and (
            under_score or fits_beside_score(width * pixels, height * pixels)
        ):
            return pixels
    raise OptionError(f"size {width}x{height} is outside 2x2 to 63x28 or 52x31")


class Variant:
    """Every rule of one game. Choices that cannot be played raise OptionError."""

    def __init__(self, choices: Choices) -> None:
        self.arena: str = choices["arena"]
        own: dict[str, Any] = dict(zip(_COLUMNS, ARENAS[self.arena]))
        rules = {name: choices.get(name, AUTO) for name in _COLUMNS}
        for name in _COLUMNS:
            if rules[name] == AUTO:
                rules[name] = own[name]
        # Only games under an arena's own rules compete for its records, at any speed.
        self.standard = all(rules[name] == own[name] for name in _COLUMNS if name != "speed")
        self.width, self.height = split_size(rules["size"])
        self.cell_size = _cell_size(self.width, self.height)
        self.points: int = rules["points"]
        self.rising = rules["speed"] == "rising"
        self.speed: int = 3 if self.rising else rules["speed"]
        self.tail_safe = rules["tail"] == "safe"
        self.wrap = choices["walls"] == "wrap"
        self.players = 1 if choices["players"] == 1 else 2
        self.maze: str = choices["maze"]
        self.walls: list[tuple[int, int]] = []
        if self.maze in MAZES:
            from monocade.games.snake.maze_art import walls

            self.walls = walls(MAZES.index(self.maze))
        self.area = self.width * self.height - len(self.walls)
        # For each player, the kind of pilot that steers, or None for a person.
        self.pilots: tuple[str | None, str | None] = (
            None if choices["pilot"] == "off" else choices["pilot"],
            choices["strength"] if choices["players"] == "cpu" else None,
        )
        # What was left to the arena gives way to a custom size; what was asked for is checked.
        self.items = rules["items"] == "on" and (choices["items"] != AUTO or self.cell_size > 2)
        self.length: int = rules["length"]
        if choices["length"] == AUTO:
            self.length = min(self.length, self._longest_start())
        self.goal: int = self.area if rules["goal"] == "fill" else rules["goal"]
        if choices["goal"] == AUTO:
            self.goal = min(self.goal, self.area)
        self._check()

    def _longest_start(self) -> int:
        return min(self.width // 2 + 1, (self.area - 1) // self.players)

    def _check(self) -> None:
        shape = f"{self.width}x{self.height}"
        if self.walls and (self.arena != "pocket" or shape != ARENAS["pocket"][0]):
            raise OptionError("mazes need the pocket arena at its own size")
        if self.cell_size == 2 and (self.items or self.players == 2):
            what = "items" if self.items else "two players"
            raise OptionError(f"{shape} has 2 px cells, too small for {what}")
        if not 1 <= self.length <= self._longest_start():
            raise OptionError(f"the starting length on {shape} is 1 to {self._longest_start()}")
        if not self.length < self.goal <= self.area:
            raise OptionError(
                f"the goal on {shape} is a length of {self.length + 1} to {self.area}"
            )
        if self.pilots[0] == "perfect":
            if self.players == 2:
                raise OptionError("the perfect pilot plays alone: choose 1 player")
            from monocade.games.snake.pilots import check_perfect

            check_perfect(self)
