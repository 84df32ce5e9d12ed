"""Snake's modes, and which of its options apply."""

from __future__ import annotations

from monocade.games.snake.menus import art
from monocade.games.snake.menus.preview import draw_arena
from monocade.games.snake.options import MAZES, pads_of, variant_of
from monocade.games.snake.saving import CLEARED, LEVEL_COUNT, medal_count
from monocade.input import named
from monocade.modes import Mode, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.game import Console
    from monocade.options import Choices

_ARENA_RULES = {
    "pocket": "30x14, with stars and hearts",
    "classic": "33x18. A food is worth 3 points",
    "quick": "28x18. Each press is a step",
    "quick+": "Adds heart, hourglass and star",
    "wide": "48x23. Chasing the tail is fatal",
    "box": "10x10. Grow to 20 to win",
}
_GREEDY_BOX = {"pilot": "greedy", "arena": "box", "size": "auto", "maze": MAZES[0]}


def _describe(choices: Choices, console: Console) -> tuple[Choices, str]:
    variant = variant_of(choices)
    watching = variant.pilots[0]
    two_people = choices["players"] == 2 and not watching
    meanings = {
        "size": f"{variant.width}x{variant.height}",
        "maze": variant.maze if variant.takes_mazes else None,
        "speed": variant.speed,
        "items": ("on" if variant.items else "off") if variant.cell_size > 2 else None,
        "length": variant.length,
        "tail": "safe" if variant.tail_safe else "fatal",
        "goal": "fill" if variant.goal == variant.area else variant.goal,
        "sprint": variant.sprint if variant.players == 1 and not watching else None,
        "pads": pads_of(choices, console.desktop) if two_people else None,
        "strength": variant.pilots[1],
    }
    return meanings, variant.unranked_because


def _arena_caption(choices: Choices, console: Console) -> tuple[str, str, str]:
    arena = choices["arena"]
    name = "quick+" if arena == "quick" and choices["items"] == "on" else arena
    return name, "", _ARENA_RULES[name]


def _campaign_caption(choices: Choices, console: Console) -> tuple[str, str, str]:
    cleared = sum([level & CLEARED for level in console.data[:LEVEL_COUNT]])
    return (
        f"{cleared} of {LEVEL_COUNT}",
        f"medals {medal_count(console.data)}/{3 * LEVEL_COUNT}",
        "",
    )


def _two_caption(choices: Choices, console: Console) -> tuple[str, str, str]:
    if pads_of(choices, console.desktop) == "one":
        return "one pad", "", ""
    return "two pads", "", named("Pad against Pad 2") if console.desktop else ""


def _pilot_caption(choices: Choices, console: Console) -> tuple[str, str, str]:
    if choices["pilot"] == "perfect":
        return "", "", ""
    if choices | _GREEDY_BOX == choices:
        return "greedy box", "", "Can it grow to 20 among posts?"
    return "", "", "It heads straight for food"


def _draw_pilot(screen: Screen, choices: Choices, x: int, y: int) -> None:
    if choices["pilot"] == "perfect":
        screen.sprite(art.WATCH, x, y)
    else:
        draw_arena(screen, choices, x, y)


SETUP = Setup(
    modes=(
        Mode(
            "Quick game",
            {"players": 1, "pilot": "off"},
            draw_arena,
            "",
            ("arena",),
            _arena_caption,
            presets=(
                {"arena": "pocket"},
                {"arena": "classic"},
                {"arena": "quick"},
                {"arena": "quick", "items": "on"},
                {"arena": "wide"},
                {"arena": "box"},
            ),
        ),
        Mode(
            "Campaign",
            {"arena": "campaign"},
            art.CAMPAIGN,
            "Mazes, exits and medals",
            caption=_campaign_caption,
            apart=True,
        ),
        Mode(
            "Vs computer",
            {"players": "cpu", "pilot": "off"},
            art.VERSUS,
            "First to win three rounds",
            ("strength",),
        ),
        Mode(
            "Two players",
            {"players": 2, "pilot": "off"},
            art.TWO,
            "Outlast a friend, three times",
            ("pads",),
            _two_caption,
        ),
        Mode(
            "Watch the pilot",
            {"players": (1, 2, "cpu"), "pilot": ("perfect", "greedy")},
            _draw_pilot,
            "It always fills the arena",
            ("pilot",),
            _pilot_caption,
            presets=({"pilot": "perfect"}, {"pilot": "greedy"}, _GREEDY_BOX),
        ),
    ),
    order=(
        "players",
        "pilot",
        "strength",
        "pads",
        "arena",
        "walls",
        "size",
        "maze",
        "speed",
        "items",
        "sprint",
        "length",
        "tail",
        "goal",
    ),
    describe=_describe,
    shared=("sprint",),
)
