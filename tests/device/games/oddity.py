"""A user's game that takes the console's rare paths. A scores, B ends it, and Right fails."""

from monocade.game import LOST, Cartridge, Game
from monocade.input import RIGHT, A, B
from monocade.options import Option, OptionError


def check(choices):
    if choices["mode"] == "forbidden":
        raise OptionError("überhaupt nicht")


def table(choices):
    check(choices)
    return ("a table with a very long name", 2) if choices["mode"] == "plain" else None


class Oddity(Game):
    options = (Option("mode", ("plain", "a value that is too long even when small", "forbidden")),)
    cartridge = Cartridge(check, table, holds_b=True)

    def start(self):
        self.outro = 0

    def tick(self, keys):
        if keys.pressed & A:
            self.score += 1
            self.console.data += b"!"
        if keys.pressed & B:
            self.state = LOST
        if keys.pressed & RIGHT:
            raise ValueError("ä" + "long" * 20)

    def draw(self, screen):
        screen.number(len(self.console.data), 0, 0)

    def save(self):
        return b"unfit"

    def restore(self, saved):
        raise ValueError("it is unfit")
