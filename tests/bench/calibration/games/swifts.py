"""Birds that keep together, as parts that are mixed into one class, ticking every 30 ms."""

from monocade.game import Cartridge, Game
from monocade.input import LEFT, RIGHT, A
from monocade.sprite import Sprite

BIRD = Sprite("#...#|.....\n.#.#.|##.##\n..#..|..#..")


def clamp(value, limit):
    return max(-limit, min(limit, value))


class Moving:
    def move(self):
        self.x = (self.x + self.dx) % 2048
        self.y = (self.y + self.dy) % 1024

    def distance(self, other):
        return abs(self.x - other.x) + abs(self.y - other.y)


class Bird(Moving):
    sight = 400
    pace = 20

    def __init__(self, random):
        self.x, self.y = random.below(2048), random.below(1024)
        self.dx, self.dy = random.between(-9, 9), random.between(-9, 9)
        self.mood = "calm"
        self.trail = []

    def steer(self, birds, hawk):
        near = [bird for bird in birds if bird is not self and self.distance(bird) < self.sight]
        if near:
            self.dx += sum(bird.dx for bird in near) // len(near) // 4
            self.dy += sum(bird.dy for bird in near) // len(near) // 4
        self.mood = "afraid" if self.distance(hawk) < 300 else "calm"
        if self.mood == "afraid":
            self.dx += 5 if self.x > hawk.x else -5
        self.dx, self.dy = clamp(self.dx, self.pace), clamp(self.dy, self.pace)

    def move(self):
        self.trail.append((self.x // 16, self.y // 16))
        if len(self.trail) > 3:
            self.trail.pop(0)
        super().move()


class Swift(Bird):
    pace = 30


class Swifts(Game):
    cartridge = Cartridge(tick_ms=30)

    def start(self):
        self.birds = [(Bird, Swift)[n % 2](self.random) for n in range(14)]
        self.hawk = Swift(self.random)

    def tick(self, keys):
        self.hawk.dx = 30 if keys.held & RIGHT else -30 if keys.held & LEFT else 0
        self.hawk.dy = 20 if keys.held & A else -20
        self.hawk.move()
        for bird in self.birds:
            bird.steer(self.birds, self.hawk)
            bird.move()
        self.score += any(bird.mood == "afraid" for bird in self.birds)

    def draw(self, screen):
        for bird in self.birds:
            screen.sprite(BIRD, bird.x // 16, bird.y // 16, frame=bird.x // 64)
            for x, y in bird.trail:
                screen.pixel(x, y)
        screen.rect(self.hawk.x // 16, self.hawk.y // 16, 7, 4)
        screen.centred(f"{self.score} scared", 0)
