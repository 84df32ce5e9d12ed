"""A game with a 30 ms tick, whose picture follows from all the input that it has had."""

from monocade.game import Cartridge, Game


class Paced(Game):
    cartridge = Cartridge(tick_ms=30)

    def start(self):
        self.ticks = self.mixed = 0

    def tick(self, keys):
        self.ticks += 1
        self.mixed = (31 * self.mixed + keys.held + 3 * keys.repeated + 5 * keys.released) % 99_991
        for index in range(keys.count):
            self.mixed = (31 * self.mixed + keys.events[index]) % 99_991
            self.score += keys.events[index] > 0

    def draw(self, screen):
        screen.number(self.ticks, 0, 0)
        screen.number(self.mixed, 0, 8)
