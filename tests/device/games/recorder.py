"""A user's game that notes every press and release. Up starts a long tone."""

from monocade.game import Game
from monocade.input import UP


class Recorder(Game):
    frame_ticks = 0

    def start(self):
        self.two_pads = True
        self.events = []
        self.ticks = 0

    def tick(self, keys):
        self.ticks += 1
        self.events += keys.events[: keys.count]
        if keys.pressed & UP:
            self.sound = (880, 1000)

    def draw(self, screen):
        screen.centred("Recording", 28)
