"""Snake's options, and the rules that a choice of them comes to."""

from __future__ import annotations

from monocade.games.snake.art import BOX_MAZES, POCKET_MAZES
from monocade.options import Option, OptionError, size, split_size, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.options import Choices

AUTO = "auto"  # Take the arena's own value.

_RULE_NAMES = ("size", "length", "points", "speed", "tail", "goal", "items")
ARENAS = {
    "pocket": ("30x14", 4, 1, 5, "safe", "fill", "on"),
    "classic": ("33x18", 2, 3, 3, "fatal", "fill", "off"),
    "quick": ("28x18", 5, 1, 6, "safe", "fill", "off"),
    "wide": ("48x23", 5, 1, 3, "fatal", "fill", "off"),
    "box": ("10x10", 5, 1, 4, "fatal", 20, "off"),
}
MAZES = ("posts", "bars", "corners", "gates", "rooms", "hooks")
STEP_TICKS = (30, 25, 20, 15, 12, 10, 8, 6, 5)  # For speeds 1 to 9.

SNAKE_OPTIONS = (
    Option("arena", ("pocket", "classic", "quick", "wide", "box", "campaign"), slot=True),
    Option("speed", (AUTO, 1, 2, 3, 4, 5, 6, 7, 8, 9, "rising")),
    Option("walls", ("solid", "wrap")),
    Option("maze", ("none",) + MAZES),
    Option("items", (AUTO, "on", "off")),
    # Slots, so that a duel, or watching a pilot, erases no unfinished solo game.
    Option("players", (1, 2, "cpu"), slot=True),
    Option("strength", ("easy", "hard")),
    Option("pilot", ("off", "greedy", "perfect"), slot=True),
    Option("size", (AUTO, "6x6", "10x10", "16x10", "24x10", "30x14", "30x30"), other=size),
    Option("length", (AUTO, 1, 2, 3, 4, 5, 8), other=whole_number),
    Option("tail", (AUTO, "safe", "fatal")),
    Option("goal", (AUTO, "fill", 20, 50, 100, 200), other=whole_number),
    Option("sprint", (AUTO, "off", "button", "hold", "tap")),
    Option("pads", (AUTO, "one", "two")),
)
_latest: list[Any] = []  # Some choices, and their Variant.


