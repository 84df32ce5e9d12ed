"""Particles as objects that come and go, stars as dicts, and shapes."""

from monocade.game import Game
from monocade.shapes import fill_circle, triangle


class Bit:
    def __init__(self, x, y, dx, dy):
        self.x = x
        self.y = y
        self.dx = dx
        self.dy = dy
        self.life = 40

    def pos(self):
        return self.x >> 4, self.y >> 4


class Dust(Game):
    def start(self):
        self.bits = []
        self.t = 0
        self.stars = [{"x": self.random.below(128), "y": self.random.below(64)} for _ in range(20)]

    def tick(self, keys):
        self.t += 1
        if self.t % 2:
            self.bits.append(
                Bit(1000, 500, self.random.between(-20, 20), self.random.between(-20, 5))
            )
        for b in self.bits:
            b.x += b.dx
            b.y += b.dy
            b.dy = min(b.dy + 1, 20)
            b.life -= 1
        self.bits = [b for b in self.bits if b.life > 0]

    def draw(self, screen):
        for s in self.stars:
            screen.pixel((s["x"] + self.t // 8) % 128, s["y"])
        for b in self.bits:
            x, y = b.pos()
            screen.line(x, y, x - b.dx // 4, y - b.dy // 4)
        fill_circle(screen, 20, 30, 10)
        triangle(screen, 100, 10, 120, 30, 90, 40)
        screen.text("N " + str(len(self.bits)) + " T " + str(self.t), 0, 0)
