"""A tile in every cell, scrolling under six sprites, so that every part of the screen changes."""

from monocade.game import Game
from monocade.options import Option
from monocade.rng import Random
from monocade.sprite import Sprite
from monocade.tilemap import TileMap

ROCKS = Sprite("""
    #######.|#...#...|.##..##.|#.......
    #.....#.|.#...#..|#..##..#|....#...
    #.#...#.|..#...#.|........|.#......
    #.....#.|...#...#|.##..##.|......#.
    #...#.#.|#...#...|#..##..#|..#.....
    #.....#.|.#...#..|........|.......#
    #######.|..#...#.|.##..##.|...#....
    ........|...#...#|#..##..#|.....#..
""")
BAT = Sprite("""
    #......#
    ##....##
    ###..###
    .######.
    .#.##.#.
    ..####..
    ...##...
    ..#..#..
""")
BATS = ((10, 13), (35, 40), (52, 6), (71, 27), (90, 50), (113, 19))
WAYS = {"sideways": (2, 0), "down": (0, 1)}  # Pixels a frame.


def rows():
    random = Random(1)
    return ["".join(["abcd"[random.below(4)] for _ in range(32)]) for _ in range(16)]


class Caves(Game):
    options = (Option("way", ("sideways", "down")),)

    def start(self):
        self.level = TileMap(rows(), {"abcd"[frame]: ROCKS.pose(frame) for frame in range(4)})
        self.across, self.down = WAYS[self.choices["way"]]
        self.ticks = 0

    def tick(self, keys):
        self.ticks += 1

    def draw(self, screen):
        frame = self.ticks // 3
        self.level.draw(screen, frame * self.across, frame * self.down)
        for x, y in BATS:
            screen.sprite(BAT, x, y)
