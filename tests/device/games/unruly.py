"""A user's game that does its worst once a test sets its `fault`."""

from monocade.game import Game

hoard = []


class Unruly(Game):
    def start(self):
        self.fault = self.chain = None
        self.things = []

    def tick(self, keys):
        for _ in range(100):
            if self.fault == "list":
                self.things.append({"x": 1})
            elif self.fault == "chain":  # It takes every last block, which a list cannot.
                self.chain = {"next": self.chain}
            elif self.fault == "global":
                hoard.append({"x": 1})
            elif self.fault == "foreign":
                Game.hoard = {"next": getattr(Game, "hoard", None)}
            elif self.fault == "recursion":
                self.tick(keys)
            elif self.fault == "exit":
                raise SystemExit

    def draw(self, screen):
        screen.centred("Behaving", 28)
        for _ in range(300 if self.fault == "drawing" else 0):
            self.chain = {"next": self.chain}
