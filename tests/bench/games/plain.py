"""Four screens of ordinary games, drawn whole in every frame and with no thought for speed."""

from monocade.font import LARGE
from monocade.game import Game
from monocade.options import Option
from monocade.sprite import Sprite

MOTH = Sprite("""
    ##....##
    #.#..#.#
    #..##..#
    .######.
    .#.##.#.
    #..##..#
    #.#..#.#
    ##....##
""")
STORY = (
    "You stand before a door.",
    "It is locked, and the key",
    "is nowhere to be seen.",
    "A bat flies past your head.",
    "What will you do now?",
)


class Plain(Game):
    options = (Option("scene", ("blocks", "story", "sparks", "swarm")),)

    def start(self):
        self.ticks = 0
        self.places = [(self.random.below(128), self.random.below(56)) for _ in range(100)]

    def tick(self, keys):
        self.ticks += 1

    def draw(self, screen):
        getattr(self, self.choices["scene"])(screen)

    def blocks(self, screen):
        screen.rect(47, 0, 34, 64)
        for cell in range(100, 200):
            if cell % 4:
                block = screen.fill if cell % 2 else screen.rect
                block(49 + cell % 10 * 3, 2 + cell // 10 * 3, 3, 3)
        screen.text("SCORE", 2, 3)
        screen.text(str(self.ticks), 2, 11, LARGE)

    def story(self, screen):
        screen.centred("The Dark Cave", 1, LARGE)
        for index, line in enumerate(STORY):
            screen.text(line, 2, 12 + 7 * index)
        screen.text(f"HP {self.ticks} GOLD {7 * self.ticks}", 2, 50)

    def sparks(self, screen):
        for x, y in self.places:
            screen.pixel((x + self.ticks) % 128, y)

    def swarm(self, screen):
        for x, y in self.places[:40]:
            screen.sprite(MOTH, (x + self.ticks // 3) % 128, y)
