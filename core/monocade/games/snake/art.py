"""Snake's tiles, icons, mazes and sounds.

A cell's last row and column are a gap, which the snake fills only where it passes through, so that
coils stay apart. The first player is stout with a hollow head; the second thin, with a solid one.
"""

from __future__ import annotations

from monocade.games.snake.field import (
    BONUS,
    DOOR,
    FOOD,
    GAPING,
    HEAD,
    LIFE,
    LUMP,
    PLAYERS,
    SLOW,
    TAIL,
    WALL,
)
from monocade.sprite import sheet, strip

# By cell size and player: heads, gaping heads and tails, each leading up, left, down and right.
# Then the body by the sides that it joins (left-right, up-down, up-left, up-right, down-left,
# down-right), and a lump. A stout snake's lump bulges to one side, so it has two.
_SNAKES = {
    (5, 0): strip("""
        .##.. .#### ####. ###.. #..#. ##### ####. ####. ####. #.... .##.. ...##
        #..#. #..## #..#. #..#. #..#. ...## #..#. #.... .##.. ####. .##.. #####
        #..#. #..## #..#. #..#. #..#. ...## #..#. #.... .##.. ####. .##.. #####
        ####. .#### .##.. ###.. ####. ##### #..#. ####. .##.. #.... ####. ...##
        ####. ..... ..... ..... ####. ..... ..... ..... ..... ..... ####. .....""")
    + strip("""
        ##### ####. ####. ##### ###.. .#### ####. #####
        ##### ####. ####. ##### ####. ##### ##.## ##.##
        ##### ####. ####. ##### ####. ##### #...# #...#
        ##### ####. ###.. .#### ####. ##### ##.## ##.##
        ..... ####. ..... ..... ####. ####. ####. .###."""),
    (5, 1): strip("""
        .##.. .###. ####. ###.. #..#. ####. ####. ####. .##.. ..... ..#.. .....
        ####. ##### ####. ####. #..#. ..### ####. ##... .##.. ####. ..#.. ..###
        ####. ##### ####. ####. ####. ..### #..#. ##... .#... ##... .##.. #####
        ####. .###. .##.. ###.. ####. ####. #..#. ####. .#... ..... .##.. .....
        .##.. ..... ..... ..... .##.. ..... ..... ..... ..... ..... .##.. .....""")
    + strip("""
        ..... .##.. .##.. .##.. ..... ..... .###.
        ##### .##.. ###.. .#### ###.. .#### #...#
        ##### .##.. ###.. .#### ###.. .#### #...#
        ..... .##.. ..... ..... .##.. .##.. #...#
        ..... .##.. ..... ..... .##.. .##.. .###."""),
    (4, 0): strip("""
        .#.. .### ###. ##.. #.#. #### ###. ###. ###. #... .#.. ..## #### ###. ###. #### ##.. .###
        #.#. #.## #.#. #.#. #.#. ..## #.#. #... .#.. ###. .#.. #### #### ###. ###. #### ###. ####
        ###. .### .#.. ##.. ###. #### #.#. ###. .#.. #... ###. ..## #### ###. ##.. .### ###. ####
        ###. .... .... .... ###. .... .... .... .... .... ###. .... .... ###. .... .... ###. ###.
    """)
    + strip("""
        ###. ####
        #..# #..#
        #..# #..#
        ###. .##."""),
    (4, 1): strip("""
        .#.. .##. ###. ##.. #.#. ###. ###. ###. .#.. .... .#.. .... .... .#.. .#.. .#.. .... ....
        ###. #### ###. ###. ###. .### ###. ##.. .... #.#. .... #.## #### .#.. ##.. .### ##.. .###
        ###. .##. .#.. ##.. ###. ###. #.#. ###. .#.. .... .#.. .... .... .#.. .... .... .#.. .#..
        .#.. .... .... .... .#.. .... .... .... .... .... .#.. .... .... .#.. .... .... .#.. .#..
    """)
    + strip("""
        .##.
        #..#
        #..#
        .##."""),
    (3, 0): strip("""
        .#. .## ### ##. #.# ### ### ### #.. ##. .#. ... ### ##. ##. ### ##. ### ###
        #.# #.# #.# #.# #.# ..# #.# #.. #.. ... .#. ### ### ##. ##. ### ##. ### ###
        ### .## .#. ##. ### ### #.# ### ... ... .#. ... ... ##. ... ... ##. ##. ###"""),
    (3, 1): strip("""
        .#. .## ### ##. #.# ### ### ### .#. ... ... ... ... .#. .#. .#. ... ... .#.
        ### ### ### ### ### .## ### ##. ... #.. ... ..# ### .#. ##. .## ##. .## #.#
        ### .## .#. ##. ### ### #.# ### ... ... .#. ... ... .#. ... ... .#. .#. .#."""),
    (2, 0): strip("""
        ## ## ## ## #. ## ## ## #. #. #. ## ## #. #. ## #. ## ##
        ## ## ## ## ## .# #. #. .. .. #. .. .. #. .. .. #. #. #."""),
}

