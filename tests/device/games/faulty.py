"""A user's game that raises an exception when A is pressed."""

from monocade.game import Game
from monocade.input import A


class Faulty(Game):
    def tick(self, keys):
        if keys.pressed & A:
            raise ValueError("out of luck")

    def draw(self, screen):
        screen.centred("Press A", 28)
