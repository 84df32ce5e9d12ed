"""Snake's modes, and which of its options apply."""

from __future__ import annotations

from monocade.games.snake.menus import art
from monocade.games.snake.options import pads_of, variant_of
from monocade.games.snake.saving import CLEARED, LEVEL_COUNT, medal_count
from monocade.modes import Mode, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Console
    from monocade.options import Choices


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
    return "two pads", "", "Arrows against WASD" if console.desktop else ""


def _pilot_caption(choices: Choices, console: Console) -> tuple[str, str, str]:
    return "", "", "It heads straight for food" if choices["pilot"] == "greedy" else ""


SETUP = Setup(
    modes=(
        Mode(
            "Quick game",
            {"players": 1, "pilot": "off"},
            art.QUICK,
            "Eat, grow, and hit nothing",
            ("arena",),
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
            art.WATCH,
            "It always fills the arena",
            ("pilot",),
            _pilot_caption,
        ),
    ),
    order=(
        "players",
        "strength",
        "pads",
        "pilot",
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
)
