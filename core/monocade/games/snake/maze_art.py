"""Obstacle layouts for the pocket arena.

Each character is a block of 2x2 cells. The free blocks are connected, so a snake can fill them all.
The middle row is the starting lane, and a half turn leaves a maze unchanged, which is fair to two
players.
"""

from __future__ import annotations

_ART = """
    ............... ............... ............... .......#.......
    ..#..#...#..#.. ..###########.. .###.......###. ...#...#...#...
    ............... ............... .#...........#. ...#.......#...
    ............... ............... ............... ...............
    ............... ............... .#...........#. ...#.......#...
    ..#..#...#..#.. ..###########.. .###.......###. ...#...#...#...
    ............... ............... ............... .......#.......

    ....#.....#.... ...............
    ............... .######..####..
    ##..###.###..## ......#.....#..
    ............... ...............
    ##..###.###..## ..#.....#......
    ............... ..####..######.
    ....#.....#.... ...............
"""


def walls(number: int) -> list[tuple[int, int]]:
    """Return the x and y of every wall cell of a maze, counted from 0 in reading order."""
    pictures: list[tuple[str, ...]] = []
    for band in _ART.strip().split("\n\n"):
        pictures.extend(zip(*[line.split() for line in band.split("\n")]))
    return [
        (2 * x + (corner & 1), 2 * y + (corner >> 1))
        for y, row in enumerate(pictures[number])
        for x, block in enumerate(row)
        if block == "#"
        for corner in range(4)
    ]
