"""A beginner's way to draw: everything, in every frame."""

from monocade.game import Game


class Redraw(Game):
    def start(self):
        self.ticks = 0

    def tick(self, keys):
        self.ticks += 1

    def draw(self, screen):
        screen.text("SCORE " + str(self.ticks // 50), 2, 2)
        screen.text("LIVES 3", 96, 2)
        screen.rect(0, 0, 128, 64)
        for brick in range(40):
            screen.fill(4 + brick % 10 * 12, 12 + brick // 10 * 4, 11, 3)
        screen.fill(4 + self.ticks % 120, 32 + self.ticks % 26, 2, 2)
