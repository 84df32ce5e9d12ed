"""Turns a room's text, with a character for each block of 2x2 cells, into what its rules read.

It is in memory only as a room is entered.
"""

from __future__ import annotations

from monocade.games.snake.campaign.abyss import floor_plan
from monocade.games.snake.field import BONUS, BORDER, DOOR, FOOD, FREE, LOOSE, TRACK
from monocade.games.snake.saving import ABYSS
from monocade.sprite import sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.campaign.quest import Level

ROW = 16  # Characters, with the line's end.
_STRIDE = 32  # Cells.
_SQUARE = (0, 1, _STRIDE, _STRIDE + 1)
_PICTURED = b"ABCDkL"
_PICTURES = sheet("""
    .#####. .#####. .#####. .#####. ....... ..###..
    ###.### ##..### ###..## ##..### ###.... .#...#.
    ##.#.## ##.#.## ##.#### ##.#.## #.##### .#...#.
    ##...## ##..### ##.#### ##.#.## ###.#.# #######
    ##.#.## ##.#.## ##.#### ##.#.## ....#.# ###.###
    ##.#.## ##..### ###..## ##..### ....... ###.###
    .#####. .#####. .#####. .#####. ....... #######""")


def load(level: Level) -> None:
    """Fill in a room, without what it says is taken. Raise ValueError if that cannot be."""
    if level.number == ABYSS:
        level.text = floor_plan(level.seed, level.depth, level.foods)
    text = level.text
    walls = bytearray(ROW - 1)
    level.ground = ground = bytearray(_STRIDE * (level.height + 2))
    level.leaps = {}
    level.saws = []
    level.keys = 0
    level.pictures = {}
    for block in range(len(text)):
        kind = text[block : block + 1]
        if kind in b"#ABCD":  # A portal is as solid as a wall, to a snake that is being laid.
            walls[block % ROW] |= 1 << block // ROW
        if kind in b"o*":
            ground[_spot(block)] = FOOD if kind == b"o" else BONUS
        elif kind not in b".#>E\n":
            _add_block(level, block, kind)
    level.walls = bytes(walls)
    level.start = _spot(text.find(b">"))
    level.exit = _spot(text.find(b"E"))
    for cell in level.taken:
        _remove(level, cell)


def _remove(level: Level, cell: int) -> None:
    content = level.ground[cell] if cell < len(level.ground) else FREE
    if content == FOOD:
        level.ground[cell] = FREE
    elif content in (LOOSE, DOOR) and cell in level.pictures:
        level.keys += 1 if content == LOOSE else -1
        for offset in _SQUARE:
            level.ground[cell + offset] = FREE
    else:
        raise ValueError("the saved game is damaged")


def _add_block(level: Level, block: int, kind: bytes) -> None:
    corner = _corner(block)
    content = TRACK
    if kind in _PICTURED:
        level.pictures[corner] = _PICTURES[_PICTURED.find(kind)]
        content = LOOSE if kind == b"k" else DOOR if kind == b"L" else BORDER
    elif kind in b"HhVv":
        level.saws.append(_saw(level.text, block, kind))
    for offset in _SQUARE:
        cell = corner + offset
        level.ground[cell] = content
        if content == BORDER:
            twin = level.text.find(kind) + level.text.rfind(kind) - block
            level.leaps[cell] = _corner(twin) - corner


def _saw(text: bytes, block: int, kind: bytes) -> tuple[int, int, int, int]:
    pitch, offset, track = (1, 1, b"-+Hh") if kind in b"Hh" else (ROW, _STRIDE, b"|+Vv")
    first = last = block
    while first >= pitch and text[first - pitch] in track:
        first -= pitch
    while last + pitch < len(text) and text[last + pitch] in track:
        last += pitch
    lead = 2 * (block - first) // pitch
    return _corner(first), offset, 2 * (last - first) // pitch, lead if kind in b"HV" else -lead


def _corner(block: int) -> int:
    return (block // ROW * 2 + 1) * _STRIDE + block % ROW * 2 + 1


def _spot(block: int) -> int:
    """Return where a small thing lies in a block: in the cell nearest the arena's middle."""
    return _corner(block) + (block % ROW < 8) + _STRIDE * (block // ROW < 4)
