"""Obstacle layouts for the pocket arena.

Each character is a block of 2x2 cells. The free blocks are connected, so a snake can fill them all.
The middle row is the starting lane, and a half turn leaves a maze unchanged, which is fair to two
players.
"""

from __future__ import annotations

SIZE = (30, 14)
NAMES = ("posts", "bars", "corners", "gates", "rooms", "hooks")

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


def walls(name: str) -> list[tuple[int, int]]:
    """Return the x and y of every wall cell of a maze."""
    pictures: list[tuple[str, ...]] = []
    for band in _ART.strip().split("\n\n"):
        pictures.extend(zip(*[line.split() for line in band.split("\n")]))
    rows = pictures[NAMES.index(name)]
    return [(x, y) for y in range(SIZE[1]) for x in range(SIZE[0]) if rows[y >> 1][x >> 1] == "#"]
