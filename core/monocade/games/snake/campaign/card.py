"""The map's picture: one level's plan and medals, over a row that shows a page of them."""

from __future__ import annotations

from monocade.display.pixels import BLACK, WHITE
from monocade.font import LARGE, SMALL
from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.campaign.quest import DUEL, FIRST_ROOM
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.saving import ABYSS, CLEARED, DEEPEST, STARRED, SWIFT, UNSCATHED
from monocade.input import named
from monocade.sprite import strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.games.snake.campaign.quest import Level

PAGE = 15  # Levels.
ROW_TOP = 48
ROW_LEFT = 4
ROW_PITCH = 8
_MEDALS = (UNSCATHED, STARRED, SWIFT)

# In the row: a level to come, one to clear, one that is cleared, and the abyss.
_MARKS = strip("""
    ........ ........ ........ ........
    ........ ........ ........ ........
    ........ .#####.. .#####.. .#####..
    ........ .#...#.. .#####.. ........
    ...#.... .#...#.. .#####.. ..###...
    ........ .#...#.. .#####.. ........
    ........ .#####.. .#####.. ...#....""")
_PIP = 0b110  # A column that stands for a medal.
# The blocks that a plan shows, and their pictures.
_PLANNED = b"#oE*kL-|+HhVvABCD"
_BLOCKS = strip("""
    #.#. .... .... #.#. .... .#.. .... .#.. .... #.#. #.#. #.#. #.#. .##. .##. .##. .##.
    .#.# .#.. .##. .#.. ##.. ###. #.#. .... .#.. .#.. .#.. .#.. .#.. #..# #..# #..# #..#
    #.#. .... .##. #.#. #### ###. .... .#.. .... #.#. #.#. #.#. #.#. #..# #..# #..# #..#
    .#.# .... .... .... .... .... .... .... .... .... .... .... .... .##. .##. .##. .##.""")


def progress_of(data: bytes, level: int) -> int:
    return data[level] if level < len(data) else 0


def is_open(data: bytes, level: int) -> bool:
    return level == 0 or progress_of(data, level - 1) & CLEARED != 0


def draw_card(screen: Screen, data: bytes, level: Level, medals: int, steps: int, why: str) -> None:
    """Show a level before it is played or, given the `steps` that it took, after.

    `why` is the reason that it earned no medals, or "".
    """
    number = level.number
    screen.fill(0, 9, 128, 1)
    screen.rect(0, 12, 64, 32)
    if steps:
        _draw_lines(screen, (named("A: NEXT LEVEL"), named("UP: PLAY AGAIN")), 6, 20)
    else:
        _draw_plan(screen, level)
    if number == ABYSS:
        screen.text(b"The abyss", 1, 0, LARGE)
        _draw_lines(screen, (b"NO LAST FLOOR", b"A STAR IS A LIFE", b"RECORD:"), 67, 15)
        screen.number(progress_of(data, DEEPEST), 97, 35)
    else:
        x = screen.number(number + 1, 1, 0, LARGE) + 4
        screen.text(b"Clear!" if steps else level.name, x, 0, LARGE)
        aside = (b"%d STEPS" if steps else b"EAT %d") % (steps or level.foods)
        screen.text(aside, 127 - SMALL.width(aside), 2)
        if why:
            _draw_lines(screen, (b"NO MEDALS:", why.encode()), 68, 19)
        else:
            _draw_medals(screen, medals, level)
    _draw_row(screen, data, number)


def _draw_lines(screen: Screen, lines: tuple[str | bytes, ...], x: int, y: int) -> None:
    for place, line in enumerate(lines):
        screen.text(line, x, y + 10 * place)


def _draw_medals(screen: Screen, medals: int, level: Level) -> None:
    unscathed = b"WIN 3 - 0" if level.number == DUEL else b"NO CRASH"
    lines = (unscathed, b"THE STAR", b"IN %d STEPS" % level.par)
    for place, kind in enumerate((LIFE, BONUS, SLOW)):
        top = 13 + 11 * place
        earned = medals & _MEDALS[place]
        if earned:
            screen.fill(68, top, 7, 9)
            screen.fill(67, top + 1, 9, 7)
        screen.stamp(ITEM_ICONS[kind], 69, top + 2, BLACK if earned else WHITE)
        screen.text(lines[place], 79, top + 2)


def _draw_plan(screen: Screen, level: Level) -> None:
    if level.wrap:
        screen.fill(8, 12, 48, 32, BLACK)
        screen.fill(0, 20, 64, 16, BLACK)
    if level.number < FIRST_ROOM:
        screen.fill(2 * (level.exit % 32), 12 + 2 * (level.exit // 32), 2, 2)
    for y in range(7):
        for x in range(15):
            if level.text:
                at = 4 * _PLANNED.find(level.text[16 * y + x : 16 * y + x + 1])
            else:
                at = 0 if level.walls[x] >> y & 1 else -1
            if at >= 0:
                screen.stamp(_BLOCKS[at : at + 4], 2 + 4 * x, 14 + 4 * y)


def _draw_row(screen: Screen, data: bytes, chosen: int) -> None:
    first = chosen // PAGE * PAGE
    marks = b""
    pips = bytearray(ROW_PITCH * PAGE)
    for level in range(first, min(first + PAGE, ABYSS + 1)):
        progress = progress_of(data, level)
        mark = 3 if level == ABYSS else 2 if progress & CLEARED else is_open(data, level)
        marks += _MARKS[mark * ROW_PITCH : (mark + 1) * ROW_PITCH]
        for place in range(len(_MEDALS) if progress else 0):
            if progress & _MEDALS[place]:
                pips[ROW_PITCH * (level - first) + 2 * place + 1] = _PIP
    screen.paste(marks, ROW_LEFT, ROW_TOP // 8)
    screen.paste(bytes(pips), ROW_LEFT, ROW_TOP // 8 + 1)
    screen.rect(ROW_LEFT - 1 + ROW_PITCH * (chosen - first), ROW_TOP, 9, 13)
    if first:
        screen.stamp(b"\4\x0e", 0, ROW_TOP + 2)
    if first + PAGE <= ABYSS:
        screen.stamp(b"\x0e\4", 126, ROW_TOP + 2)
