"""Minesweeper's levels as modes, and what its options come to."""

from __future__ import annotations

from monocade.games.mines.menus import art
from monocade.games.mines.options import shape_of
from monocade.games.mines.tally import tally_line
from monocade.modes import Mode, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Console
    from monocade.options import Choices
    from monocade.sprite import Sprite

_OWN_BOARD = {"size": "auto", "mines": "auto"}


def _caption(choices: Choices, console: Console) -> tuple[str, str, str]:
    width, height, mines = shape_of(choices)
    return f"{width}x{height}/{mines}", "", tally_line(console.data, choices)


def _describe(choices: Choices, console: Console) -> tuple[Choices, str]:
    width, height, mines = shape_of(choices)
    click = choices["click"] if console.desktop else None
    return {"size": f"{width}x{height}", "mines": mines, "click": click}, ""


def _follow(old: Choices, new: Choices) -> Choices:
    """Another level brings its own board, but Custom takes over one that has been changed."""
    if new["level"] == old["level"]:
        return {}
    if new["level"] != "custom" or old | _OWN_BOARD == old:
        return _OWN_BOARD
    width, height, mines = shape_of(old)
    return {"size": f"{width}x{height}", "mines": mines}


def _level(label: str, picture: Sprite, line: str) -> Mode:
    return Mode(label, {"level": label.lower()} | _OWN_BOARD, picture, line, caption=_caption)


SETUP = Setup(
    modes=(
        _level("Classic", art.CLASSIC, "Few mines, and all in view"),
        _level("Beginner", art.BEGINNER, "A small board to learn on"),
        _level("Intermediate", art.INTERMEDIATE, "More mines, and it scrolls"),
        _level("Expert", art.EXPERT, "One cell in five is a mine"),
        Mode(
            "Custom",
            {"level": "custom"},
            art.CUSTOM,
            "Any size. Set mines under More",
            ("size", "mines"),
            _caption,
        ),
    ),
    order=("level", "size", "mines", "guessing", "countdown", "marks", "click"),
    describe=_describe,
    follow=_follow,
    shared=("guessing", "marks", "click"),
)