class Variant:
    """Every rule of one game. `checked_variant` tells whether it can be played."""

    def __init__(self, choices: Choices) -> None:
        self.arena: str = choices["arena"]
        own: dict[str, Any] = dict(zip(_RULE_NAMES, ARENAS.get(self.arena, ARENAS["pocket"])))
        asked = {name: choices[name] for name in _RULE_NAMES if choices.get(name, AUTO) != AUTO}
        rules = dict(own)
        rules.update(asked)
        self.width, self.height = split_size(rules["size"])
        self.cell_size, self.score_beside = _fit_to_screen(self.width, self.height)
        self.maze: str = choices["maze"]
        self.takes_mazes = self.arena in ("pocket", "box") and rules["size"] == own["size"]
        self.plan = b""
        if self.maze in MAZES:
            first = MAZES.index(self.maze) * self.width // 2
            plans = BOX_MAZES if self.arena == "box" else POCKET_MAZES
            self.plan = plans[first : first + self.width // 2]
        blocks = "".join(map(bin, self.plan)).count("1")
        self.area = self.width * self.height - 4 * blocks  # Cells that are not wall.
        self.wrap: bool = choices["walls"] == "wrap"
        self.points: int = rules["points"]
        self.rising: bool = rules["speed"] == "rising"
        self.speed: int = 3 if self.rising else rules["speed"]
        self.tail_safe: bool = rules["tail"] == "safe"
        self.sprint: str = choices["sprint"]
        if self.sprint == AUTO:
            self.sprint = "tap" if self.arena in ("classic", "quick") else "button"
        self.players = 1 if choices["players"] == 1 else 2
        # The kind of pilot that steers each snake, or None for a person.
        self.pilots: tuple[str | None, str | None] = (
            None if choices["pilot"] == "off" else choices["pilot"],
            choices["strength"] if choices["players"] == "cpu" else None,
        )
        # Only one person under an arena's own rules competes for its records, at any speed. Items
        # may be added, and then have records of their own.
        if rules["items"] == "on":
            own["items"] = "on"
        bent = [n for n, usual in (("players", 1), ("pilot", "off")) if choices[n] != usual]
        bent += [name for name in _RULE_NAMES if name != "speed" and rules[name] != own[name]]
        self.ranked = not bent
        self.unranked_because = f"{bent[0]} {choices[bent[0]]}" if bent else ""
        # The arena's own items, length and goal are cut down to fit a custom size. Values that the
        # player chose are left as they are, and the check refuses those that do not fit.
        self.items: bool = rules["items"] == "on" and ("items" in asked or self.cell_size > 2)
        self.longest = longest = min(self.width // 2 + 1, (self.area - 1) // self.players)
        self.length: int = asked.get("length", min(own["length"], longest))  # At the start.
        self.goal: int = self.area if rules["goal"] == "fill" else rules["goal"]
        if "goal" not in asked:
            self.goal = min(self.goal, self.area)

    def score_table(self) -> tuple[str, int] | None:
        """Return the name and length of the table that this game competes for, if any."""
        if not self.ranked:
            return None
        name = self.arena
        if self.plan:
            name = self.maze if name == "pocket" else f"{name} {self.maze}"
        if self.wrap:
            name += " wrap"
        length = 5 if name in ARENAS else 1
        if self.items and ARENAS.get(self.arena, ARENAS["pocket"])[-1] == "off":
            name += "+items"
        return name, length


def variant_of(choices: Choices) -> Variant:
    """Return the rules for the choices. The latest are kept and shared, as each takes 4 ms."""
    if not _latest or _latest[0] != choices:
        _latest[:] = choices.copy(), Variant(choices)
    variant: Variant = _latest[1]
    return variant


def forget_variant() -> None:
    """Free the one that is kept, for a game that makes its own."""
    _latest.clear()


def heap_for(choices: Choices) -> int:
    """Return the heap that the perfect pilot needs, as measured on a board.

    Where it does not fit, Watch the pilot has the greedy one. Any other game is offered, and is
    refused as it starts if it must be.
    """
    if choices["pilot"] != "perfect":
        return 0
    variant = variant_of(choices)
    return min(37_900 + 25 * variant.width * variant.height, 50_000)


def checked_variant(choices: Choices) -> Variant:
    """Return the rules that the choices come to, or raise OptionError."""
    arena = choices["arena"]
    for option in SNAKE_OPTIONS[1:] if arena == "campaign" else ():
        if choices[option.name] != option.default and option.name != "sprint":
            raise OptionError(f"the campaign sets its own rules: leave out {option.name}")
    variant = variant_of(choices)
    shape = f"{variant.width}x{variant.height}"
    if not variant.cell_size:
        raise OptionError(f"size {shape} is outside 2x2 to 63x28 or 52x31")
    if variant.maze in MAZES and not variant.takes_mazes:
        raise OptionError("mazes need the pocket or box arena at its own size")
    if variant.cell_size == 2 and (variant.items or variant.players == 2):
        what = "items" if variant.items else "two players"
        raise OptionError(f"{shape} has 2 px cells, too small for {what}")
    if not 1 <= variant.length <= variant.longest:
        raise OptionError(f"the starting length on {shape} is 1 to {variant.longest}")
    if not variant.length < variant.goal <= variant.area:
        lengths = f"{variant.length + 1} to {variant.area}"
        raise OptionError(f"the goal on {shape} is a length of {lengths}")
    if variant.pilots[0] == "perfect":
        _check_perfect(variant, shape)
    return variant


def _check_perfect(variant: Variant, shape: str) -> None:
    """The perfect pilot needs a cycle through every cell that runs along the starting snake."""
    if variant.players == 2:
        raise OptionError("the perfect pilot plays alone: choose 1 player")
    if variant.width == 2 and variant.height > 3 and variant.length > 1:
        raise OptionError(f"a snake across {shape} cuts the pilot's cycle: choose length 1")
    if variant.width & variant.height & 1 and not variant.wrap:
        raise OptionError(
            f"no cycle covers {shape}: the pilot needs an even side or wrapping walls"
        )
    # A cycle on three rows enters the middle one only to change between the other two.
    most = 2 - (variant.width // 2 & 1)
    if variant.height == 3 and variant.length > most and not variant.wrap:
        raise OptionError(
            f"no cycle of {shape} runs along the snake: choose length {most} or wrapping walls"
        )


def _fit_to_screen(width: int, height: int) -> tuple[int, bool]:
    """Return the largest cell that fits, in pixels, or 0, and whether the score fits beside it."""
    for pixels in (5, 4, 3, 2):
        beside = width * pixels <= 104 and height * pixels <= 62
        above = width * pixels <= 126 and height * pixels <= 56
        if min(width, height) >= 2 and (beside or above):
            return pixels, beside
    return 0, False


def pads_of(choices: Choices, desktop: bool) -> str:
    """Return "one" or "two". Only a keyboard is known to have a second pad."""
    pads: str = choices["pads"]
    return pads if pads != AUTO else "two" if desktop else "one"
