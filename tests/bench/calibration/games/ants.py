"""A few specks that are moved by `draw_changes`, so that frames are sent without a search."""

from monocade.game import Game


class Ants(Game):
    def start(self):
        self.ticks = self.shown = 0

    def tick(self, keys):
        self.ticks += 1

    def draw(self, screen):
        self.shown = self.ticks
        self.invert(screen)

    def draw_changes(self, screen):
        self.invert(screen)
        self.draw(screen)

    def invert(self, screen):
        for page in range(6):
            screen.invert(self.shown // 3 % 120, 8 * page + 2, 2, 2)