# By cell size: food, wall and door. The smallest food has an icon instead.
_THINGS = {
    5: strip("""
        ..#.. #.#.. .....
        .##.. .#.#. .....
        ####. #.#.. .....
        .##.. .#.#. .....
        ..... ..... ....."""),
    4: strip("""
        .#.. #.#. ###.
        ###. .#.. #.#.
        .#.. #.#. ###.
        .... .... ...."""),
    3: strip("""
        .#. ... ...
        ### ... ...
        .#. ... ..."""),
    2: bytes(6),
}

# The sides that each picture of the body joins, as a mask of `1 << direction`.
_JOINS = bytes([0b1010, 0b0101, 0b0011, 0b1001, 0b0110, 0b1100])

# By what a cell holds. Each is as large as a cell of 4 px with the gaps on all four sides.
ITEM_ICONS = [b""] + sheet("""
    ..#.. .#.#. ##### ..#.. .###.
    .###. ##### .###. ##### #####
    ##### ##### ..#.. .###. ##.##
    .###. .###. .#.#. .#.#. ##.##
    ..#.. ..#.. ##### #...# ##.##""")
ROUND_WON, ROUND_TO_WIN = sheet("""
    #.#.# .....
    #.#.# .....
    ##### ..#..
    ##### .....
    ..... .....""")

# Each character is a block of 2x2 cells. The free blocks are connected, so a snake can fill them
# all. The middle row is the starting lane, and a half turn leaves a maze unchanged, which is fair
# to two players.
POCKET_MAZES = strip("""
    ............... ............... ............... .......#....... ....#.....#.... ...............
    ..#..#...#..#.. ..###########.. .###.......###. ...#...#...#... ............... .######..####..
    ............... ............... .#...........#. ...#.......#... ##..###.###..## ......#.....#..
    ............... ............... ............... ............... ............... ...............
    ............... ............... .#...........#. ...#.......#... ##..###.###..## ..#.....#......
    ..#..#...#..#.. ..###########.. .###.......###. ...#...#...#... ............... ..####..######.
    ............... ............... ............... .......#....... ....#.....#.... ...............
""")
BOX_MAZES = strip("""
    ..... ..... #...# ..#.. ..#.. .....
    .#.#. .###. ..... ..#.. #.#.# ####.
    ..... ..... ..... ..... ..... .....
    .#.#. .###. ..... ..#.. #.#.# .####
    ..... ..... #...# ..#.. ..#.. .....""")

ITEM_SOUNDS = {
    LIFE: (1047, 4, 1319, 4, 1568, 4, 2093, 8),
    SLOW: (1175, 5, 880, 6, 659, 10),
    BONUS: (1568, 3, 2093, 3, 1568, 3, 2637, 6),
}
COUNT_SOUND = (880, 4)


def cell_tiles(size: int, players: int) -> list[bytes]:
    """Return the columns of the picture for each value that a cell can hold."""
    result = [bytes(size)] * (PLAYERS[players - 1] + GAPING + 4)
    result[FOOD], result[WALL], result[DOOR] = _cut(_THINGS[size], size)
    for player, code in enumerate(PLAYERS[:players]):
        pieces = _cut(_SNAKES[size, player], size)
        for onward in range(4):
            for first, part in ((0, HEAD), (4, GAPING), (8, TAIL)):
                result[code + part + onward] = pieces[first + onward]
            result[code + LUMP + onward] = pieces[-1 if onward & 1 else 18]
            for entered in range(4):
                if entered != onward ^ 2:
                    sides = bytes([1 << onward | 1 << (entered ^ 2)])
                    result[code + 4 * entered + onward] = pieces[12 + _JOINS.find(sides)]
    return result


def _cut(pictures: bytes, size: int) -> list[bytes]:
    return [pictures[at : at + size] for at in range(0, len(pictures), size)]
