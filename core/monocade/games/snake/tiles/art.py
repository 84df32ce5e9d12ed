"""The pictures of the arena's cells.

A cell's last row and column are a gap, which the snake fills only where it passes through, so that
coils stay apart. The first player is stout with a hollow head; the second thin, with a solid one.
"""

from __future__ import annotations

from monocade.games.snake.field import FOOD, GAPING, HEAD, LUMP, PLAYERS, TAIL, TRACK, WALL
from monocade.sprite import strip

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

# By cell size: food, wall and a saw's track. The smallest food has an icon instead.
_THINGS = {
    5: strip("""
        ..#.. #.#.. .....
        .##.. .#.#. .....
        ####. #.#.. .....
        .##.. .#.#. .....
        ..... ..... ....."""),
    4: strip("""
        .#.. #.#. ....
        ###. .#.. .#..
        .#.. #.#. ....
        .... .... ...."""),
    3: strip("""
        .#. ... ...
        ### ... ...
        .#. ... ..."""),
    2: bytes(6),
}

# The sides that each picture of the body joins, as a mask of `1 << direction`.
_JOINS = bytes([0b1010, 0b0101, 0b0011, 0b1001, 0b0110, 0b1100])


def cell_tiles(size: int, players: int) -> list[bytes]:
    """Return the columns of the picture for each value that a cell can hold."""
    result = [bytes(size)] * (PLAYERS[players - 1] + GAPING + 4)
    result[FOOD], result[WALL], result[TRACK] = _cut(_THINGS[size], size)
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
