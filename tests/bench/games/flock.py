"""A scrolling tile map under 100 sprites that bounce about, with a tick of 30 ms."""

from monocade.game import Cartridge, Game
from monocade.sprite import Sprite
from monocade.tilemap import TileMap

TILES = Sprite("""
    #######.|#...#...
    #.....#.|.#...#..
    #.#...#.|..#...#.
    #.....#.|...#...#
    #...#.#.|#...#...
    #.....#.|.#...#..
    #######.|..#...#.
    ........|...#...#
""")
BIRD = Sprite("""
    #......#
    ##....##
    .##..##.
    ..####..
    ...##...
    ..####..
    ...##...
    ..#..#..
""")
ROWS = ["".join(["ab"[(x * x + 3 * y) % 5 % 2] for x in range(32)]) for y in range(8)]


class Bird:
    def __init__(self, number):
        self.x = number * 37 % 120
        self.y = number * 11 % 56
        self.dx = (1, -2, 2, -1)[number % 4]
        self.dy = (1, -1, 2)[number % 3]

    def fly(self):
        self.x += self.dx
        self.y += self.dy
        if not 0 < self.x < 120:
            self.dx = -self.dx
        if not 0 < self.y < 56:
            self.dy = -self.dy


class Flock(Game):
    cartridge = Cartridge(tick_ms=30)

    def start(self):
        self.level = TileMap(ROWS, {"a": TILES.pose(0), "b": TILES.pose(1)})
        self.birds = [Bird(number) for number in range(100)]
        self.ticks = self.frames = 0

    def tick(self, keys):
        self.ticks += 1
        for bird in self.birds:
            bird.fly()

    def draw(self, screen):
        self.frames += 1
        if self.frames % 40 == 0:
            print("frame", self.frames)
        self.level.draw(screen, self.ticks % 128, 0)
        for bird in self.birds:
            screen.sprite(BIRD, bird.x, bird.y)
