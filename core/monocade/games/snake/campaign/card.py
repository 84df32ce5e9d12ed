"""The campaign's map: one level's plan and medals, over a row that shows them all."""

from __future__ import annotations

from monocade.display.pixels import BLACK, WHITE
from monocade.font import LARGE, SMALL
from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.campaign.levels import LEVELS, plan_of
from monocade.games.snake.campaign.quest import (
    is_open,
    progress_of,
)
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.saving import CLEARED, STARRED, SWIFT, UNSCATHED
from monocade.sprite import sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen

MEDALS = (UNSCATHED, STARRED, SWIFT)
ROW_TOP = 48
ROW_LEFT = 4
ROW_PITCH = 8

# In the row: a level to come, one to clear, and one that is cleared.
_SHUT, _OPEN, _DONE = sheet("""
    ........ ........ ........
    ........ ........ ........
    ........ .#####.. .#####..
    ........ .#...#.. .#####..
    ...#.... .#...#.. .#####..
    ........ .#...#.. .#####..
    ........ .#####.. .#####..""")
_PIP = 0b110  # A column that stands for a medal.
(_BRICKS,) = sheet("""
    #.#.
    .#.#
    #.#.
    .#.#""")


def draw_card(screen: Screen, data: bytes, level: int, medals: int, steps: int, why: str) -> None:
    """Show a level before it is played or, given the `steps` that it took, after.

    `why` is the reason that it earned no medals, or "".
    """
    name, foods, _, _, wraps, x, y, par = LEVELS[level]
    screen.text(b"Clear!" if steps else name, screen.number(level + 1, 1, 0, LARGE) + 4, 0, LARGE)
    aside = f"{steps} STEPS" if steps else f"EAT {foods}"
    screen.text(aside.encode(), 127 - SMALL.width(aside), 2)
    screen.fill(0, 9, 128, 1)
    _draw_plan(screen, plan_of(level), wraps)
    screen.fill(2 + 2 * x, 14 + 2 * y, 2, 2)
    if why:
        screen.text(b"NO MEDALS:", 68, 19)
        screen.text(why.encode(), 68, 29)
    else:
        _draw_medals(screen, medals, par)
    _draw_row(screen, data, level)


def _draw_medals(screen: Screen, medals: int, par: int) -> None:
    lines = (b"NO CRASH", b"THE STAR", f"IN {par} STEPS".encode())
    for place, kind in enumerate((LIFE, BONUS, SLOW)):
        top = 13 + 11 * place
        earned = medals & MEDALS[place]
        if earned:
            screen.fill(68, top, 7, 9)
            screen.fill(67, top + 1, 9, 7)
        screen.stamp(ITEM_ICONS[kind], 69, top + 2, BLACK if earned else WHITE)
        screen.text(lines[place], 79, top + 2)


def _draw_plan(screen: Screen, plan: bytes, wraps: bool) -> None:
    screen.rect(0, 12, 64, 32)
    if wraps:
        screen.fill(8, 12, 48, 32, BLACK)
        screen.fill(0, 20, 64, 16, BLACK)
    for x, column in enumerate(plan):
        for y in range(7):
            if column >> y & 1:
                screen.stamp(_BRICKS, 2 + 4 * x, 14 + 4 * y)


def _draw_row(screen: Screen, data: bytes, chosen: int) -> None:
    marks = b""
    pips = bytearray(ROW_PITCH * len(LEVELS))
    for level in range(len(LEVELS)):
        progress = progress_of(data, level)
        marks += _DONE if progress & CLEARED else _OPEN if is_open(data, level) else _SHUT
        for place in range(len(MEDALS) if progress else 0):
            if progress & MEDALS[place]:
                pips[ROW_PITCH * level + 2 * place + 1] = _PIP
    screen.paste(marks, ROW_LEFT, ROW_TOP // 8)
    screen.paste(bytes(pips), ROW_LEFT, ROW_TOP // 8 + 1)
    screen.rect(ROW_LEFT - 1 + ROW_PITCH * chosen, ROW_TOP, 9, 13)
