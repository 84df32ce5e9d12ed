"""The rules of one level. They make no sound and draw nothing, so a test can search them."""

from monocade.geometry import overlap
from monocade.tilemap import TileMap

from .actors import JUMP, TALL, TILE, WIDE, Drip, Foe, Hero, Moth, Snail
from .art import TILES


class Level:
    def __init__(self, text: str) -> None:
        self.world = world = TileMap(text, TILES, outside=".")
        self.foes: list[Foe] = []
        for cell, kind in (("s", Snail), ("m", Moth), ("v", Drip)):
            self.foes += [kind(column, row) for column, row in world.find(cell)]
        self.checkpoint = world.find("@")[0]
        self.all_sparks = len(world.find("*"))
        self.sparks = self.clock = 0
        self.relight()

    def relight(self) -> None:
        column, row = self.checkpoint
        self.hero = Hero(column * TILE + 1, row * TILE)
        self.safe_until = self.clock + 60

    def tick(self, held: int, pressed: int) -> str:
        """Return what has happened to Wick, or ""."""
        hero = self.hero
        self.clock += 1
        hero.walk(self.world, held)
        event = "jump" if hero.jump(pressed) else ""
        if hero.fall(self.world, held):
            event = "spring"
        # These two take turns, which leaves a board more time to draw.
        if self.clock % 3 == 0:
            return self.meet_foes() or event
        if self.clock % 3 == 1:
            return self.touch_tiles() or event
        return event

    def touch_tiles(self) -> str:
        world = self.world
        hero = self.hero
        column = (hero.x + WIDE // 2) // TILE
        row = (hero.y + TALL // 2) // TILE
        cell = world.get(column, row)
        if (cell in "^~" and hero.y >= row * TILE - 2) or row > world.rows:
            return "snuff"
        if cell in "nD":
            return "door"
        if cell == "!":
            world.set(column, row, "i")
            self.checkpoint = column, row
            return "lantern"
        if cell != "*":  # His flame can take a spark too.
            row = (hero.y - 3) // TILE
            cell = world.get(column, row)
        if cell == "*":
            world.set(column, row, ".")
            self.sparks += 1
            return "spark"
        return ""

    def meet_foes(self) -> str:
        hero = self.hero
        x = hero.x
        y = hero.y
        for foe in self.foes:
            if not (-130 < foe.x - x < 130 and -70 < foe.home_y - y < 70):
                continue  # It is well off the screen.
            foe.move(self.world, self.clock)
            sprite = foe.sprite
            if overlap(x, y, WIDE, TALL, foe.x + 1, foe.y, sprite.width - 2, sprite.height):
                if foe.soft and hero.dy > 0:
                    self.foes.remove(foe)
                    hero.launch(JUMP, True)
                    return "stomp"
                if self.clock > self.safe_until:
                    return "snuff"
        return ""
