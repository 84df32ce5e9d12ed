"""A game that declares all that the built-in ones do."""

import monocade
from monocade.game import Cartridge, Game
from monocade.input import RIGHT
from monocade.options import Option
from monocade.sprite import Sprite
from monocade.tilemap import TileMap


class Track(TileMap):
    def kinds(self):
        return len(self._tiles)


def plays(choices):
    if choices["rivals"]:
        from .duel import Duel

        return Duel
    return None


class Rally(Game):
    options = (Option("rivals", (0, 1)), Option("laps", (3, 5)))
    cartridge = Cartridge(
        setup="menus.cards.SETUP", controls="menus.cards.controls", parts=("duel",), plays=plays
    )

    def start(self):
        self.score = Track("#", {"#": Sprite("########\n" * 8)}).kinds()

    def tick(self, keys):
        if keys.pressed & RIGHT:
            self.score += 1
            self.sound = monocade.sound.SCORE

    def draw(self, screen):
        screen.line(0, 0, 10 * self.score, 40)
