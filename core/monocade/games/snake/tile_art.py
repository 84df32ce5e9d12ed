"""Snake's tiles, for each cell size.

A cell's last row and column are a gap, which the snake fills only where it passes through, so that
coils stay apart. The first player is stout with a hollow head; the second thin, with a solid one.
"""

from __future__ import annotations

from monocade.games.snake.field import BONUS, FOOD, HEAD, LIFE, PLAYERS, SLOW, TAIL, WALL
from monocade.sprite import sheet

# Heads, then tails, leading up, left, down and right. Then the body, by the sides that it joins:
# left-right, up-down, up-left, up-right, down-left, down-right.
_SNAKES = {
    5: (
        """
        ####. ####. ####. ####. .##.. ..... ..#.. ..... ##### ####. ####. ##### ###.. .####
        #..#. #..## #..#. #..#. .##.. ####. ..#.. ..### ##### ####. ####. ##### ####. #####
        #..#. #..## #..#. #..#. .#... ##... .##.. ##### ##### ####. ####. ##### ####. #####
        ####. ####. ####. ####. .#... ..... .##.. ..... ##### ####. ###.. .#### ####. #####
        .##.. ..... ..... ..... ..... ..... .##.. ..... ..... ####. ..... ..... ####. ####.""",
        """
        .##.. .###. ####. ###.. .##.. ..... ..#.. ..... ..... .##.. .##.. .##.. ..... .....
        ####. ##### ####. ####. .##.. ####. ..#.. ..### ##### .##.. ###.. .#### ###.. .####
        ####. ##### ####. ####. .#... ##... .##.. ##### ##### .##.. ###.. .#### ###.. .####
        ####. .###. .##.. ###.. .#... ..... .##.. ..... ..... .##.. ..... ..... .##.. .##..
        .##.. ..... ..... ..... ..... ..... .##.. ..... ..... .##.. ..... ..... .##.. .##..""",
    ),
    4: (
        """
        ###. ###. ###. ###. .#.. .... .#.. .... #### ###. ###. #### ##.. .###
        #.#. #.## #.#. #.#. .#.. ###. .#.. #### #### ###. ###. #### ###. ####
        ###. ###. ###. ###. .#.. .... .#.. .... #### ###. ##.. .### ###. ####
        .#.. .... .... .... .... .... .#.. .... .... ###. .... .... ###. ###.""",
        """
        ###. ###. ###. ###. .#.. .... .#.. .... .... .#.. .#.. .#.. .... ....
        ###. #### ###. ###. .... #.#. .... #.## #### .#.. ##.. .### ##.. .###
        ###. ###. ###. ###. .#.. .... .#.. .... .... .#.. .... .... .#.. .#..
        .#.. .... .... .... .... .... .#.. .... .... .#.. .... .... .#.. .#..""",
    ),
    3: (
        """
        ### ### ### ### #.. ##. .#. ... ### ##. ##. ### ##. ###
        #.# #.# #.# #.# #.. ... .#. ### ### ##. ##. ### ##. ###
        ### ### ### ### ... ... .#. ... ... ##. ... ... ##. ##.""",
        """
        ### ### ### ### .#. ... ... ... ... .#. .#. .#. ... ...
        ### ### ### ### ... #.. ... ..# ### .#. ##. .## ##. .##
        ### ### ### ### ... ... .#. ... ... .#. ... ... .#. .#.""",
    ),
    2: (
        """
        ## ## ## ## #. #. #. ## ## #. #. ## #. ##
        ## ## ## ## .. .. #. .. .. #. .. .. #. #.""",
    ),
}

# Food, extra life, slow-down, bonus and wall.
_THINGS = {
    5: """
        ..#.. #..#. ####. #..#. #.#.#
        .##.. ####. .##.. .##.. .#.#.
        ####. ####. .##.. .##.. #.#.#
        .##.. .##.. ####. #..#. .#.#.
        ..... ..... ..... ..... #.#.#""",
    4: """
        .#.. #.#. ###. #.#. #.#.
        ###. ###. .#.. .#.. ....
        .#.. .#.. ###. #.#. #.#.
        .... .... .... .... ....""",
    3: """
        .#. #.# ### #.# #.#
        ### ### .#. .#. .#.
        .#. .#. ### #.# #.#""",
    2: """
        .# .. .. .. ##
        #. .. .. .. ##""",
}

# The body's picture for each pair of sides, as a mask of `1 << direction`.
_JOINS = {0b1010: 8, 0b0101: 9, 0b0011: 10, 0b1001: 11, 0b0110: 12, 0b1100: 13}


def tiles(size: int, players: int) -> list[bytes]:
    """Return the columns of the picture for each value that a cell can hold."""
    result = [bytes(size)] * (PLAYERS[players - 1] + TAIL + 4)
    for code, tile in zip((FOOD, LIFE, SLOW, BONUS, WALL), sheet(_THINGS[size])):
        result[code] = tile
    for code, art in zip(PLAYERS[:players], _SNAKES[size]):
        pieces = sheet(art)
        for onward in range(4):
            result[code + HEAD + onward] = pieces[onward]
            result[code + TAIL + onward] = pieces[4 + onward]
            for entered in range(4):
                if entered != onward ^ 2:
                    sides = 1 << onward | 1 << (entered ^ 2)
                    result[code + 4 * entered + onward] = pieces[_JOINS[sides]]
    return result
