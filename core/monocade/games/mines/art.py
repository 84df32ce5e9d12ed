"""The tiles, the status icons, the faces and the sounds."""

from __future__ import annotations

from monocade.font import Font
from monocade.sprite import Sprite, sheet

# A cell's look is its number, or one of these.
COVERED = 9
FLAGGED = 10
SHOWN_MINE = 11
HIT = 12
WRONG_FLAG = 13
QUESTION = 14
TARGET = 15  # The cell that a hint proves safe.
PROOF = 16  # Plus a number that a hint relies on, which is shown in bold.

# The tiles of ordinary play leave their outer columns dark, so that the cursor touches none.
TILE_SIZE = 5
_NUMBERS = sheet("""
    ..... ..#.. .###. .###. .#.#. .###. .###. .###. .###.
    ..... .##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#.
    ..... ..#.. .###. ..##. .###. .###. .###. ...#. .###.
    ..... ..#.. .#... ...#. ...#. ...#. .#.#. ..#.. .#.#.
    ..... ..#.. .###. .###. ...#. .###. .###. ..#.. .###.""")
_SIGNS = sheet("""
    ..... .##.. #.#.# ##### #...# .##.. ....#
    .###. .###. .###. #.#.# .#.#. ...#. ...##
    .###. .###. ##### ##.## ..#.. ..#.. #.##.
    .###. .#... .###. #.#.# .#.#. ..... .##..
    ..... .#... #.#.# ##### #...# ..#.. .....""")
_PROOFS = sheet("""
    .###. ..##. ####. ####. ##.## ##### .###. ##### .###.
    ##.## .###. ...## ...## ##.## ##... ##... ...## ##.##
    ##.## ..##. .###. .###. ##### ####. ####. ..##. .###.
    ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.##
    .###. .#### ##### ####. ...## ####. .###. .##.. .###.""")

# What the cursor inverts, from the boldest to the lightest. It is open above and below, where the
# numbers of the next rows are only 1 px away.
CURSOR_SIZE = 7
BLOCK, BRACKETS, CORNERS = sheet("""
    ##...## ##...## ##...##
    ####### #.....# #.....#
    ####### #.....# .......
    ####### #.....# .......
    ####### #.....# .......
    ####### #.....# #.....#
    ##...## ##...## ##...##""")


def _glyph_table(tiles: list[bytes]) -> bytes:
    """Return a glyph table of the tiles, 1 px apart. Look 0 is blank."""
    numbers = bytes(range(len(tiles)))
    numbers += bytes(256 - len(numbers))
    sizes = bytes((TILE_SIZE, 1, TILE_SIZE))
    return bytes((TILE_SIZE + 1,)) * 256 + numbers + sizes + b"".join(tiles[1:])


TILES = Font(_glyph_table(_NUMBERS + _SIGNS + _PROOFS))
MINE_ICON, CLOCK_ICON, HOURGLASS_ICON = sheet("""
    ...#... ..###.. #######
    .#.#.#. .#...#. .#...#.
    ..###.. #..#..# ..#.#..
    ####### #..##.# ...#...
    ..###.. #.....# ..###..
    .#.#.#. .#...#. .#####.
    ...#... ..###.. #######""")

BLANK_FACE = Sprite("""
    .....#####.....
    ...#########...
    ..###########..
    .#############.
    .#############.
    ###############
    ###############
    ###############
    ###############
    ###############
    .#############.
    .#############.
    ..###########..
    ...#########...
    .....#####.....
""")
# The dark pixels of each face, from 2 px inside its left and 4 below its top.
SMILING, WARY, COOL, DEAD = sheet("""
    ..##...##.. ..##...##.. ########### .#.#...#.#.
    ..##...##.. ..##...##.. .####.####. ..#.....#..
    ........... ........... .###...###. .#.#...#.#.
    ........... ........... ........... ...........
    .#.......#. ....###.... ........... ...........
    ..#.....#.. ...#...#... ..#.....#.. ...#####...
    ...#####... ...#...#... ...#####... ..#.....#..
    ........... ....###.... ........... ...........""")

OPEN_SOUND = (880, 2)
FLOOD_SOUND = (523, 2, 659, 2, 784, 2, 1047, 2, 1319, 3)
FLAG_SOUND = (1175, 2, 1568, 3)
UNFLAG_SOUND = (1568, 2, 1175, 3)
DUD_SOUND = (196, 3)
HINT_SOUND = (1319, 5, 0, 2, 1976, 9)
HURRY_SOUND = (2093, 2)
BLAST_SOUND = (180, 2, 620, 1, 120, 3, 410, 1, 95, 4, 260, 2, 80, 6, 150, 3, 62, 10, 49, 22)

ICON = """
    ......#......
    ...#.###.#...
    ....#####....
    ...#..####...
    ..##..#####..
    ...#######...
    ....#####....
    ...#.###.#...
    ......#......
"""
