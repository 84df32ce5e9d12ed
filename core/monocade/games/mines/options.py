"""The setup options, and the board that a set of choices stands for."""

from __future__ import annotations

from monocade.games.mines.field import MAX_HEIGHT, MAX_WIDTH
from monocade.options import Option, OptionError, size, split_size, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.options import Choices

LEVELS = (  # Width, height and mines.
    ("classic", (10, 10, 10)),
    ("beginner", (9, 9, 10)),
    ("intermediate", (16, 16, 40)),
    ("expert", (30, 16, 99)),
    ("custom", (16, 10, 25)),  # The largest board that needs no scrolling.
)
_AUTO = "auto"
_LONGEST_COUNTDOWN = 5940  # 99 minutes, the most that the clock can show.


def _size(text: str) -> str:
    width, height = split_size(text)
    if not (0 < width <= MAX_WIDTH and 0 < height <= MAX_HEIGHT):
        raise OptionError(f"a board is 1 to {MAX_WIDTH} cells wide and 1 to {MAX_HEIGHT} high")
    return size(text)


def _mines(text: str) -> int:
    if not whole_number(text):
        raise OptionError("a board needs at least one mine")
    return int(text)


def _countdown(text: str) -> int | str:
    if whole_number(text) > _LONGEST_COUNTDOWN:
        raise OptionError(f"the longest countdown is {_LONGEST_COUNTDOWN} seconds")
    return int(text) or "off"


MINES_OPTIONS = (
    Option("level", [name for name, _ in LEVELS], slot=True),
    Option("size", (_AUTO, "6x6", "8x8", "12x10", "16x10", "20x14", "24x20", "30x24"), other=_size),
    Option(
        "mines", (_AUTO, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 99, 130, 160, 200), other=_mines
    ),
    Option("guessing", ("off", "on")),
    Option("countdown", ("off", 30, 60, 120, 180, 300, 600, 999), other=_countdown),
    Option("click", ("around", "single")),  # What the left mouse button does on a number.
    Option("marks", ("off", "on")),  # Whether a flag that is lifted leaves a "?".
)


def shape_of(choices: Choices) -> tuple[int, int, int]:
    """Return the level's board, with `size` and `mines` overriding it, or raise OptionError."""
    width, height, mines = dict(LEVELS)[choices["level"]]
    level_cells = width * height
    if choices["size"] != _AUTO:
        width, height = split_size(choices["size"])
    room = width * height - min(width, 3) * min(height, 3)
    if room < 1:
        raise OptionError(f"{width}x{height} has no room for a mine beside the first opening")
    if choices["mines"] == _AUTO:
        return width, height, max(1, mines * width * height // level_cells)
    if choices["mines"] > room:
        raise OptionError(
            f"too many mines: {width}x{height} holds at most {room}, "
            "as the first cell and its neighbours stay clear"
        )
    return width, height, choices["mines"]


def table_of(choices: Choices) -> tuple[str, int]:
    """Name the best times by the board itself. A countdown does not change how long one takes."""
    shape = shape_of(choices)
    names = [name for name, level in LEVELS if level == shape and name != "custom"]
    name = names[0] if names else f"{shape[0]}x{shape[1]}/{shape[2]}"
    if choices["guessing"] == "on":
        return name + " guess", 1
    return name, 5 if names else 1
