"""Turns a room's text, with a character for each block of 2x2 cells, into what its rules read."""

from __future__ import annotations

from monocade.games.snake.field import BONUS, BORDER, DOOR, FOOD, LOOSE, TRACK
from monocade.sprite import sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.campaign.quest import Level

ROW = 16  # Characters, with the line's end.
_STRIDE = 32  # Cells.
_PICTURED = b"ABCDkL"
_PICTURES = sheet("""
    .#####. .#####. .#####. .#####. ....... ..###..
    ###.### ##..### ###..## ##..### ###.... .#...#.
    ##.#.## ##.#.## ##.#### ##.#.## #.##### .#...#.
    ##...## ##..### ##.#### ##.#.## ###.#.# #######
    ##.#.## ##.#.## ##.#### ##.#.## ....#.# ###.###
    ##.#.## ##..### ###..## ##..### ....... ###.###
    .#####. .#####. .#####. .#####. ....... #######""")


def lay_out(level: Level) -> None:
    text = level.text
    walls = bytearray(ROW - 1)
    level.ground = ground = bytearray(_STRIDE * (level.height + 2))
    level.leaps = {}
    level.saws = []
    level.taken = []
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


def _add_block(level: Level, block: int, kind: bytes) -> None:
    corner = _corner(block)
    content = TRACK
    if kind in _PICTURED:
        level.pictures[corner] = _PICTURES[_PICTURED.find(kind)]
        content = LOOSE if kind == b"k" else DOOR if kind == b"L" else BORDER
    elif kind in b"HhVv":
        level.saws.append(_saw(level.text, block, kind))
    for cell in (corner, corner + 1, corner + _STRIDE, corner + _STRIDE + 1):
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
