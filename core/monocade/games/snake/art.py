"""Snake's tiles, icons, mazes and sounds.

A cell's last row and column are a gap, which the snake fills only where it passes through, so that
coils stay apart. The first player is stout with a hollow head; the second thin, with a solid one.
"""

from __future__ import annotations

from monocade.games.snake.field import BONUS, FOOD, HEAD, LIFE, PLAYERS, SLOW, TAIL, WALL
from monocade.sprite import sheet, strip

# By cell size and player: heads, then tails, leading up, left, down and right. Then the body, by
# the sides that it joins: left-right, up-down, up-left, up-right, down-left, down-right.
_SNAKES = {
    (5, 0): strip("""
        ####. ####. ####. ####. .##.. ..... ..#.. ..... ##### ####. ####. ##### ###.. .####
        #..#. #..## #..#. #..#. .##.. ####. ..#.. ..### ##### ####. ####. ##### ####. #####
        #..#. #..## #..#. #..#. .#... ##... .##.. ##### ##### ####. ####. ##### ####. #####
        ####. ####. ####. ####. .#... ..... .##.. ..... ##### ####. ###.. .#### ####. #####
        .##.. ..... ..... ..... ..... ..... .##.. ..... ..... ####. ..... ..... ####. ####."""),
    (5, 1): strip("""
        .##.. .###. ####. ###.. .##.. ..... ..#.. ..... ..... .##.. .##.. .##.. ..... .....
        ####. ##### ####. ####. .##.. ####. ..#.. ..### ##### .##.. ###.. .#### ###.. .####
        ####. ##### ####. ####. .#... ##... .##.. ##### ##### .##.. ###.. .#### ###.. .####
        ####. .###. .##.. ###.. .#... ..... .##.. ..... ..... .##.. ..... ..... .##.. .##..
        .##.. ..... ..... ..... ..... ..... .##.. ..... ..... .##.. ..... ..... .##.. .##.."""),
    (4, 0): strip("""
        ###. ###. ###. ###. .#.. .... .#.. .... #### ###. ###. #### ##.. .###
        #.#. #.## #.#. #.#. .#.. ###. .#.. #### #### ###. ###. #### ###. ####
        ###. ###. ###. ###. .#.. .... .#.. .... #### ###. ##.. .### ###. ####
        .#.. .... .... .... .... .... .#.. .... .... ###. .... .... ###. ###."""),
    (4, 1): strip("""
        ###. ###. ###. ###. .#.. .... .#.. .... .... .#.. .#.. .#.. .... ....
        ###. #### ###. ###. .... #.#. .... #.## #### .#.. ##.. .### ##.. .###
        ###. ###. ###. ###. .#.. .... .#.. .... .... .#.. .... .... .#.. .#..
        .#.. .... .... .... .... .... .#.. .... .... .#.. .... .... .#.. .#.."""),
    (3, 0): strip("""
        ### ### ### ### #.. ##. .#. ... ### ##. ##. ### ##. ###
        #.# #.# #.# #.# #.. ... .#. ### ### ##. ##. ### ##. ###
        ### ### ### ### ... ... .#. ... ... ##. ... ... ##. ##."""),
    (3, 1): strip("""
        ### ### ### ### .#. ... ... ... ... .#. .#. .#. ... ...
        ### ### ### ### ... #.. ... ..# ### .#. ##. .## ##. .##
        ### ### ### ### ... ... .#. ... ... .#. ... ... .#. .#."""),
    (2, 0): strip("""
        ## ## ## ## #. #. #. ## ## #. #. ## #. ##
        ## ## ## ## .. .. #. .. .. #. .. .. #. #."""),
}

# By cell size: food, extra life, slow-down, bonus and wall.
_THINGS = {
    5: strip("""
        ..#.. #..#. ####. #..#. #.#.#
        .##.. ####. .##.. .##.. .#.#.
        ####. ####. .##.. .##.. #.#.#
        .##.. .##.. ####. #..#. .#.#.
        ..... ..... ..... ..... #.#.#"""),
    4: strip("""
        .#.. #.#. ###. #.#. #.#.
        ###. ###. .#.. .#.. ....
        .#.. .#.. ###. #.#. #.#.
        .... .... .... .... ...."""),
    3: strip("""
        .#. #.# ### #.# #.#
        ### ### .#. .#. .#.
        .#. .#. ### #.# #.#"""),
    2: strip("""
        .# .. .. .. ##
        #. .. .. .. ##"""),
}

# The body's picture for each pair of sides, as a mask of `1 << direction`.
_JOINS = {0b1010: 8, 0b0101: 9, 0b0011: 10, 0b1001: 11, 0b0110: 12, 0b1100: 13}

HEART, HOURGLASS, STAR, ROUND_WON, ROUND_TO_WIN = sheet("""
    .#.#. ##### ..#.. #.#.# .....
    ##### .###. ##### #.#.# .....
    ##### ..#.. .###. ##### ..#..
    .###. .#.#. .#.#. ##### .....
    ..#.. ##### #...# ..... .....""")
ITEM_ICONS = {LIFE: HEART, SLOW: HOURGLASS, BONUS: STAR}

# Each character is a block of 2x2 cells. The free blocks are connected, so a
# snake can fill them all. The middle row is the starting lane, and a half turn leaves a maze
# unchanged, which is fair to two players.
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
    result = [bytes(size)] * (PLAYERS[players - 1] + TAIL + 4)
    for code, tile in zip((FOOD, LIFE, SLOW, BONUS, WALL), _cut(_THINGS[size], size)):
        result[code] = tile
    for player, code in enumerate(PLAYERS[:players]):
        pieces = _cut(_SNAKES[size, player], size)
        for onward in range(4):
            result[code + HEAD + onward] = pieces[onward]
            result[code + TAIL + onward] = pieces[4 + onward]
            for entered in range(4):
                if entered != onward ^ 2:
                    sides = 1 << onward | 1 << (entered ^ 2)
                    result[code + 4 * entered + onward] = pieces[_JOINS[sides]]
    return result


def _cut(pictures: bytes, size: int) -> list[bytes]:
    return [pictures[at : at + size] for at in range(0, len(pictures), size)]
