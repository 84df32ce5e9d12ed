"""A user's game that does its worst once A is pressed."""

from monocade import sound
from monocade.game import Game
from monocade.input import A
from monocade.options import Option

hoard = []


class Unruly(Game):
    options = (
        Option("fault", ("list", "chain", "global", "drawing", "recursion", "exit", "foreign")),
    )

    def start(self):
        self.fault = self.chain = None
        self.things = []

    def tick(self, keys):
        if keys.pressed & A:
            self.fault = self.choices["fault"]
        for _ in range(100):
            if self.fault == "list":
                self.things.append({"x": 1})
            elif self.fault == "chain":  # It takes every last block, which a list cannot.
                self.chain = {"next": self.chain}
            elif self.fault == "global":
                hoard.append({"x": 1})
            elif self.fault == "foreign":
                sound.hoard = {"next": getattr(sound, "hoard", None)}
            elif self.fault == "recursion":
                self.tick(keys)
            elif self.fault == "exit":
                raise SystemExit

    def draw(self, screen):
        screen.centred("Press A", 28)
        for _ in range(300 if self.fault == "drawing" else 0):
            self.chain = {"next": self.chain}
