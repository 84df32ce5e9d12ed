"""Changes every byte of every frame at almost no cost, so that the time taken is the console's."""

from struct import pack_into

from monocade.game import Cartridge, Game
from monocade.options import Option

PICTURES = (b"\x55" * 1024, b"\xaa" * 1024)


def plays(choices):
    return Strobe if choices["tick"] == 30 else Quick


class Quick(Game):
    def start(self):
        self.frames = 0

    def draw(self, screen):
        self.frames += 1
        pack_into("1024s", screen.back, 0, PICTURES[self.frames & 1])


class Strobe(Quick):
    options = (Option("tick", (30, 10)),)
    cartridge = Cartridge(tick_ms=30, plays=plays)
