"""Snake's options, and the rules that a choice of them comes to."""

from __future__ import annotations

from monocade.options import Option, size, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.options import Choices

AUTO = "auto"  # Take the arena's own value.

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


class Variant:
    """Every rule of one game. Choices that cannot be played raise OptionError."""

    arena: str
    maze: str
    width: int
    height: int
    cell_size: int  # In pixels.
    walls: list[tuple[int, int]]
    area: int  # Cells that are not wall.
    wrap: bool
    length: int  # At the start.
    goal: int
    points: int
    speed: int
    rising: bool
    tail_safe: bool
    items: bool
    players: int
    pilots: tuple[str | None, str | None]  # The kind that steers each snake, or None for a person.
    ranked: bool

    def __init__(self, choices: Choices) -> None:
        from monocade.games.snake.variant_setup import settle

        settle(self, choices)
